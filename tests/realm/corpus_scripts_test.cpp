// The stock tbaMUD world's scripts, running.

#include <list>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "formats/circle/keywords.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/combat/death.hpp"
#include "realm/combat/fight.hpp"
#include "support/environment.hpp"
#include "support/paths.hpp"
#include "support/test_realm.hpp"
#include "tools/checking.hpp"

namespace mudlark::test {
namespace {

using namespace realm;
using dg::TriggerType;

/// Mistakes that only running shows, with what is wrong in each script.
struct Mistake {
  Vnum trigger;
  ScriptErrorKind kind;
  std::string_view why;
};

using enum ScriptErrorKind;

// clang-format off
constexpr auto known_mistakes = std::to_array<Mistake>({
  {40, missing_vnum, "it scatters things over zones that the world lacks"},
  {220, missing_vnum, "it loads a vnum at random"},
  {329, misuse, "it casts a spell that tbaMUD does not have"},
  {332, unknown_command, "it has %%send%% for %send%"},
  {501, unknown_field, "it reads a variable before setting it"},
  {1137, unknown_command, "it is a scrap that runs a field's value as a command"},
  {1142, misuse, "it does not check that another trigger has set `cardpos`"},
  {1208, unknown_field, "it reads a variable that the room was never given"},
  {1215, limit, "its loop ends only for a player who is still there"},
  {1337, unknown_command, "a comment was wrapped on to the next line"},
  {1973, missing_vnum, "it loads a vnum at random"},
  {1974, missing_vnum, "it visits a vnum at random"},
  {2750, missing_vnum, "it attaches whatever is typed, unchecked"},
  {4606, misuse, "it has `unset %name%` for `unset name`"},
  {10308, unknown_command, "a message was wrapped on to the next line"},
  {11712, unknown_field, "it reads an object's field from a character"},
  {11853, missing_vnum, "it is an example, and loads a mob that does not exist"},
  {13017, misuse, "it casts spells that tbaMUD does not have"},
  {24135, missing_vnum, "its menu has dishes from zones that the world lacks"},
});
// clang-format on

/// The errors that neither `check` nor the table above puts down to the script.
std::vector<std::string> unexplained(Realm& realm) {
  std::set<std::pair<std::string, std::int64_t>> warned;
  const auto report = boost::json::parse(
      check_path(corpus("tbamud/lib"), {.format = tools::OutputFormat::json}).text);
  for (const auto& finding : report.at("diagnostics").as_array())
    warned.emplace(finding.at("file").as_string(), finding.at("line").as_int64());
  std::vector<std::string> left;
  for (const auto& entry : realm.scripts().errors) {
    const auto& [site, error] = entry;
    const std::string file(realm.world().lib().triggers.find(site.first)->location.file);
    const auto explains = [&](const Mistake& known) {
      return known.trigger == entry.first.first && known.kind == entry.second.kind;
    };
    if (warned.contains({file, site.second}) || std::ranges::any_of(known_mistakes, explains))
      continue;
    left.push_back(fmt::format("trigger {}, line {}: {}", site.first, site.second, error.message));
  }
  return left;
}

std::string nth_name(int number) {
  std::string name = "Bot";
  for (; number > 0; number /= 26) name += static_cast<char>('a' + number % 26);
  return name;
}

/// What a command trigger hopes to be given: a word that it compares with, or else nothing.
std::string_view wanted_argument(const TriggerRecord& trigger) {
  for (std::string_view body = trigger.body; !body.empty();) {
    const std::vector<std::string_view> words = split_words(take_line(body));
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
      if (words[i] != "/=" && words[i] != "==") continue;
      if (words[i + 1] == "%arg%" && is_letter(words[i - 1][0])) return words[i - 1];
      if (words[i - 1] == "%arg%" && is_letter(words[i + 1][0])) return words[i + 1];
    }
  }
  return {};
}

/// Gives a trigger to a fresh copy of what has it in the world, and brings about its event.
class Audition {
 public:
  Audition(TestRealm& game, TriggerRecord trigger, int number)
      : game_(game),
        realm_(game.realm()),
        world_(realm_.world()),
        events_(world_.events),
        trigger_(std::move(trigger)),
        name_(nth_name(number)),
        spare_room_(std::next(world_.rooms().begin(), 3000 + 5 * number)->vnum()) {
    game.join(name_, {.character_class = stock_class(number),
                      .sex = static_cast<Sex>(1 + number % 2),
                      .level = 20});
  }

