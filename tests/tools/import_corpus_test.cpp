#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "lobby/accounts.hpp"
#include "lobby/passwords.hpp"
#include "realm/persistence/message_store.hpp"
#include "support/old_games.hpp"
#include "support/test_realm.hpp"
#include "tools/import/import.hpp"

// Files that the real servers wrote. What arrives is put in the words of the tables in their
// EXPECTED.md, and compared with those.
namespace mudlark::test {
namespace {

using namespace realm;
using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

/// The table under the heading that starts with `title`, with its header first.
Rows table_in(std::string_view page, std::string_view title) {
  page.remove_prefix(page.find(fmt::format("## {}", title)) + 2);
  page = page.substr(0, page.find("\n## "));
  Rows rows;
  while (!page.empty()) {
    std::string_view line = take_line(page);
    if (!line.starts_with('|') || line.starts_with("|-")) continue;
    Row& row = rows.emplace_back();
    for (line.remove_prefix(1); !line.empty(); line.remove_prefix(line.find('|') + 1))
      row.emplace_back(trim(line.substr(0, line.find('|'))));
  }
  return rows;
}

Rows body_of(const Rows& table) {
  return table.empty() ? table : Rows(table.begin() + 1, table.end());
}

std::string or_none(const std::string& text) { return text.empty() ? "none" : text; }
std::string seconds(Instant time) { return std::to_string(to_millis(time) / 1000); }

std::string as_code(std::string_view text) {
  std::string escaped;
  for (const char next : text) escaped += next == '\n' ? "\\n" : std::string{next};
  return text.empty() ? "none" : "`" + escaped + "`";
}

std::string bit_numbers(std::uint64_t bits) {
  std::vector<std::string> numbers;
  for (int bit = 0; bit < 64; ++bit) {
    if ((bits >> bit & 1) != 0) numbers.push_back(std::to_string(bit));
  }
  return or_none(join(numbers, " "));
}

std::string preference_bits(const Player& player) {
  using enum Preference;
  auto rest = player.preferences;
  std::uint64_t bits = player.display.colour == true ? 3 << 13 : 0;
  for (const auto& [bit, preference] : std::map<int, Preference>{
           {0, brief}, {4, show_health}, {5, show_mana}, {6, show_moves}, {7, auto_exits}}) {
    if (rest.has(preference)) bits |= 1U << bit;
    rest.clear(preference);
  }
  EXPECT_EQ(rest, Flags{no_summon});
  return bit_numbers(bits);
}

std::string skills_of(const Character& who) {
  std::vector<std::string> all;
  const std::vector<const Skill*> skills = who.ruleset().all_skills();
  std::map<int, const Skill*> known;
  for (const Skill* skill : skills) {
    if (who.player->skill(skill->id) > 0) known[*skill->number] = skill;
  }
  all.reserve(known.size());
  for (const auto& [number, skill] : known)
    all.push_back(fmt::format("{} {} {}", number, skill->name, who.player->skill(skill->id)));
  const bool knows_all = std::ranges::all_of(skills, [&](const Skill* skill) {
    return skill->number > 200 || who.player->skill(skill->id) == 100;
  });
  return knows_all ? "1..200 all 100" : join(all, "; ");
}

std::map<std::string, std::string> facts_of(const Character& who) {
  const Player& player = *who.player;
  const auto text = [](auto number) { return std::to_string(number); };
  const auto points = [&](int now, Stat max) { return fmt::format("{} / {}", now, who.base[max]); };
  const auto bases = [&](std::initializer_list<Stat> stats) {
    std::vector<std::string> all;
    for (const Stat stat : stats) all.push_back(text(who.base[stat]));
    return join(all, ", ");
  };
  std::vector<std::string> aliases;
  for (const auto& [word, meaning] : player.aliases) {
    aliases.insert(aliases.begin(), fmt::format("`{}` = `{}` (kind {:d})", word, meaning,
                                                meaning.find_first_of(";$") != std::string::npos));
  }
  std::string variables;
  for (const Variable& one : player.variables.all)
    variables += fmt::format("`{}` = `{}` (context {})", one.name, one.value, one.context);
  const bool at_start = player.away_from == 3001 || (who.is_staff() && player.away_from == 1204);
  using enum Stat;
  return {{"Id", text(player.number)},
          {"Level", text(who.level)},
          {"Class", fmt::format("{} {}", *who.character_class().number,
                                lowered(who.character_class().script_name))},
          {"Sex", fmt::format("{} {}", ordinal(who.sex), name_of(who.sex))},
          {"Title", player.title},
          {"Description", as_code(player.description)},
          {"Experience", text(who.experience)},
          {"Gold", text(who.gold)},
          {"Bank", text(player.bank)},
          {"Alignment", text(who.alignment)},
          {"Hit points / max", points(who.health, health)},
          {"Mana / max", points(who.mana, mana)},
          {"Moves / max", points(who.moves, moves)},
          {"Base Str, percentile, Int, Wis, Dex, Con, Cha",
           fmt::format("{}, {}, {}", who.base[strength], who.base_percentile,
                       bases({intelligence, wisdom, dexterity, constitution, charisma}))},
          {"Base saving adjustments",
           bases({save_paralysis, save_rod, save_petrify, save_breath, save_spell})},
          // Staff never hunger here, by their level.
          {"Fullness, thirst, drunkenness",
           who.is_staff()
               ? "-1, -1, -1"
               : fmt::format("{}, {}, {}", player.fullness, player.thirst, player.drunkenness)},
          {"Height, weight", bases({height, weight})},
          {"Practices left", text(player.practices)},
          {"Skills (number, name, %)", skills_of(who)},
          {"Wimpy", text(player.wimpy)},
          {"Load room", at_start ? "none (-1)" : text(player.away_from)},
          {"Preference bits", preference_bits(player)},
          {"Permanent affect bits", who.is_under("") ? "some" : "none"},
          {"Born", seconds(player.born)},
          {"Last saved", seconds(player.last_seen)},
          {"Seconds played", text(player.played / 1s)},
          {"Host", player.last_address},
          {"Aliases", join(aliases, "; ")},
          {"Rent code, time, daily cost",
           fmt::format("2, {}, {}", seconds(player.last_seen), player.rent_per_day)},
          {"Script variables", variables}};
}

class ImportCorpus : public testing::TestWithParam<std::tuple<std::string, bool>> {
 protected:
  void SetUp() override {
    NEEDS_CORPUS();
    const auto& [name, with_world] = GetParam();
    is_tba = name == "tbamud";
    page = read_file(corpus("players/" + name + "/EXPECTED.md"));
    game.emplace(corpus(is_tba ? "tbamud/lib" : "circle31/lib"));
    const circle::Lib none;
    report = tools::import_players(read_players(corpus("players/" + name + "/lib")),
                                   with_world ? game->realm().world().lib() : none, game->storage,
                                   {}, [](std::size_t, std::size_t) {});
    game->crash();
  }

