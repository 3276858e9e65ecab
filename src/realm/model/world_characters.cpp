#include <algorithm>

#include "base/strings.hpp"
#include "realm/model/world.hpp"

// How the world makes, moves and destroys characters.
namespace mudlark::realm {
namespace {

// What CircleMUD gives every mob, since its files do not say.
constexpr int mob_mana = 10;
constexpr int mob_moves = 50;
constexpr int mob_weight = 200;
constexpr int mob_height = 198;
constexpr int max_mob_stat = 30'000;

void disengage(const Character& fighter) {
  if (!fighter.opponent && fighter.position != Position::fighting) return;
  const auto state = edit(fighter);
  state->opponent = {};
  if (state->position == Position::fighting) state->position = Position::standing;
}

}  // namespace

const Character* World::player_named(std::string_view name) const {
  const auto found = players_by_name_.find(lowered(name));
  return found == players_by_name_.end() ? nullptr : found->second.get();
}

int World::mob_count(Vnum vnum) const {
  const auto found = mobs_.find(vnum);
  return found == mobs_.end() ? 0 : found->second.size();
}

const Character& World::create_mob(const MobRecord& record, const Room& room) {
  Character& mob = characters_.create();
  mob.world = this;
  mob.birth_order = ++things_made_;
  mob.record = &record;
  mob.loaded_as = record.vnum;
  // Positions that follow from wounds or from a fight cannot be loaded.
  const bool restful =
      record.position >= Position::sleeping && record.position <= Position::sitting;
  mob.position = restful ? record.position : Position::standing;
  take_shape(mob);
  mobs_[record.vnum].add(mob, undo);
  move(mob, room);
  attach_all(&mob, record.triggers);
  return mob;
}

void World::take_shape(const Character& mob) {
  const MobRecord& record = *mob.record;
  const auto state = edit(mob);
  state->sex = record.sex;
  state->level = record.level;
  state->alignment = record.alignment;
  state->gold = std::max(record.gold, 0);
  state->experience = record.experience;
  state->flags = record.flags;
  state->innate = record.affects;

  Stats& base = state->base;
  base.own.clear();
  for (std::size_t i = 0; i < ability_stats.size(); ++i)
    base[ability_stats.at(i)] = record.abilities.at(i);
  for (std::size_t i = 0; i < record.saves.size(); ++i)
    base[static_cast<Stat>(ordinal(Stat::save_paralysis) + i)] = record.saves.at(i);
  state->base_percentile = record.strength_percentile;
  state->health = base[Stat::health] = std::max(dice.roll(record.health), 1);
  base[Stat::mana] = mob_mana;
  base[Stat::moves] = mob_moves;
  base[Stat::weight] = mob_weight;
  base[Stat::height] = mob_height;
  base[Stat::armour] = 10 * record.armour;
  base[Stat::hit_roll] = 20 - record.thac0;
  base[Stat::damage_roll] = std::clamp(record.damage.bonus, -max_mob_stat, max_mob_stat);
  // A field that has the name of a stat gives it.
  for (const auto& [name, value] : record.fields) {
    const auto stat = ruleset().stats.named(name);
    if (const auto amount = parse_int(value); stat && amount)
      base[*stat] = std::clamp(*amount, -max_mob_stat, max_mob_stat);
  }
  state->mana = base[Stat::mana];
  state->moves = base[Stat::moves];
}

const Character& World::create_player() {
  Character& character = characters_.create();
  character.birth_order = ++things_made_;
  character.world = this;
  character.player = std::make_unique<Player>();
  players_.add(character, undo);
  return character;
}

void World::lift(const Character& character) {
  if (!character.room) return;
  Room& from = ChangeLog::open(*character.room);
  from.people.remove(character, undo);
  if (character.script) from.scripted.remove(character, undo);
  if (character.has_light()) {
    undo.remember(from.lights);
    --from.lights;
  }
  changes_.open(character).mount = {};
  if (const Character* leader = character.leader.get(); leader && leader->mount == character.id)
    edit(*leader)->mount = {};
  disengage(character);
  for (const Character& other : from.people) {
    if (other.opponent == character.id) disengage(other);
  }
}

void World::move(const Character& character, const Room& to) {
  if (!character.id) return;
  if (character.player && !character.room) {
    const std::string name = lowered(character.name());
    undo.record([this, name] { players_by_name_.erase(name); });
    players_by_name_[name] = character.id;
  }
  lift(character);
  changes_.open(character).room = &to;
  Room& room = ChangeLog::open(to);
  room.people.add(character, undo);
  if (character.script) room.scripted.add(character, undo);
  if (character.has_light()) {
    undo.remember(room.lights);
    ++room.lights;
  }
  events.did_move.announce({character});
}

void World::destroy(const Character& character) {
  if (!character.id) return;
  changes_.open(character);
  for (const Object* item : character.belongings()) destroy(*item);
  lift(character);  // It keeps `room`, for whatever is still being said of it.
  if (const Character* leader = character.leader.get()) edit(*leader)->followers.remove(character);
  for (const Character& follower : character.followers) edit(follower)->leader = {};
  if (character.record) {
    mobs_[character.loaded_as].remove(character, undo);
  } else {
    players_.remove(character, undo);
    if (auto known = players_by_name_.find(lowered(character.name()));
        known != players_by_name_.end() && known->second == character.id) {
      undo.record([this, entry = *known] { players_by_name_.insert(entry); });
      players_by_name_.erase(known);
    }
  }
  characters_.destroy(character);
}

void World::transform(const Character& mob, const MobRecord& form, bool keeping_health) {
  const auto purse = mob.gold;
  const auto vigour = std::tuple(mob.health, mob.base[Stat::health], mob.experience);
  const bool charmed = mob.innate.has(AffectFlag::charm);
  const auto state = edit(mob);
  state->record = &form;
  take_shape(mob);
  state->gold = purse;
  if (keeping_health)
    std::tie(state->health, state->base[Stat::health], state->experience) = vigour;
  if (charmed) state->innate.set(AffectFlag::charm);
}

void World::add_fighter(const Character& fighter) {
  if (!fighters_.contains(fighter)) fighters_.add(fighter, undo);
}

void World::forget_idle_fighters() {
  EntityList<const Character> still_fighting;
  for (const Character& fighter : fighters_.reversed()) {
    if (fighter.opponent) still_fighting.add(fighter);
  }
  undo.remember(fighters_);
  fighters_ = std::move(still_fighting);
}

}  // namespace mudlark::realm