  /// Returns whether it fired.
  bool hold() {
    // Any other trigger here might take the event first.
    std::vector<std::pair<Entity, std::vector<Script::Trigger>>> hushed;
    game_.sandbox().hub().turn(nullptr, [&] {
      set_scene();
      for (const Entity other : world_.scripted()) {
        if (other.location() == actor().room)
          hushed.emplace_back(other, std::exchange(edit(*other.script())->triggers, {}));
      }
      world_.attach(owner_, trigger_);
      realm_.scripts().tracers.emplace(trigger_.vnum, actor().id);
      bring_about_event();
    });
    for (const auto& [other, triggers] : hushed) {
      if (other) std::ranges::copy(triggers, std::back_inserter(edit(*other.script())->triggers));
    }
    game_.sandbox().wait(0ms);
    realm_.scripts().tracers.clear();
    return game_.seen(name_).find("] fires on ") != std::string::npos;
  }

  /// Takes away all that was brought for it.
  void strike_set() {
    game_.sandbox().hub().turn(nullptr, [&] {
      if (const Script* script = owner_.script()) {
        std::erase_if(edit(*script)->triggers,
                      [&](const Script::Trigger& one) { return one.record == &trigger_; });
      }
      if (const Character* mob = props_[0].character()) world_.destroy(*mob);
      if (const Object* item = props_[1].object()) world_.destroy(*item);
      if (game_.sandbox().is_playing(name_)) realm_.logins().depart(actor(), Leaving::quit);
    });
  }

 private:
  const Character& actor() { return game_.player(name_); }

  template <class Record>
  const Record& bearer(const VnumTable<Record>& all, Vnum otherwise) const {
    const auto found = std::ranges::find_if(all, [&](const Record& one) {
      return std::ranges::count(one.triggers, trigger_.vnum) > 0;
    });
    return found == all.end() ? *all.find(otherwise) : *found;
  }

  void set_scene() {
    const Lib& lib = world_.lib();
    const Room& room = *world_.room(
        trigger_.owner == TriggerOwner::room ? bearer(lib.rooms, spare_room_).vnum : spare_room_);
    world_.move(actor(), room);
    edit(actor())->base[Stat::health] = 5000;
    edit(actor())->innate.set(AffectFlag::infravision);
    edit(actor())->gold += 1000;
    restore_fully(actor());
    item_ = &world_.create_object(trigger_.owner == TriggerOwner::object ? bearer(lib.objects, 3010)
                                                                         : *lib.objects.find(3010));
    world_.move(*item_, actor());
    mob_ = &world_.create_mob(
        trigger_.owner == TriggerOwner::mob ? bearer(lib.mobs, 3062) : *lib.mobs.find(3062), room);
    edit(*mob_)->position = Position::standing;
    edit(*mob_)->innate = {AffectFlag::infravision};
    props_ = {mob_, item_, &room};
    owner_ = props_.at(ordinal(trigger_.owner));
  }

  bool has(TriggerType event) const {
    return dg::trigger_types_of(trigger_).has(event) &&
           !dg::trigger_type_names.at(ordinal(trigger_.owner)).at(ordinal(event)).empty();
  }

