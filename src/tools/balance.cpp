#include "tools/balance.hpp"

#include <set>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "realm/actions/skills.hpp"
#include "realm/combat/fight.hpp"
#include "realm/model/colour.hpp"
#include "realm/ticks/resets.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::tools {
namespace {

using namespace realm;

/// For each of the zone's mobs, a zone that loads only it, with its kit, in the arena.
std::vector<ZoneRecord> spawns_of(const Lib& lib, const ZoneRecord& zone, Vnum arena) {
  std::vector<ZoneRecord> spawns;
  std::set<Vnum> seen;
  bool is_kit = false;
  for (ResetCommand command : zone.commands) {
    const auto made = vnum_loaded_by(command.action);
    if (made && made->kind == VnumRef::Kind::mob) {
      is_kit = lib.mobs.contains(made->vnum) && spawns.size() < BalanceOptions::max_mobs &&
               seen.insert(made->vnum).second;
      if (is_kit) spawns.push_back({.commands = {{reset::LoadMob{made->vnum, INT_MAX, arena}}}});
      continue;
    }
    bool is_for_a_room = false;
    std::visit(
        [&]<class Action>(Action& action) {
          if constexpr (requires { action.owner; }) {
            is_for_a_room = action.owner == TriggerOwner::room;
          } else {
            is_for_a_room = requires { action.room; };
          }

          if constexpr (requires { action.max; }) action.max = INT_MAX;
        },
        command.action);
    if (is_kit && !is_for_a_room) spawns.back().commands.push_back(command);
  }
  return spawns;
}

/// Leaves the world empty, with a plain room that nobody can flee from.
Vnum clear_arena(Lib& lib) {
  for (ZoneRecord& zone : lib.zones) {
    zone.commands.clear();
    zone.flags = {};
  }
  RoomRecord& arena = *lib.rooms.begin();
  arena = {.vnum = arena.vnum, .zone = arena.zone, .name = "The Arena"};
  return arena.vnum;
}

std::int64_t worth_of(const Object& item) {
  std::int64_t worth = item.is(ItemType::money) ? item.values[0] : item.record->cost;
  for (const Object& inner : item.contents) worth += worth_of(inner);
  return worth;
}

/// What a player of some sense would type in this round, if anything.
std::string best_move(const Character& player, const CharacterClass& class_or_race) {
  const Spell* best = nullptr;
  for (const Spell& spell : player.ruleset().spells) {
    const bool is_usable = spell.damage && spell.in_fight &&
                           player.player->skills.contains(spell.id) &&
                           class_or_race.learns.contains(spell.id) && !spell.procedure &&
                           mana_cost(player, spell) <= player.mana;
    if (is_usable &&
        (!best || class_or_race.learns.at(spell.id) > class_or_race.learns.at(best->id)))
      best = &spell;
  }
  if (best) return fmt::format("cast '{}'", best->name);
  return player.player->skills.contains("kick") ? "kick" : "";
}

class FightingGround {
 public:
  FightingGround(std::unique_ptr<LoadedWorld> loaded, Vnum arena, const BalanceOptions& options)
      : sandbox_(std::move(loaded), storage_, 1, [](const std::string&, const std::string&) {}),
        options_(options),
        arena_(*world_.room(arena)) {
    world_.events.is_dying.listen(
        [this](const event::Death& death) { has_died_ |= death.victim.player != nullptr; });
  }

  boost::json::object weigh(const ZoneRecord& spawn) {
    const MobRecord& record =
        *world_.lib().mobs.find(vnum_loaded_by(spawn.commands[0].action)->vnum);
    loot_ = 0;
    boost::json::array results;
    for (const CharacterClass& class_or_race : world_.ruleset().classes) {
      Tally tally;
      for (int i = 0; i < BalanceOptions::fights; ++i) fight(spawn, class_or_race, tally);
      results.emplace_back(boost::json::object{
          {"wins", tally.wins},
          {"losses", tally.losses},
          {"rounds", tally.rounds / BalanceOptions::fights},
          {"health_left", tally.wins == 0 ? 0 : tally.health_left / tally.wins}});
    }
    return {{"key", std::to_string(record.vnum)},
            {"name", printable(without_colour(record.name))},
            {"level", record.level},
            {"experience", record.experience},
            {"gold", record.gold},
            {"goods", loot_ / (BalanceOptions::fights * std::ssize(results))},
            {"results", results}};
  }

  const Ruleset& rules() const { return world_.ruleset(); }

 private:
  struct Tally {
    int wins = 0;
    int losses = 0;
    int rounds = 0;
    std::int64_t health_left = 0;  ///< In percent, after each win.
  };

