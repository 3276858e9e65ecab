#include "realm/model/character.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/model/colour.hpp"
#include "realm/model/object.hpp"
#include "realm/model/world.hpp"
#include "realm/ruleset/staff_levels.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

/// Colouring loses the words of pictures, so a screen reader gets them first.
Text coloured_for(Session* session, const Text& text) {
  return apply_colour(session && session->client().screen_reader() ? text.spoken() : text);
}

}  // namespace

bool Character::is_under(std::string_view spell) const {
  return std::ranges::find(affects, spell, &Affect::spell) != affects.end();
}

const Ruleset& Character::ruleset() const { return world->ruleset(); }

int Character::clearance() const {
  if (is_mob()) return 0;
  return is_staff() ? level : std::min(level, ruleset().levels.last_mortal());
}

Rank Character::command_rank() const {
  return std::max(rank_by_role(standing().authority), rank());
}

int Character::command_level() const {
  return std::max(ruleset().levels.of(command_rank()), clearance());
}

const CharacterClass& Character::character_class() const {
  const Ruleset& rules = ruleset();
  return player ? rules.class_or_default(player->character_class)
                : rules.classes[rules.default_class];
}

const Race* Character::race() const {
  const std::vector<Race>& races = ruleset().races;
  if (!player || races.empty()) return nullptr;
  return player->race.empty() ? races.data() : find_by_id(races, player->race);
}

std::string Character::race_and_class() const {
  const std::string_view its_class = ruleset().class_name(player->character_class);
  const std::string_view people = race() ? race()->name : player->race;
  return people.empty() ? std::string(its_class) : fmt::format("{} {}", people, its_class);
}

int Character::ability_limit(Stat ability) const {
  if (is_mob() || rank() >= Rank::greater_god) return max_ability;
  int limit = ruleset().play.mortal_ability_limit;
  if (const Race* own = race()) {
    for (const Race::Range& range : own->abilities)
      limit = range.ability == ability ? std::max(limit, range.max) : limit;
  }
  return limit;
}

void fit_level_to_rank(const Character& player) {
  const Levels& levels = player.ruleset().levels;
  const bool is_out_of_rank = player.is_staff() && (levels.rank_at(player.level) != player.rank() ||
                                                    player.level > levels.top());
  if (!is_out_of_rank && !player.player->is_demoted) return;
  const int level = player.is_staff() ? levels.of(player.rank()) : levels.last_mortal();
  edit(player)->level = level;
  edit(player)->experience = player.character_class().experience_for(level);
  edit_player(player)->is_demoted = false;
  if (player.player->invisibility > 0) edit_player(player)->invisibility = level;
}

const Character* Character::owner() const {
  const Character* keeper = is_mount ? leader.get() : master();
  return keeper && keeper->player ? keeper : nullptr;
}

const Character* Character::riding() const {
  const Character* beast = mount.get();
  return beast && beast->leader == id && position >= Position::fighting ? beast : nullptr;
}

const Character* Character::rider() const {
  const Character* owner = leader.get();
  return owner && owner->riding() == this ? owner : nullptr;
}

const Object* Character::seat() const {
  const Object* piece = furniture.get();
  return piece && piece->room == room ? piece : nullptr;
}

void Character::recalculate() {
  const Ruleset& rules = ruleset();
  totals.stats = base;
  totals.flags = innate;
  if (const Race* own = race()) {
    for (const Apply& apply : own->applies) totals.stats[apply.stat] += apply.amount;
    totals.flags |= own->affects;
  }
  for (const Object* item : equipment) {
    for (const Apply& apply : item->record->applies) totals.stats[apply.stat] += apply.amount;
    for (const Apply& apply : item->enchantments) totals.stats[apply.stat] += apply.amount;
    if (item->is(ItemType::armour)) {
      const int worth = rules.slots[*item->slot].armour * std::clamp(item->values[0], -1000, 1000);
      totals.stats[rules.play.armour_stat] +=
          rules.play.armour_stat == Stat::armour ? -worth : worth;
    }
    totals.flags |= item->record->affects;
  }
  for (const Affect& affect : affects) {
    totals.stats[affect.apply.stat] += affect.apply.amount;
    totals.flags |= affect.flags;
  }

  totals.percentile = base_percentile;
  if (player && totals.stats[Stat::strength] > 18 &&
      (is_staff() || ability_limit(Stat::strength) == 18)) {
    totals.percentile = std::min(100, totals.percentile + 10 * (totals.stats[Stat::strength] - 18));
    totals.stats[Stat::strength] = 18;
  }

  for (const Stat ability : ability_stats)
    totals.stats[ability] = std::clamp(totals.stats[ability], 0, ability_limit(ability));
  totals.stats[Stat::health] = std::max(totals.stats[Stat::health], 1);
}

const Object* Character::worn(Slot slot) const {
  const auto found = std::ranges::find(equipment, slot, &Object::slot);
  return found == equipment.end() ? nullptr : *found;
}

std::vector<const Object*> Character::belongings() const {
  std::vector<const Object*> all = equipment;
  for (const Object& item : inventory) all.push_back(&item);
  return all;
}

int Character::carried_weight() const {
  std::int64_t total = 0;
  for (const Object& item : inventory) total += item.total_weight();
  return static_cast<int>(std::clamp<std::int64_t>(total, -100'000'000, 100'000'000));
}

bool Character::has_light() const {
  const Object* light = worn(Slot::light);
  return light != nullptr && light->is_burning();
}

Session* Character::session() const { return link.get(); }

void Character::send(const Text& text) const {
  if (has_colour_markup(text)) return send(coloured_for(session(), text));
  if (Session* own = session()) own->send(text);
  show_snooper(text);
}

void Character::show_snooper(const Text& text) const {
  const Character* snooper = player ? player->snooper.get() : nullptr;
  // Either may have changed rank since.
  if (!snooper || snooper->standing().authority.rank <= standing().authority.rank) return;
  if (Session* listening = snooper->session()) {
    listening->send(Text(style::notice, "% ").add(text));
  }
}

void Character::page(const Text& text) const {
  if (has_colour_markup(text)) return page(coloured_for(session(), text));
  if (Session* own = session()) own->page(text);
  show_snooper(text);
}

void Character::tell_formatted(Style style, fmt::string_view format, fmt::format_args args) const {
  if (link) send(Text().line(style, capitalised(fmt::vformat(format, args))));
}

}  // namespace mudlark::realm
