#include <algorithm>
#include <array>
#include <climits>

#include "formats/settings/toml_table.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/commands/interpreter.hpp"
#include "realm/mobs/services.hpp"
#include "realm/world/scene.hpp"

// Behaviours that make a place feel lived in.
namespace mudlark::realm {
namespace {

using settings::TomlTable;

bool is_at_leisure(const Character& mob) { return mob.is_awake() && !mob.opponent; }

int read_odds(TomlTable& parameters) { return parameters.number("one_in", 1, 10'000).value_or(10); }

std::vector<std::string> read_list(TomlTable& parameters, std::string_view key) {
  parameters.require(key);
  return parameters.texts(key);
}

class Janitor : public Behaviour {
 public:
  explicit Janitor(TomlTable&) {}

  bool act(Realm& realm, Character& mob) override {
    if (!is_at_leisure(mob)) return false;
    Object* litter = mob.room->objects.find([](const Object& item) {
      const bool worthless = item.is(ItemType::drink) || item.record->cost < 15;
      return worthless && item.fits(WearFlag::take) && !item.is_player_corpse() &&
             !item.is(ItemType::money);
    });
    if (!litter) return false;
    Scene(mob).with(*litter).to_room("$n tidies away $p.");
    realm.world.move(*litter, mob);
    return true;
  }
};

class CorpseEater : public Behaviour {
 public:
  explicit CorpseEater(TomlTable&) {}

  bool act(Realm& realm, Character& mob) override {
    Object* corpse = mob.room->objects.find([](const Object& item) { return item.is_corpse(); });
    if (!corpse || !is_at_leisure(mob)) return false;
    Scene(mob).with(*corpse).to_room("$n makes a meal of $p.");
    spill(realm, *corpse);
    return true;
  }
};

class Thief : public Behaviour {
 public:
  explicit Thief(TomlTable&) {}

  bool act(Realm& realm, Character& thief) override {
    if (thief.position != Position::standing) return false;
    Character* victim = thief.room->people.find([&](const Character& other) {
      return other.player && !other.is_staff() && realm.dice.one_in(5);
    });
    if (!victim) return false;
    if (victim->is_awake() && realm.dice.one_in(thief.level + 1)) {
      Scene(thief)
          .at(*victim)
          .to_target("You catch $n's fingers in your purse.")
          .to_room("$N catches $n's fingers in $S purse.");
    } else {
      const Coins loot = victim->gold * realm.dice.between(1, 10) / 100;
      victim->add_gold(-loot);
      thief.add_gold(loot);
    }
    return true;
  }
};

class Chatter : public Behaviour {
 public:
  explicit Chatter(TomlTable& parameters)
      : commands_(read_list(parameters, "commands")), odds_(read_odds(parameters)) {}

  bool act(Realm& realm, Character& mob) override {
    if (!is_at_leisure(mob) || commands_.empty() || !realm.dice.one_in(odds_)) return false;
    perform(realm, mob, realm.dice.pick(commands_));
    return true;
  }

 private:
  std::vector<std::string> commands_;
  int odds_;
};

/// Plays out a moment with another mob, when one is there.
class Vignette : public Behaviour {
 public:
  explicit Vignette(TomlTable& parameters)
      : partners_(parameters.numbers("partners", 0, INT_MAX)),
        lines_(read_list(parameters, "lines")),
        odds_(read_odds(parameters)) {}

  bool act(Realm& realm, Character& mob) override {
    const Character* partner = mob.room->people.find([&](const Character& other) {
      return other.record && &other != &mob && is_at_leisure(other) &&
             std::ranges::count(partners_, other.record->vnum) > 0;
    });
    if (!partner || !is_at_leisure(mob) || lines_.empty() || !realm.dice.one_in(odds_))
      return false;
    Scene(mob).at(*partner).to_room(realm.dice.pick(lines_));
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
  explicit Patrol(TomlTable& parameters)
      : hour_(parameters.number("hour", 0, hours_per_day - 1).value_or(0)),
        commands_(read_list(parameters, "commands")) {
    parameters.require("hour");
  }

  bool act(Realm& realm, Character& mob) override {
    std::erase_if(outings_, [&](const Outing& outing) {
      return !outing.mob || (outing.done == commands_.size() && realm.date().hour != hour_);
    });
    auto outing = std::ranges::find(outings_, mob.id, &Outing::mob);
    if (outing == outings_.end() && realm.date().hour == hour_)
      outing = outings_.insert(outing, {mob.id});
    if (outing == outings_.end() || outing->done == commands_.size() || mob.opponent) return false;
    perform(realm, mob, commands_[outing->done++]);
    return true;
  }

 private:
  struct Outing {
    Id<Character> mob;
    std::size_t done = 0;
  };

  int hour_;
  std::vector<std::string> commands_;
  std::vector<Outing> outings_;
};

class Greeter : public Behaviour {
 public:
  explicit Greeter(TomlTable& parameters)
      : lines_(read_list(parameters, "lines")),
        max_level_(
            parameters.number("max_level", 1, level::implementor).value_or(level::implementor)) {}

  void greet(const Character& host, const Character& arrival) const override {
    if (arrival.level > max_level_ || !is_at_leisure(host)) return;
    for (const std::string& line : lines_) confide(host, arrival, line);
  }

 private:
  std::vector<std::string> lines_;
  int max_level_;
};

constexpr auto kinds = std::to_array<BehaviourKind>({
    {"janitor", {Bearer::mob}, make_behaviour<Janitor>},
    {"corpse-eater", {Bearer::mob}, make_behaviour<CorpseEater>},
    {"thief", {Bearer::mob}, make_behaviour<Thief>},
    {"chatter", {Bearer::mob}, make_behaviour<Chatter>},
    {"scene", {Bearer::mob}, make_behaviour<Vignette>},
    {"patrol", {Bearer::mob}, make_behaviour<Patrol>},
    {"greeter", {Bearer::mob}, make_behaviour<Greeter>},
});

}  // namespace

std::span<const BehaviourKind> townsfolk_kinds() { return kinds; }

}  // namespace mudlark::realm