  void check_character(const Rows& table, std::size_t column, const Character& who) {
    const std::string hash =
        lobby::Accounts(game->sandbox().hub().ledger).find(who.name()).value().password_hash;
    const auto facts = facts_of(who);
    for (const Row& row : body_of(table)) {
      const std::string& expected = row.at(column);
      if (row[0] == "Test password") {
        const std::string password = expected.substr(1, expected.size() - 2);
        EXPECT_TRUE(lobby::password_matches(hash, password));
        EXPECT_FALSE(lobby::password_matches(hash, password.substr(0, 4)));
      } else if (row[0] == "Stored hash") {
        EXPECT_EQ(hash.find(expected.substr(1, expected.size() - 2)), std::string::npos);
      } else if (row[0] == "Player flag bits") {
        // Bit 6 only asks the old server to save. Bit 7 is siteok.
        EXPECT_EQ(who.player->flags,
                  expected == "6 7" ? Flags{PlayerFlag::site_ok} : Flags<PlayerFlag>());
      } else {
        EXPECT_EQ(facts.at(row[0]), expected) << who.name() << ": " << row[0];
      }
    }
  }

  void list_affects(const Character& who, Rows& rows) const {
    for (const Affect& affect : who.affects) {
      rows.push_back({who.name(), std::to_string(*who.ruleset().skill(affect.spell)->number),
                      std::to_string(affect.hours), std::to_string(affect.apply.amount),
                      std::to_string(ordinal(affect.apply.stat)),
                      bit_numbers(affect.flags.bits() >> (is_tba ? 0 : 1))});
    }
  }