  /// Words and numbers decide some events, and the rest are made certain.
  void bring_about_event() {
    const std::string words = trigger_.argument == "*" ? "look" : trigger_.argument;
    if (has(TriggerType::command) && !words.empty()) return command(words);
    if (has(TriggerType::speech) && !words.empty())
      return events_.did_say.announce({actor(), words});
    if (has(TriggerType::act) && !words.empty())
      return events_.did_witness.announce({*mob_, words, &actor(), mob_});
    if (has(TriggerType::bribe))
      return events_.did_pay.announce({actor(), *mob_, std::max(trigger_.number, 1)});
    trigger_.number = 100;
    if (has(TriggerType::load)) return events_.did_load.announce({owner_});
    if (has(TriggerType::leave)) {
      world_.move(*item_, *actor().room);
      events_.will_leave.allows({actor(), Direction::north});
    } else if (has(TriggerType::cast)) {
      events_.will_cast.allows({actor(), mob_, item_, *circle::stock_ruleset()->spell("armor")});
    } else if (has(TriggerType::door)) {
      events_.will_use_door.allows({actor(), "open", Direction::north});
    } else if (!(owner_.character() ? mob_event() : other_event())) {
      // The clocks would fire every other random trigger too; and some have no event at all.
      realm_.scripts().start(owner_, 0, {});
    }
  }

  void command(const std::string& word) {
    if (owner_.object()) trigger_.number = 7;
    std::string_view argument = wanted_argument(trigger_);
    const bool is_aimed = dg::contains(trigger_.body, "%arg.") || !owner_.object();
    if (argument.empty())
      argument = first_keyword(is_aimed ? mob_->record->keywords : item_->record->keywords);
    events_.will_command.allows({actor(), word, argument});
  }

  bool mob_event() {
    const Character& mob = *mob_;
    if (has(TriggerType::memory))
      edit(*mob.script)->memories.push_back({realm_.scripts().id_of(&actor())});
    if (has(TriggerType::greet) || has(TriggerType::greet_all) || has(TriggerType::memory)) {
      events_.will_stay.allows({actor(), Direction::south});
    } else if (has(TriggerType::receive)) {
      events_.will_give.allows({actor(), *item_, mob});
    } else if (has(TriggerType::entry)) {
      events_.will_arrive.allows({mob, Direction::south});
    } else if (has(TriggerType::death)) {
      die(world_, mob, &actor());
    } else if (has(TriggerType::fight) || has(TriggerType::hit_percent)) {
      start_fighting(world_, mob, actor());
      has(TriggerType::fight) ? void(events_.will_attack.allows({mob, actor()}))
                              : events_.did_attack.announce({actor(), mob});
    } else {
      return false;
    }
    return true;
  }

  bool other_event() {
    const Object& item = *item_;
    const bool is_room = owner_.room() != nullptr;
    if (has(TriggerType::drop)) {
      events_.will_drop.allows({actor(), item});
    } else if (is_room && has(TriggerType::enter)) {
      events_.will_arrive.allows({actor(), Direction::south});
    } else if (is_room && has(TriggerType::login)) {
      events_.did_log_in.announce({actor()});
    } else if (has(TriggerType::reset)) {
      is_room ? events_.did_reset.announce({*actor().room->zone})
              : events_.did_time_out.announce({item});
    } else if (has(TriggerType::get)) {
      world_.move(item, *actor().room);
      if (events_.will_get.allows({actor(), item})) world_.move(item, actor());
    } else if (has(TriggerType::give)) {
      events_.will_give.allows({actor(), item, *mob_});
    } else if (has(TriggerType::wear) || has(TriggerType::remove)) {
      world_.equip(item, actor(), Slot::hold);
      has(TriggerType::wear) ? events_.will_wear.allows({actor(), item})
                             : events_.will_remove.allows({actor(), item});
    } else if (has(TriggerType::consume)) {
      events_.will_consume.allows({actor(), item, "eat"});
    } else {
      return false;
    }
    return true;
  }