  const Character& new_fighter(const CharacterClass& class_or_race) {
    constexpr int practised = 75;
    std::string name = "Trial";
    for (int rest = ++fighters_; rest > 0; rest /= 26) name += static_cast<char>('a' + rest % 26);
    sandbox_.join(
        name,
        {.character_class = class_or_race.id, .level = options_.level, .room = arena_.vnum()});
    const Character& player = *world_.player_named(name);
    std::vector<std::string> lines;
    sandbox_.hub().turn(nullptr, [&] {
      for (const auto& [skill, level] : class_or_race.learns) {
        if (level <= options_.level) edit_player(player)->skills[skill] = practised;
      }
      for (const Vnum vnum : options_.gear) {
        if (const ObjectRecord* record = world_.lib().objects.find(vnum))
          world_.move(world_.create_object(*record), player);
      }
      for (const Object& item : player.inventory) {
        std::string_view keywords = item.record->keywords;
        if (item.is(ItemType::weapon))
          lines.push_back(fmt::format("wield {}", take_word(keywords)));
      }
    });
    lines.emplace_back("wear all");
    for (const std::string& line : lines) sandbox_.type(name, line);
    return player;
  }

  void fight(const ZoneRecord& spawn, const CharacterClass& class_or_race, Tally& tally) {
    const Id<const Character> player = new_fighter(class_or_race).id;
    const std::string name = player.get()->name();
    Id<const Character> mob;
    sandbox_.hub().turn(nullptr, [&] {
      Zone zone{.record = &spawn, .disabled = std::vector<bool>(spawn.commands.size())};
      reset_zone(world_, zone, [&](const ResetStep& step) {
        if (step.made.character()) mob = step.made.character()->id;
      });
      if (!mob) return;
      for (const Object* item : mob.get()->belongings()) loot_ += worth_of(*item);
      edit(*mob.get())->experience = 0;  // Or a win would bring a level, and more health.
      start_fighting(world_, *player.get(), *mob.get());
      start_fighting(world_, *mob.get(), *player.get());
    });
    for (int round = 0; round < BalanceOptions::max_rounds && mob && player &&
                        (player.get()->opponent || mob.get()->opponent);
         ++round) {
      if (const std::string move = best_move(*player.get(), class_or_race);
          !move.empty() && player.get()->lagged_until <= world_.now())
        sandbox_.type(name, move);
      sandbox_.wait(round_length);
      ++tally.rounds;
    }
    const bool has_fallen = !player || player.get()->health <= 0 || has_died_;
    tally.losses += has_fallen ? 1 : 0;
    if (!mob && !has_fallen) {
      ++tally.wins;
      tally.health_left +=
          std::int64_t{100} * player.get()->health / std::max(player.get()->stat(Stat::health), 1);
    }
    sweep(name);
  }

  void sweep(const std::string& name) {
    sandbox_.hang_up(name);
    sandbox_.hub().turn(nullptr, [&] {
      sandbox_.realm().evict(name);
      world_.clear(arena_);
      for (const Object& left : arena_.objects.snapshot()) world_.destroy(left);
    });
    has_died_ = false;
  }

  MemoryStorage storage_;
  Sandbox sandbox_;
  World& world_ = sandbox_.realm().world();
  const BalanceOptions& options_;
  const Room& arena_;
  int fighters_ = 0;
  std::int64_t loot_ = 0;
  bool has_died_ = false;
};

}  // namespace

boost::json::object balance(const WorldSource& world, const BalanceOptions& options) {
  Diagnostics known;
  auto loaded = LoadedWorld::load(world.path, world.read_options, world.content, known);
  Lib& lib = *loaded->lib;
  const auto zone = std::ranges::find(lib.zones, options.zone, &ZoneRecord::vnum);
  if (zone == lib.zones.end() || lib.rooms.size() == 0)
    throw Failure(fmt::format("there is no zone {}", options.zone));
  if (options.level < 1 || options.level > lib.ruleset->levels.last_mortal())
    throw Failure(fmt::format("the level must be from 1 to {}", lib.ruleset->levels.last_mortal()));
  if (options.gear.size() > BalanceOptions::max_gear)
    throw Failure(fmt::format("at most {} things can be worn", BalanceOptions::max_gear));

  const std::vector<ZoneRecord> spawns = spawns_of(lib, *zone, lib.rooms.begin()->vnum);
  const Vnum arena = clear_arena(lib);
  FightingGround ground(std::move(loaded), arena, options);
  boost::json::array classes;
  for (const CharacterClass& class_or_race : ground.rules().classes)
    classes.emplace_back(class_or_race.name);
  boost::json::array mobs;
  for (const ZoneRecord& spawn : spawns) mobs.emplace_back(ground.weigh(spawn));
  return {{"fights", BalanceOptions::fights}, {"classes", classes}, {"mobs", mobs}};
}

}  // namespace mudlark::tools
