#include "support/worlds.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::test {

TestWorld::TestWorld() { resets("").with("1.wld", room(100) + "$\n"); }

TestWorld& TestWorld::with(const std::string& name, std::string_view text) {
  const std::string kind = name.substr(name.rfind('.') + 1);
  folder_.write(kind == "toml" ? name : fmt::format("world/{}/{}", kind, name), text);
  return *this;
}

TestWorld& TestWorld::resets(std::string_view commands) {
  return with("1.zon", fmt::format("#1\nOne~\n100 199 10 2\n{}S\n$\n", commands));
}

const circle::Lib& TestWorld::load(const circle::ReadOptions& read_options) {
  diagnostics_ = {};
  lib_ = circle::load_lib(folder_.path(), read_options, diagnostics_);
  return *lib_;
}

std::vector<std::string> TestWorld::findings() const {
  std::vector<std::string> lines;
  for (Diagnostic found : diagnostics_.sorted()) {
    found.file.erase(0, found.file.rfind('/') + 1);
    if (found.code.severity != Severity::note) lines.push_back(format_diagnostic(found));
  }
  return lines;
}

std::string room(int vnum, std::string_view sections) {
  return fmt::format("#{0}\nRoom {0}~\nIt is a room.\n~\n1 0 0\n{1}S\n", vnum, sections);
}

std::string mob(int vnum, int alignment) {
  return fmt::format(
      "#{}\nnewt~\na newt~\nA newt is here.\n~\n~\nb 0 {} S\n1 20 9 1d1+5 1d2+0\n0 30\n8 8 0\n",
      vnum, alignment);
}

std::string object(int vnum, std::string_view type_line, std::string_view values) {
  return fmt::format("#{}\npebble~\na pebble~\nA pebble is here.~\n~\n{}\n{}\n1 1 0\n", vnum,
                     type_line, values);
}

std::string shop(int keeper, int room, int product) {
  return fmt::format(
      "CircleMUD v3.0 Shop File~\n#100~\n{}\n-1\n1.0\n1.0\n-1\n%s None.~\n%s None.~\n%s No.~\n"
      "%s No cash.~\n%s No credit.~\n%s That is %d.~\n%s Here is %d.~\n2\n2\n{}\n0\n{}\n-1\n"
      "0\n28\n0\n0\n$~\n",
      product, keeper, room);
}

std::vector<std::vector<std::string>> read_table(const std::string& path) {
  const std::string text = read_file(path);
  std::string_view rest = text;
  std::vector<std::vector<std::string>> rows;
  for (take_line(rest); !rest.empty();) {
    const auto cells = split_words(take_line(rest));
    rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

}  // namespace mudlark::test
