#include "realm/laboratory.hpp"

#include "base/strings.hpp"

namespace mudlark::test {
namespace {

std::string thing(int vnum, std::string_view name, std::string_view type, std::string_view values) {
  return fmt::format("#{0}\n{1}~\na {1}~\nA {1} is here.~\n~\n{2}\n{3}\n1 20 3\n", vnum, name, type,
                     values);
}

}  // namespace

void Laboratory::add(int kind, int vnum, std::string_view header, std::string_view body,
                     std::string_view argument) {
  const int trigger = next_trigger_++;
  world.with(fmt::format("{}.trg", trigger), fmt::format("#{}\nA test~\n{} {}\n{}~\n{}\n~\n$\n",
                                                         trigger, kind, header, argument, body));
  attached_[{kind, vnum}] += fmt::format("T {}\n", trigger);
}

void Laboratory::on_mob(std::string_view header, std::string_view body, std::string_view argument) {
  add(0, 100, header, body, argument);
}

void Laboratory::on_object(int vnum, std::string_view header, std::string_view body,
                           std::string_view argument) {
  add(1, vnum, header, body, argument);
}

void Laboratory::on_room(int vnum, std::string_view header, std::string_view body,
                         std::string_view argument) {
  add(2, vnum, header, body, argument);
}

void Laboratory::write() {
  const std::string toad =
      "#101\ntoad~\na toad~\nA toad is here.\n~\n~\nb 0 0 S\n5 20 9 1d1+499 1d1+0\n0 30\n8 8 1\n";
  world.resets(resets)
      .with("world.toml", "dialect = 'tba'\npreset = 'none'\n" + settings)
      .with("1.wld", room(100, "D0\n~\ndoor~\n1 -1 101\nD1\n~\n~\n0 -1 102\n") + attached(2, 100) +
                         room(101, "D2\n~\ndoor~\n1 -1 100\n") + attached(2, 101) +
                         room(102, "D3\n~\n~\n0 -1 100\n") + attached(2, 102) + "$\n")
      .with("1.mob", mob(100) + attached(0, 100) + toad + "$\n")
      .with("1.obj", thing(100, "pebble", "12 0 a", "1 2 3 4") + attached(1, 100) +
                         thing(101, "sack", "15 0 a", "50 0 -1 0") + attached(1, 101) +
                         thing(102, "hat", "9 a ae", "2 0 0 0") + attached(1, 102) +
                         thing(103, "bun", "19 0 a", "2 0 0 0") + attached(1, 103) + "$\n");
}

realm::Realm& Laboratory::realm() {
  if (!game) {
    write();
    game = std::make_unique<TestRealm>(world.folder().path());
  }
  if (!game->sandbox().is_playing("Ada")) {
    game->sandbox().join("Ada",
                         {.character_class = "mage", .sex = circle::Sex::female, .level = 10});
  }
  return game->realm();
}

const realm::Character& Laboratory::ada() {
  realm();
  return game->player("Ada");
}

std::string Laboratory::type(std::string_view lines) {
  realm();
  std::string seen;
  while (!lines.empty()) seen += game->type("Ada", take_line(lines));
  EXPECT_THAT(game->realm().audit(), testing::IsEmpty());
  return seen;
}

std::string Laboratory::wait(Duration length) {
  realm();
  return game->wait("Ada", length);
}

std::string Laboratory::run(std::string_view body) {
  TearDown();
  game.reset();
  attached_.clear();
  next_trigger_ = 100;
  on_room(100, "c 100", body, "try");
  return type("try");
}

std::vector<std::string> Laboratory::errors() {
  std::vector<std::string> lines;
  for (const auto& [site, error] : realm().scripts().errors)
    lines.push_back(fmt::format("{}:{}: {}", site.first, site.second, error.message));
  return lines;
}

void Laboratory::TearDown() {
  if (!game) return;
  EXPECT_THAT(game->realm().audit(), testing::IsEmpty());
  EXPECT_THAT(game->sandbox().errors(), testing::IsEmpty());
}

}  // namespace mudlark::test
