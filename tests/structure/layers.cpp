#include "structure/layers.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;
using Includes = std::map<std::string, Lines>;

constexpr int row_of_games = 3;

/// Something that only some folders may see. Each list is of words.
struct Preserve {
  std::string_view what;
  std::string_view keepers;
  std::string_view headers;  ///< How their paths start.
  std::string_view names;    ///< What gives it away, where no header does.
};

// clang-format off
constexpr auto preserves = std::to_array<Preserve>({
  {"sockets", "app net", "net/ boost/asio boost/beast sys/socket.h sys/un.h netinet/ arpa/ netdb.h openssl/", ""},
  {"SQL", "store", "sqlite3", ""},
  {"CLI11", "app", "CLI/", ""},
  {"the system clock", "app tools net store", "ctime time.h sys/time.h",
   "system_clock steady_clock high_resolution_clock file_clock file_time_type::clock gettimeofday clock_gettime std::time( time(nullptr)"},
  {"dice of its own", "app", "random", "random_device std::rand("},
});
// clang-format on

std::string top_of(std::string_view path) { return std::string(path.substr(0, path.find('/'))); }

/// What stands in backquotes, less the slash that ends a folder.
Lines quoted(std::string_view cell) {
  Lines all;
  for (std::size_t open = cell.find('`'); open != std::string_view::npos; open = cell.find('`')) {
    const std::size_t close = cell.find('`', open + 1);
    all.emplace_back(cell.substr(open + 1, close - open - 2));
    cell.remove_prefix(close + 1);
  }
  return all;
}

std::string_view take_cell(std::string_view& row) {
  row.remove_prefix(1);
  const std::string_view cell = row.substr(0, row.find('|'));
  row.remove_prefix(cell.size());
  return trim(cell);
}

Lines includes_of(const std::string& file, const Sources& sources) {
  Lines all;
  for (std::string_view text = sources.at(file); !text.empty();) {
    std::string_view line = trim(take_line(text));
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
    line.remove_prefix(line.find_first_of("\"<") + 1);
    const fs::path named = line.substr(0, line.find_first_of("\">"));
    const std::string beside = (fs::path(file).parent_path() / named).lexically_normal();
    all.push_back(sources.contains(beside) ? beside : named.lexically_normal().native());
  }
  return all;
}

bool code_mentions(std::string_view text, std::string_view name) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (line.substr(0, line.find("//")).find(name) != std::string_view::npos) return true;
  }
  return false;
}

void check_preserves(const std::string& file, std::string_view text, const Lines& included,
                     Lines& found) {
  for (const Preserve& preserve : preserves) {
    if (position_of(top_of(file), split_words(preserve.keepers))) continue;
    const auto report = [&](std::string_view sign) {
      found.push_back(fmt::format("{} must not see {}: {}", file, preserve.what, sign));
    };
    for (const std::string& header : included) {
      const auto starts = [&](std::string_view start) { return header.starts_with(start); };
      if (std::ranges::any_of(split_words(preserve.headers), starts)) report(header);
    }
    for (const std::string_view name : split_words(preserve.names)) {
      if (code_mentions(text, name)) report(name);
    }
  }
}

/// Why one file of ours may not include another; or nothing.
std::string_view objection(const Layout& layout, const std::string& file,
                           const std::string& header) {
  const std::string from = top_of(file);
  const std::string to = top_of(header);
  const auto row = [&](const std::string& folder) {
    return layout.rows.contains(folder) ? layout.rows.at(folder) : row_of_games;
  };
  if (from != to && row(from) <= row(to)) return "it is not on a lower row";
  if (from == "asylum" && to == "session") return "a door sees no sessions";
  if (!layout.orders.contains(to)) return {};

  const Lines& order = layout.orders.at(to);
  const std::string folder = fs::path(header).parent_path();
  if (from == "app" && folder != to && folder != "asylum/files" && folder != "realm/loading")
    return "the wiring sees no rules";
  if (from != to || !(file.ends_with(".hpp") || layout.strict.contains(to))) return {};
  const auto own = std::ranges::find(order, fs::path(file).parent_path().native());
  const auto other = std::ranges::find(order, folder);
  if (own == order.end() || other == order.end())
    return "a folder has no place in the game's order";
  return own < other ? "it comes later in the game's order" : "";
}

void check_cycles(const Includes& includes, const std::string& file, Lines& trail,
                  std::set<std::string>& seen, Lines& found) {
  if (const auto again = std::ranges::find(trail, file); again != trail.end())
    return found.push_back(
        fmt::format("a cycle: {} > {}", join(Lines(again, trail.end()), " > "), file));
  if (!includes.contains(file) || !seen.insert(file).second) return;
  trail.push_back(file);
  for (const std::string& header : includes.at(file))
    check_cycles(includes, header, trail, seen, found);
  trail.pop_back();
}

/// The includes among the files of a strict game's own folder, where no order of folders can hold
/// them to one way. A header and its .cpp file count as one.
Includes among_top_files(const Layout& layout, const Includes& includes) {
  const auto unit_of = [](const std::string& file) -> std::string {
    return fs::path(file).replace_extension();
  };
  Includes units;
  for (const auto& [file, included] : includes) {
    if (!layout.strict.contains(fs::path(file).parent_path())) continue;
    std::set<std::string> others;
    for (const std::string& header : included) others.insert(unit_of(header));
    others.erase(unit_of(file));
    std::ranges::copy(others, std::back_inserter(units[unit_of(file)]));
  }
  return units;
}

}  // namespace

Layout Layout::read(std::string_view markdown) {
  Layout layout;
  while (!markdown.empty()) {
    std::string_view row = take_line(markdown);
    if (!row.starts_with("| ")) continue;
    const std::string_view first = take_cell(row);
    const Lines folders = quoted(take_cell(row));
    if (const auto number = parse_int(first)) {
      for (const std::string& folder : folders) layout.rows[folder] = *number;
    } else if (first.starts_with('`') && first.ends_with("/`")) {
      const std::string game = quoted(first).front();
      if (take_cell(row) == "all files") layout.strict.insert(game);
      for (const std::string& folder : folders)
        layout.orders[game].push_back(folder == "." ? game : fmt::format("{}/{}", game, folder));
    }
  }
  return layout;
}

Lines breaches(const Layout& layout, const Sources& sources) {
  Lines found;
  Includes includes;
  for (const auto& [file, text] : sources) {
    const Lines& included = includes[file] = includes_of(file, sources);
    check_preserves(file, text, included, found);
    for (const std::string& header : included) {
      const std::string_view why = sources.contains(header) ? objection(layout, file, header) : "";
      if (!why.empty())
        found.push_back(fmt::format("{} must not include {}: {}", file, header, why));
    }
  }
  Lines trail;
  std::set<std::string> seen;
  for (const auto& [file, text] : sources) check_cycles(includes, file, trail, seen, found);
  const Includes units = among_top_files(layout, includes);
  for (const auto& [unit, others] : units) check_cycles(units, unit, trail, seen, found);
  return found;
}

}  // namespace mudlark::test
