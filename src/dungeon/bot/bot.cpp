#include "dungeon/bot/bot.hpp"

#include "dungeon/actions/shooting.hpp"
#include "dungeon/combat/projectiles.hpp"
#include "dungeon/input/commands.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/pathfinding.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::uint32_t healing_bits = 0xF000;

std::string key_of(char key) { return {key}; }
std::string arrow_to(Point offset) { return std::string(direction_towards(offset).arrow); }

/// The keys that do something with the first thing in the pack that passes a test.
template <class Test>
std::vector<std::string> use_first(const Run& run, char verb, Test test) {
  const std::vector<Item>& pack = run.hero.pack;
  const auto found = std::ranges::find_if(pack, test);
  if (found == pack.end()) return {};
  return {"i", key_of(menu_letters.at(found - pack.begin())), key_of(verb)};
}

int worth_in_use(const Hero& hero, const Item& item) {
  if (item.is_armour()) return item.ac + (item.identified ? item.to_ac : 0);
  if (!item.is_weapon() || boss::is_gun(item.tval)) return 0;
  const int plus = hero.plus_to_damage() + (item.identified ? item.to_damage : 0);
  return bonus::blows(hero.stat(Stat::strength), hero.stat(Stat::dexterity), item.weight) *
         (item.dice.count * (item.dice.sides + 1) / 2 + 3 * plus);
}

bool is_an_upgrade(const Hero& hero, const Item& item) {
  const std::optional<Slot> slot = item.slot();
  if (!slot || item.is_jewellery() || (item.identified && item.is_cursed())) return false;
  const std::optional<Item>& worn = hero.worn[*slot];
  if (*slot == Slot::light) return !hero.has_light() && item.p1 > 0;
  if (!worn) return true;
  const bool is_loaded =
      std::ranges::any_of(hero.pack, [&](const Item& round) { return fits(*worn, round); });
  return !worn->is_cursed() && !is_loaded && worth_in_use(hero, item) > worth_in_use(hero, *worn);
}

}  // namespace

std::string Bot::next_key(const Run& run) {
  if (veteran_) return veteran_->next_key(Observer(run));
  if (planned_.empty()) {
    if (const auto dialogue = open_dialogue(run)) return reply(run, *dialogue);
    const Keys keys = plan(run);
    planned_.assign(keys.begin(), keys.end());
  }
  std::string key = std::move(planned_.front());
  planned_.pop_front();
  return key;
}

std::string Bot::reply(const Run& run, const Dialogue& dialogue) {
  const bool is_creating = run.stage == Run::Stage::creation;
  if (dialogue.kind == Dialogue::Kind::direction) return std::string(dice_.pick(compass).arrow);
  if (dialogue.kind == Dialogue::Kind::words)
    return answer_key + (is_creating ? "Bot" : std::to_string(dice_.between(0, 20)));
  if (dialogue.choices.empty()) return "enter";
  if (is_creating && dialogue.choices.front().key == '*') return "*";
  const bool backs_out = dice_.one_in(6);
  const Choice& choice = dice_.pick(dialogue.choices);
  return !is_creating && (backs_out || choice.detail == "quit") ? "escape" : key_of(choice.key);
}

Bot::Keys Bot::plan(const Run& run) {
  idle_plans_ = std::exchange(last_turn_, run.turn) == run.turn ? idle_plans_ + 1 : 0;
  if (std::exchange(depth_, run.depth) != run.depth) arrived_ = run.turn;
  if (dice_.one_in(2)) return random_keys(run);
  if (idle_plans_ > 4) return {std::string(dice_.pick(compass).arrow), "5"};
  if (Keys keys = fight(run); !keys.empty()) return keys;
  if (Keys keys = manage_inventory(run); !keys.empty()) return keys;
  return move_on(run);
}

