#include <cstdlib>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "formats/circle/keywords.hpp"
#include "support/environment.hpp"
#include "support/paths.hpp"
#include "support/test_realm.hpp"

// Bots type random commands while the invariants are recounted. MUDLARK_SOAK_HOURS and
// MUDLARK_SOAK_SEED ask for a longer or another run; a game week is 168 hours.
namespace mudlark::test {
namespace {

using namespace realm;

class Soak {
 public:
  explicit Soak(const std::string& world)
      : seed_(static_cast<std::uint64_t>(int_from_environment("MUDLARK_SOAK_SEED", 1))),
        dice_(seed_),
        game_(world, seed_) {}

  void run() {
    const Instant end =
        game_.realm().world().now() + int_from_environment("MUDLARK_SOAK_HOURS", 6) * game_hour;
    for (int second = 1; game_.realm().world().now() < end; ++second) {
      for (std::size_t bot = 0; bot < names_.size(); ++bot) act(bot);
      game_.sandbox().wait(1s);
      if (second % 10 != 0) continue;
      ASSERT_THAT(game_.realm().audit(), testing::IsEmpty()) << recent_;
      ASSERT_THAT(game_.sandbox().errors(), testing::IsEmpty()) << recent_;
      recent_.clear();
      if (second % 400 == 200) game_.sandbox().hub().turn(nullptr, [&] { game_.realm().reload(); });
      if (second % 400 == 0) game_.crash(1s);
    }
  }

 private:
  void act(std::size_t bot) {
    const std::string& name = names_.at(bot);
    if (!game_.sandbox().is_playing(name)) {
      game_.join(name, {.character_class = stock_class(bot), .level = levels_.at(bot)});
      return;
    }
    if (dice_.one_in(500)) return game_.sandbox().hang_up(name);
    const Character* body = game_.realm().world().players().find(
        [&](const Character& player) { return player.name() == name; });
    const std::string line = body ? command(*body) : "w";
    recent_ += fmt::format("{}> {}\n", name, line);
    game_.type(name, line);
  }

  std::string command(const Character& bot) {
    constexpr Names<14> common{"get",    "get",   "drop", "give", "put",   "wear", "kill",
                               "follow", "group", "buy",  "sell", "stand", "wake", "/s"};
    switch (dice_.between(0, 9)) {
      case 0:
      case 1:
        return std::string(circle::stock_ruleset()->name_of(dice_.pick(directions)));
      case 2:
        return fmt::format("cast '{}' {}", dice_.pick(circle::stock_ruleset()->spells).name,
                           word(bot));
      case 3:
        if (bot.is_staff()) return meddling();
        [[fallthrough]];
      case 4:
      case 5:
        return with_words(dice_.pick(common), bot);
      default:
        const std::string_view verb =
            dice_.pick(game_.realm().interpreter().commands.entries()).name;
        const bool ends_play =
            verb == "shutdown" || verb == "ban" || verb == "freeze" || verb == "reload";
        return ends_play ? "look" : with_words(verb, bot);
    }
  }

  /// What staff can do to bring the bots together, and among new things.
  std::string meddling() {
    const Lib& lib = game_.realm().world().lib();
    const auto any = [&](const auto& all) {
      return std::next(all.begin(), dice_.between(0, static_cast<int>(all.size()) - 1))->vnum;
    };
    const std::string& bot = dice_.pick(names_);
    const std::array choices{fmt::format("goto {}", any(lib.rooms)),
                             fmt::format("load mob {}", any(lib.mobs)),
                             fmt::format("load obj {}", any(lib.objects)),
                             "give all " + bot,
                             "transfer " + bot,
                             "restore " + bot,
                             "set " + bot + " gold 5000"};
    return dice_.pick(choices);
  }

  std::string with_words(std::string_view verb, const Character& bot) {
    std::string line(verb);
    for (int left = dice_.between(0, 3); left > 0; --left) line.append(" ").append(word(bot));
    return line;
  }

  std::string word(const Character& bot) {
    std::vector<std::string_view> words{"all", "self", "coins",      "1",
                                        "7",   "-1",   "2147483647", "door"};
    for (const Character& other : bot.room->people)
      words.push_back(other.record ? first_keyword(other.record->keywords) : other.name());
    for (const Object& item : bot.room->objects)
      words.push_back(first_keyword(item.record->keywords));
    for (const Object* item : bot.belongings())
      words.push_back(first_keyword(item->record->keywords));
    constexpr Names<8> prefixes{"2.", "all."};
    return fmt::format("{}{}", dice_.pick(prefixes), dice_.pick(words));
  }

  const std::array<std::string, 8> names_{"Ada", "Bea", "Cal", "Dot", "Eve", "Fay", "Gus", "Hal"};
  const std::array<int, 8> levels_{30, 30, 30, 30, 1, 8, 34, 33};
  std::uint64_t seed_;
  Dice dice_;
  TestRealm game_;
  std::string recent_;
};

TEST(Soak, Starter) { Soak(project("content/starter")).run(); }

TEST(Soak, Circle) {
  NEEDS_CORPUS();
  Soak(corpus("circle31/lib")).run();
}

TEST(Soak, Tba) {
  NEEDS_CORPUS();
  Soak(corpus("tbamud/lib")).run();
}

TEST(Soak, Abbey) { Soak(project("tests/worlds/abbey")).run(); }

}  // namespace
}  // namespace mudlark::test
