#include "arena/model/character_store.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::arena {
namespace {

using namespace document;

constexpr RecordKind character_kind{.name = "arena.person", .version = 1};
constexpr RecordKind state_kind{.name = "arena.state", .version = 1};

/// Equipment, with its gear by name.
struct StoredEquipment {
  std::vector<std::string> gear;
  int temper = 0;
};

StoredEquipment pack_equipment(const Equipment& equipment) {
  const auto& [weapon, off_hand, armour, temper] = equipment;  // So that none can be forgotten.
  return {{std::string(armour->name), std::string(off_hand->name), std::string(weapon->name)},
          temper};
}

Equipment unpack_equipment(const StoredEquipment& stored) {
  Equipment equipment{.temper = stored.temper};
  for (const std::string& name : stored.gear) {
    const Gear* gear = gear_named(name);
    if (!gear) throw Failure(fmt::format("the arena's gear '{}' needs a newer Mudlark", name));
    equipment = equipment.with(*gear);
  }
  return equipment;
}

}  // namespace

struct CharacterStore::Form {
  static void fields(Is<CharacterKey> auto& key, auto&& field) {
    field("number", key.number);
    field("name", key.name);
  }

  template <Is<Equipment> Kit>
  static void equipment_field(Kit& equipment, auto&& field) {
    StoredEquipment stored = pack_equipment(equipment);
    field("", Inline(stored));
    if constexpr (!std::is_const_v<Kit>) equipment = unpack_equipment(stored);
  }

  static void fields(Is<CharacterState> auto& character, auto&& field) {
    field("account", character.account);
    field("gender", Named(character.gender, gender_names));
    field("noble", character.is_noble);
    field("last_played", character.last_played);
    field("", Inline(character.build));
    field("wins", character.wins);
    field("losses", character.losses);
    field("kills", character.kills);
    field("wounds", character.wounds);
    field("wounded_at", character.wounded_at);
    equipment_field(character.equipment, field);
    field("stance", Named(character.stance, stance_names));
    field("nerve", character.nerve);
    field("purse", character.purse);
    field("renown", character.renown);
    field("rung", character.champions_beaten);
    field("sponsor", character.sponsor);
    field("debt", character.debt);
    field("gains", character.gains);
    field("uses_instinct", character.uses_instinct);
    field("wager", character.wager);
    field("stood_in_on", character.stood_in_on);
    field("stand_in_bouts", character.stand_in_bouts);
    field("allowance_paid", character.allowance_paid);
    field("stable", character.stable);

    field("", Unstored(character.visitor));
    field("", Unstored(character.bout));
    field("", Unstored(character.challenged));
    field("", Unstored(character.challenger));
    field("", Unstored(character.sponsor_offer));
  }

  static void fields(Is<Stable> auto& stable, auto&& field) {
    field("fighters", stable.fighters);
    field("last_card", stable.last_card);
    field("report", stable.report);
    field("season", stable.season);
    field("points", stable.points);
    field("titles", stable.titles);
  }

  static void fields(Is<StableFighter> auto& fighter, auto&& field) {
    field("name", fighter.name);
    field("past", fighter.past);
    field("gender", Named(fighter.gender, gender_names));
    field("", Inline(fighter.build));
    field("potential", fighter.potential);
    equipment_field(fighter.equipment, field);
    field("stance", Named(fighter.stance, stance_names));
    field("nerve", fighter.nerve);
    field("ambition", Named(fighter.ambition, ambition_names));
    field("wins", fighter.wins);
    field("losses", fighter.losses);
    field("wounds", fighter.wounds);
    field("cards_to_miss", fighter.cards_to_miss);
    field("drilled_on", fighter.drilled_on);
    field("foes", fighter.foes);
  }

  static void fields(Is<Build> auto& build, auto&& field) { field("stats", build.stats); }

  static void fields(Is<StoredEquipment> auto& equipment, auto&& field) {
    field("kit", equipment.gear);
    field("temper", equipment.temper);
  }

  static void fields(Is<FallenGladiator> auto& fallen, auto&& field) {
    field("name", fallen.name);
    field("renown", fallen.renown);
    field("wins", fallen.wins);
    field("killer", fallen.killer);
  }

