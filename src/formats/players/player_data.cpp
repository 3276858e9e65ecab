#include "formats/players/player_data.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/players/readers.hpp"

namespace mudlark::players {
namespace {

// clang-format off
constexpr auto board_files = std::to_array<std::pair<std::string_view, Vnum>>({
    {"mort", 3099}, {"mortal", 3099}, {"immort", 3098}, {"immortal", 3098}, {"freeze", 3097},
    {"social", 3096}, {"builder", 1226}, {"staff", 1227}, {"advertising", 1228}});

constexpr auto other_files = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"misc/bugs", "reports of bugs"}, {"misc/typos", "reports of typos"}, {"misc/ideas", "ideas"}});
// clang-format on

void read_boards(LibFolder& folder, PlayerData& all) {
  Instant latest;
  for (const Character& one : all.characters) latest = std::max(latest, one.last_saved);
  for (const std::string& name : folder.list("etc")) {
    constexpr std::string_view prefix = "board.";
    const std::string file = "etc/" + name;
    if (!name.starts_with(prefix) || !folder.has(file)) continue;
    const auto* board = std::ranges::find(board_files, name.substr(prefix.size()),
                                          &decltype(board_files)::value_type::first);
    if (board == board_files.end()) {
      all.notes.push_back(file + " is not a stock board, so its object is not known");
      continue;
    }
    attempt(all, "the board", [&] {
      std::ranges::move(read_board(folder, file, latest),
                        std::back_inserter(all.boards[board->second]));
    });
  }
}

/// Each line is a kind, a site, a time, and who banned it.
void read_bans(LibFolder& folder, PlayerData& all) {
  constexpr const char* file = "etc/badsites";
  constexpr circle::Names<4> kinds{"no", "new", "select", "all"};
  if (!folder.has(file)) return;
  for (TextLines in = folder.lines(file); in.has_more();) {
    const std::string_view line = in.take();
    const std::vector<std::string_view> words = split_words(line);
    if (const auto kind = words.size() == 4 ? position_of(words[0], kinds) : std::nullopt) {
      all.bans.push_back(
          {static_cast<Ban::Kind>(*kind), std::string(words[1]), std::string(words[3])});
    } else {
      all.notes.push_back(fmt::format("{}: a line that is not a ban: {}", file, line));
    }
  }
}

}  // namespace

void attempt(PlayerData& all, std::string_view what, const std::function<void()>& read) {
  try {
    read();
  } catch (const Failure& damage) {
    all.faults.push_back(fmt::format("{}, so {} cannot be read", damage.what(), what));
  }
}

bool is_lib(const std::string& folder) {
  return std::ranges::any_of(
      std::array{"etc", "plrfiles", "plrobjs", "world"}, [&](const char* part) {
        std::error_code absent;
        return std::filesystem::is_directory(std::filesystem::path(folder) / part, absent);
      });
}

PlayerData read_player_data(const std::string& lib, const std::string& encoding,
                            const Progress& progress) {
  LibFolder folder(lib, encoding);
  PlayerData all;
  // A game that was converted to tbaMUD may still have its old file.
  if (folder.has("plrfiles/index")) {
    read_tba_players(folder, all, progress);
  } else if (folder.has("etc/players")) {
    read_circle_players(folder, all, progress);
  } else {
    throw Failure(lib + " has no players: neither plrfiles/index nor etc/players holds any");
  }
  read_boards(folder, all);
  attempt(all, "the houses", [&] { read_houses(folder, all); });
  attempt(all, "the bans", [&] { read_bans(folder, all); });
  for (const auto& [file, what] : other_files) {
    if (folder.has(std::string(file))) all.notes.push_back(fmt::format("{}: {}", file, what));
  }
  all.encoding = encoding;
  all.misencoded = folder.misencoded();
  return all;
}

}  // namespace mudlark::players