Bot::Keys Bot::fight(const Run& run) {
  const Hero& hero = run.hero;
  const std::vector<const Monster*> seen = monsters_in_view(run);
  const auto foe = std::ranges::find_if(seen, [&](const Monster* monster) {
    const int away = distance(run.at, monster->at);
    return monster->is_hostile() &&
           (away == 1 || (!run.in_town() && away <= 6 && !monster->has(Habit::stays_put)));
  });
  if (foe == seen.end()) return {};
  if (3 * hero.health < hero.max_health()) {
    if (Keys keys = use_first(run, 'q',
                              [&](const Item& item) {
                                return item.tval == Tval::potion &&
                                       (item.flags & healing_bits) != 0 && knows_kind(run, item);
                              });
        !keys.empty())
      return keys;
  }
  const Point offset = (*foe)->at - run.at;
  const bool is_in_line =
      offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y);
  if (Keys keys = use_first(run, 'f',
                            [&](const Item& item) {
                              return hero.worn[Slot::weapon] &&
                                     fits(*hero.worn[Slot::weapon], item);
                            });
      is_in_line && !keys.empty())
    return keys;
  if (hero.is(Condition::afraid)) return {arrow_to(run.at - (*foe)->at), "5"};
  const std::vector<Point> route =
      find_route(run, [&](Point at) { return at == (*foe)->at; }, RouteRisk::forcing);
  return {arrow_to(route.empty() ? offset : route.front() - run.at)};
}

Bot::Keys Bot::manage_inventory(const Run& run) const {
  const Hero& hero = run.hero;
  if (idle_plans_ > 1) return {};
  if (Keys keys = use_first(
          run, 'E', [&](const Item& item) { return item.tval == Tval::food && item.flags == 0; });
      hero.food < 2500 && !keys.empty())
    return keys;
  if (Keys keys = use_first(run, 'w', [&](const Item& item) { return is_an_upgrade(hero, item); });
      !keys.empty())
    return keys;
  if (10 * hero.health < 8 * hero.max_health() || hero.is(Condition::blind) ||
      hero.is(Condition::confused))
    return {"R"};
  if (hero.pack.size() < 45 && 10 * hero.load() < 9 * hero.max_load()) return {};
  return use_first(run, 'd', [](const Item& item) {
    return item.is_weapon() || item.is_armour() || item.is_floppy() || item.tval == Tval::spike;
  });
}

Bot::Keys Bot::move_on(const Run& run) const {
  const Hero& hero = run.hero;
  if (run.boss_beaten && run.city < last_city) {
    // To the offices, which are last of the twelve; the hotel; a meal; and the bus.
    return run.in_town() ? Keys{"_", "l", "a", "a", "g", "escape", "escape"} : Keys{"<"};
  }
  if (run.in_town()) return {">"};
  const bool is_ready = hero.level >= 2 * run.depth + cities.at(run.city).power / 2;
  if (run.level.city_boss() && hero.level >= 14 + cities.at(run.city).power / 2) return {"_", "a"};
  if (hero.level + 3 < run.depth + cities.at(run.city).power / 2) return {"<"};
  if (idle_plans_ > 1 || run.turn > arrived_ + (is_ready ? 300 : 2500))
    return {is_ready && run.depth < cities.at(run.city).deepest ? ">" : "<"};
  return {"0"};
}

Bot::Keys Bot::random_keys(const Run& run) {
  const auto number = [&](int min, int max) {
    return answer_key + std::to_string(dice_.between(min, max));
  };
  if (run.wizard_uses == 0)
    return {"&",
            "h",
            number(1, highest_level),
            "&",
            "i",
            number(0, 100'000),
            "&",
            dice_.one_in(2) ? "b" : "a",
            "&",
            "g",
            number(1, 8)};
  switch (dice_.between(1, 40)) {
    case 1:
      return {"&", "f", number(0, 50)};
    case 2:
      return {"&", "l", number(1, 18)};
    case 3:
      return {"&", "k", answer_key + dice_.pick(run.data->species).name};
    case 4:
    case 5:
      return {"&", "a"};
    case 6:
    case 7:
    case 8:
    case 9:
      return {"&", "j", answer_key + dice_.pick(run.data->objects).name};
    default:
      break;
  }
  const char key = dice_.pick(commands()).key;
  return {key == 'Q' ? "i" : key_of(key)};
}

}  // namespace mudlark::dungeon