  /// In the order of the old files: contents first.
  void list_item(const Object& item, const std::string& owner, Rows& rows) const {
    for (const Object& inner : item.contents.reversed()) list_item(inner, owner, rows);
    std::string place = item.slot ? fmt::format("slot {} ({})", ordinal(*item.slot),
                                                slot_names.at(ordinal(*item.slot)))
                                  : "inventory";
    if (const Object* outer = item.container.get()) place = fmt::format("inside {}", outer->vnum());
    const bool as_made = is_tba && item.values == item.record->values;
    const auto& [a, b, c, d] = item.values;
    rows.push_back({owner, std::to_string(item.vnum()), place,
                    as_made ? "prototype" : fmt::format("{} {} {} {}", a, b, c, d),
                    bit_numbers(item.flags.bits()),
                    as_made && item.weight == item.record->weight ? "prototype"
                                                                  : std::to_string(item.weight)});
    EXPECT_TRUE(item.enchantments.empty());
  }

  /// With only the number of the spell or the object.
  Rows numbered(std::string_view title) const {
    Rows rows = body_of(table_in(page, title));
    for (Row& row : rows) row[1].resize(row[1].find(' '));
    return rows;
  }

  bool is_tba = false;
  std::string page;
  std::optional<TestRealm> game;
  tools::Report report;
};

TEST_P(ImportCorpus, EveryValueArrives) {
  EXPECT_EQ(report.status, tools::ExitStatus::ok);
  EXPECT_THAT(report.text, testing::Not(testing::HasSubstr("object")));
  Ledger& ledger = game->sandbox().hub().ledger;
  const Rows characters = table_in(page, "Characters");
  ASSERT_GT(characters.size(), 30);
  Rows affects;
  Rows items;
  Rows mail;
  for (std::size_t column = 1; column < characters[0].size(); ++column) {
    const Character& who = restore_character(
        game->realm().world(), game->realm().players().read_now(characters[0][column]).value());
    check_character(characters, column, who);
    list_affects(who, affects);
    for (const Slot slot : enumerators<Slot, slot_names.size()>()) {
      if (const Object* item = who.worn(slot)) list_item(*item, who.name(), items);
    }
    for (const Object& item : who.inventory.reversed()) list_item(item, who.name(), items);
    const auto mailbox = MessageStore(ledger).mailbox(who.player->number);
    for (const Message& letter : mailbox.messages()) {
      mail.push_back({fmt::format("{} {}", who.player->number, who.name()),
                      fmt::format("{} {}", letter.author, letter.author_name), seconds(letter.sent),
                      as_code(letter.body)});
    }
  }
  EXPECT_EQ(affects, numbered("Affects"));
  EXPECT_EQ(items, numbered("Belongings"));
  EXPECT_THAT(mail, testing::UnorderedElementsAreArray(body_of(table_in(page, "Mail"))));

  Rows posts;
  const auto board = MessageStore(ledger).board(3099);
  for (const Message& post : board.messages()) {
    EXPECT_EQ(describe(post.sent), "2026-12-25 00:00 UTC");
    posts.push_back({std::to_string(game->realm().players().summary(post.author_name)->level),
                     fmt::format("`Fri Dec 25 {}{:<12} :: {}`", is_tba ? "2026 " : "",
                                 "(" + post.author_name + ")", post.subject),
                     as_code(post.body)});
  }
  EXPECT_EQ(posts, body_of(table_in(page, "Board 3099")));
}

INSTANTIATE_TEST_SUITE_P(Games, ImportCorpus,
                         testing::Combine(testing::Values("circle31", "circle31-32bit", "tbamud"),
                                          testing::Bool()),
                         [](const auto& test) {
                           std::string name = std::get<0>(test.param);
                           std::erase(name, '-');
                           return name + (std::get<1>(test.param) ? "_with_world" : "_alone");
                         });

}  // namespace
}  // namespace mudlark::test