  TestRealm& game_;
  Realm& realm_;
  World& world_;
  Events& events_;
  TriggerRecord trigger_;  ///< A copy, whose chance can be made certain.
  std::string name_;
  Vnum spare_room_;
  std::array<Entity, 3> props_;
  Entity owner_;
  const Character* mob_ = nullptr;
  const Object* item_ = nullptr;
};

void expect_sound(TestRealm& game) {
  EXPECT_THAT(game.realm().audit(), IsEmpty());
  EXPECT_THAT(game.sandbox().errors(), IsEmpty());
  EXPECT_EQ(join(unexplained(game.realm()), "\n"), "");
}

std::uint64_t seed() {
  return static_cast<std::uint64_t>(int_from_environment("MUDLARK_SOAK_SEED", 1));
}

TEST(StockScripts, EveryTriggerFires) {
  NEEDS_CORPUS();
  TestRealm game(corpus("tbamud/lib"), seed());
  std::list<Audition> under_way;
  int held = 0;
  for (const TriggerRecord& trigger : game.realm().world().lib().triggers) {
    EXPECT_TRUE(under_way.emplace_back(game, trigger, ++held).hold()) << "trigger " << trigger.vnum;
    if (held % 100 != 0 && held < std::ssize(game.realm().world().lib().triggers)) continue;
    game.sandbox().wait(1min);  // For those that wait.
    for (Audition& audition : under_way) audition.strike_set();
    under_way.clear();
  }
  EXPECT_EQ(held, 1461);
  expect_sound(game);
}

/// Mostly steps, and now and then something that a script here may be waiting for.
std::string wanderers_line(const Character& bot, Dice& dice) {
  std::vector<std::string> lines{"get all", "wear all", "drop all", "say yes", "stand", "flee"};
  const auto note = [&](const Script* script) {
    for (const Script::Trigger& one : script ? script->triggers : std::vector<Script::Trigger>()) {
      if (dg::trigger_types_of(*one.record).has(TriggerType::command))
        lines.push_back(one.record->argument);
      if (dg::trigger_types_of(*one.record).has(TriggerType::speech))
        lines.push_back("say " + one.record->argument);
    }
  };
  note(bot.room->script.get());
  for (const Object* item : bot.belongings()) note(item->script.get());
  for (const Character& mob : bot.room->scripted) {
    note(mob.script.get());
    for (const char* verb : {"kill ", "give all ", "give 10 coins "})
      lines.push_back(verb + std::string(first_keyword(mob.record->keywords)));
  }
  if (bot.room->exits.empty() || dice.one_in(2)) return dice.pick(lines);
  const std::string way(circle::stock_ruleset()->name_of(dice.pick(bot.room->exits).direction));
  return dice.one_in(8) ? "open " + way : way;
}

TEST(StockScripts, AGameDayWithWanderingBots) {
  NEEDS_CORPUS();
  constexpr int bots = 40;
  TestRealm game(corpus("tbamud/lib"), seed());
  Realm& realm = game.realm();
  Dice dice(seed());
  for (int hour = 0; hour < hours_per_day; ++hour) {
    for (int bot = 0; bot < bots; ++bot) {
      if (!game.sandbox().is_playing(nth_name(bot)))
        game.join(nth_name(bot), {.character_class = stock_class(bot), .level = 1 + bot % 30});
      // Each hour they set out afresh, from beside something that has a script.
      const Room* room = dice.pick(realm.world().scripted()).location();
      game.sandbox().hub().turn(nullptr, [&] {
        const Character& wanderer = game.player(nth_name(bot));
        if (room && room != &realm.world().limbo()) realm.world().move(wanderer, *room);
        restore_fully(wanderer);
        edit(wanderer)->gold += 100;
      });
    }
    for (Duration passed{}; passed < game_hour; passed += 3s) {
      for (int bot = 0; bot < bots; ++bot) {
        if (game.sandbox().is_playing(nth_name(bot)))
          game.type(nth_name(bot), wanderers_line(game.player(nth_name(bot)), dice));
      }
      game.sandbox().wait(3s);
    }
    ASSERT_THAT(realm.audit(), IsEmpty()) << "hour " << hour;
  }
  expect_sound(game);
}

}  // namespace
}  // namespace mudlark::test
