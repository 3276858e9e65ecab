#include "tools/checking.hpp"

#include <boost/json/parse.hpp>
#include <fmt/core.h>

namespace mudlark::test {

tools::Report check_path(const std::string& path, const tools::CheckOptions& options) {
  return tools::check({path, {}, project("content")}, options);
}

std::vector<std::string> found(const std::string& path, std::string_view code) {
  const auto report =
      boost::json::parse(check_path(path, {.format = tools::OutputFormat::json}).text);
  std::vector<std::string> lines;
  for (const auto& one : report.at("diagnostics").as_array()) {
    if (one.at("code").as_string() != code) continue;
    const std::string_view file = one.at("file").as_string();
    lines.push_back(fmt::format("{}:{}: {}", file.substr(file.rfind('/') + 1),
                                one.at("line").as_int64(), one.at("message").as_string().c_str()));
  }
  return lines;
}

std::vector<std::string> found(const TestWorld& world, std::string_view code) {
  // A fixture that does not load would pass every test of what is not found.
  EXPECT_THAT(found(world.folder().path(), "bad-record"), IsEmpty());
  return found(world.folder().path(), code);
}

std::string way(int direction, int to, std::string_view door) {
  return fmt::format("D{}\n~\n~\n{} {}\n", direction, door, to);
}

std::string flagged_room(int vnum, std::string_view flags, std::string_view sections) {
  return fmt::format("#{0}\nRoom {0}~\nIt is a room.\n~\n1 {1} 0\n{2}S\n", vnum, flags, sections);
}

std::string trigger(int vnum, int owner, std::string_view body) {
  return fmt::format("#{}\nA trigger~\n{} c 100\npull~\n{}\n~\n", vnum, owner, body);
}

std::string shop(int keeper, std::string_view products, std::string_view rates, int room) {
  return fmt::format(
      "v3.0~\n#1~\n{}-1\n{}5\n-1\n%s a~\n%s b~\n%s c~\n%s d~\n%s e~\n%s f~\n%s g~\n"
      "0\n0\n{}\n0\n{}\n-1\n0\n28\n0\n0\n$~\n",
      products, rates, keeper, room);
}

}  // namespace mudlark::test
