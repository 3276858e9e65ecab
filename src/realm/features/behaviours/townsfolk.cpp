#include <algorithm>
#include <array>
#include <climits>

#include "formats/settings/toml_table.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/sight.hpp"
#include "realm/features/behaviours/behaviours.hpp"

// Behaviours that make a place feel lived in.
namespace mudlark::realm {
namespace {

int read_odds(settings::TomlTable& parameters) {
  return parameters.number("one_in", 1, 10'000).value_or(10);
}

std::vector<std::string> read_list(settings::TomlTable& parameters, std::string_view key) {
  parameters.require(key);
  return parameters.texts(key);
}

class Janitor : public Behaviour {
 public:
  explicit Janitor(settings::TomlTable&) {}

  bool act(World& world, const Character& mob) override {
    if (!is_alert(mob)) return false;
    const Object* litter = mob.room->objects.find([](const Object& item) {
      const bool worthless = item.is(ItemType::drink) || item.record->cost < 15;
      return worthless && item.fits(WearFlag::take) && !item.is_player_corpse() &&
             !item.is(ItemType::money);
    });
    if (!litter) return false;
    Act(mob).with(*litter).to_room("$n tidies away $p.");
    world.move(*litter, mob);
    return true;
  }
};

class CorpseEater : public Behaviour {
 public:
  explicit CorpseEater(settings::TomlTable&) {}

  bool act(World& world, const Character& mob) override {
    const Object* corpse =
        mob.room->objects.find([](const Object& item) { return item.is_corpse(); });
    if (!corpse || !is_alert(mob)) return false;
    Act(mob).with(*corpse).to_room("$n makes a meal of $p.");
    spill(world, *corpse);
    return true;
  }
};

class Thief : public Behaviour {
 public:
  explicit Thief(settings::TomlTable&) {}

  bool act(World& world, const Character& thief) override {
    if (thief.position != Position::standing) return false;
    const Character* victim = thief.room->people.find([&](const Character& other) {
      return other.player && !other.is_staff() && world.dice.one_in(5);
    });
    if (!victim) return false;
    if (victim->is_awake() && world.dice.one_in(thief.level + 1)) {
      Act(thief)
          .at(*victim)
          .to_target("You catch $n's fingers in your purse.")
          .to_room("$N catches $n's fingers in $S purse.");
    } else {
      const Coins loot = victim->gold * world.dice.between(1, 10) / 100;
      edit(*victim)->gold -= loot;
      edit(thief)->gold += loot;
    }
    return true;
  }
};

class Chatter : public Behaviour {
 public:
  explicit Chatter(settings::TomlTable& parameters)
      : commands_(read_list(parameters, "commands")), odds_(read_odds(parameters)) {}

  std::optional<std::string> next_command(World& world, const Character& mob) override {
    if (!is_alert(mob) || commands_.empty() || !world.dice.one_in(odds_)) return std::nullopt;
    return world.dice.pick(commands_);
  }

 private:
  std::vector<std::string> commands_;
  int odds_;
};

/// Plays out a moment with another mob, when one is there.
class SceneBehaviour : public Behaviour {
 public:
  explicit SceneBehaviour(settings::TomlTable& parameters)
      : partners_(parameters.numbers("partners", 0, INT_MAX)),
        lines_(read_list(parameters, "lines")),
        odds_(read_odds(parameters)) {}

  bool act(World& world, const Character& mob) override {
    const Character* partner = mob.room->people.find([&](const Character& other) {
      return other.record && &other != &mob && is_alert(other) &&
             std::ranges::count(partners_, other.record->vnum) > 0;
    });
    if (!partner || !is_alert(mob) || lines_.empty() || !world.dice.one_in(odds_)) return false;
    Act(mob).at(*partner).to_room(world.dice.pick(lines_));
    return true;
  }

 private:
  std::vector<Vnum> partners_;
  std::vector<std::string> lines_;
  int odds_;
};

/// Sets out at an hour, and gives one command a turn, whether or not the last one worked.
class Patrol : public Behaviour {
 public:
  explicit Patrol(settings::TomlTable& parameters)
      : hour_(parameters.number("hour", 0, hours_per_day - 1).value_or(0)),
        commands_(read_list(parameters, "commands")) {
    parameters.require("hour");
  }

  std::optional<std::string> next_command(World& world, const Character& mob) override {
    world.undo.remember(outings_);
    std::erase_if(outings_, [&](const Outing& outing) {
      return !outing.mob || (outing.done == commands_.size() && world.date().hour != hour_);
    });
    auto outing = std::ranges::find(outings_, mob.id, &Outing::mob);
    if (outing == outings_.end() && world.date().hour == hour_)
      outing = outings_.insert(outing, {mob.id});
    if (outing == outings_.end() || outing->done == commands_.size() || mob.opponent)
      return std::nullopt;
    return commands_[outing->done++];
  }

 private:
  struct Outing {
    Id<const Character> mob;
    std::size_t done = 0;
  };

  int hour_;
  std::vector<std::string> commands_;
  std::vector<Outing> outings_;
};

class Greeter : public Behaviour {
 public:
  explicit Greeter(BehaviourParameters& parameters)
      : lines_(read_list(parameters, "lines")),
        max_level_(parameters.level("max_level").value_or(INT_MAX)) {}

  void greet(const Character& host, const Character& arrival) const override {
    if (arrival.level > max_level_ || !is_alert(host)) return;
    for (const std::string& line : lines_) tell_privately(host, arrival, line);
  }

 private:
  std::vector<std::string> lines_;
  int max_level_;
};

}  // namespace

std::span<const BehaviourKind> townsfolk_kinds() {
  static constexpr auto kinds = std::to_array<BehaviourKind>({
      {.name = "janitor", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Janitor>},
      {.name = "corpse-eater",
       .owners = {BehaviourOwner::mob},
       .make = make_behaviour<CorpseEater>},
      {.name = "thief", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Thief>},
      {.name = "chatter", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Chatter>},
      {.name = "scene", .owners = {BehaviourOwner::mob}, .make = make_behaviour<SceneBehaviour>},
      {.name = "patrol", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Patrol>},
      {.name = "greeter", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Greeter>},
  });
  return kinds;
}

}  // namespace mudlark::realm