  static void fields(Is<HallOfFallen> auto& hall, auto&& field) { field("hall", hall.fallen); }
  static void fields(Is<LastNumber> auto& last, auto&& field) { field("last", last.number); }
};

Edit<CharacterState> edit(const Character& character) {
  std::vector<std::int64_t>& dirty = character.store.dirty_;
  if (std::ranges::find(dirty, character.number) == dirty.end()) dirty.push_back(character.number);
  return {*mudlark::edit<CharacterState>(character),
          [](CharacterState& state) { repair_utf8(state.account); }};
}

void end_sponsorship(const Character& gladiator) {
  edit(gladiator)->sponsor = 0;
  edit(gladiator)->debt = 0;
}

std::optional<std::string_view> name_problem(std::string_view name) {
  constexpr std::size_t shortest = 3;
  constexpr std::size_t longest = 15;
  if (name.size() < shortest || name.size() > longest) return "A name has from 3 to 15 letters.";
  if (!std::ranges::all_of(name, is_letter)) return "A name has only letters, from A to Z.";
  return std::nullopt;
}

CharacterStore::CharacterStore(Ledger& ledger, UndoLog& undo)
    : ledger_(ledger),
      undo_(undo),
      characters_(undo),
      by_name_(undo),
      by_number_(undo),
      last_number_(state_kind, "people", ledger, undo),
      hall_(state_kind, "fallen", ledger, undo) {
  for (const auto& [name, record] : character_kind.all(ledger)) {
    CharacterKey key;
    CharacterState state;
    decode<Form>(record, key);
    decode<Form>(record, state);
    add(std::move(key), std::move(state));
  }
}

const Character& CharacterStore::add(CharacterKey key, CharacterState state) {
  const Character& character = characters_.create(*this, undo_, std::move(key), std::move(state));
  by_name_.put(lowered(character.name), &character);
  by_number_.put(character.number, &character);
  return character;
}

const Character* CharacterStore::find(std::string_view name) const {
  return by_name_.get(lowered(name));
}

std::vector<const Character*> CharacterStore::all() const {
  std::vector<const Character*> everyone;
  everyone.reserve(by_name_.size());
  for (const auto& [name, character] : by_name_) everyone.push_back(character);
  return everyone;
}

std::vector<const Character*> CharacterStore::of_account(std::string_view account) const {
  std::vector<const Character*> own = all();
  std::erase_if(own, [&](const Character* character) { return character->account != account; });
  return own;
}

const Character& CharacterStore::create(std::string_view name, std::string account) {
  if (const auto problem = name_problem(name)) throw Failure(std::string(*problem));
  if (find(name)) throw Failure(fmt::format("the arena has a {} already", name));
  last_number_.put({last_number_.get().number + 1});
  const Character& character = add({last_number_.get().number, proper_name(name)}, {});
  edit(character)->account = std::move(account);
  return character;
}

void CharacterStore::erase(const Character& character) {
  character_kind.erase(ledger_, lowered(character.name));
  by_name_.erase(lowered(character.name));
  by_number_.erase(character.number);
  characters_.destroy(character);
}

const Character& CharacterStore::rename(const Character& character, std::string_view name) {
  erase(character);
  const Character& renamed = add({character.number, proper_name(name)}, character);
  dirty_.push_back(renamed.number);
  return renamed;
}

object CharacterStore::record_of(const Character& character) {
  object record = encode<Form, CharacterKey>(character);
  const object state = encode<Form, CharacterState>(character);
  record.insert(state.begin(), state.end());
  return record;
}

void CharacterStore::add_to_fallen(const Character& character, std::string_view killer) {
  HallOfFallen hall = hall_.get();
  hall.fallen.insert(hall.fallen.begin(), {.name = character.name,
                                           .renown = character.renown,
                                           .wins = character.wins,
                                           .killer = std::string(killer)});
  rank_by(hall.fallen, &FallenGladiator::renown, max_fallen);
  hall_.put(std::move(hall));
}

void CharacterStore::save_changes() {
  for (const std::int64_t number : dirty_) {
    const Character* character = with_number(number);
    if (!character || character->is_citizen()) continue;
    character_kind.put(ledger_, lowered(character->name), record_of(*character));
  }
  dirty_.clear();
  characters_.sweep();
}

}  // namespace mudlark::arena
