#include "parse/readers.hpp"

#include <memory>
#include <optional>

#include "base/failure.hpp"
#include "formats/editing/source_file.hpp"

namespace mudlark::fuzz {

std::function<bool(std::string_view)> as_file(
    const std::string& name, const Bundle& others,
    const std::function<bool(const test::TempFolder& folder)>& read) {
  return [=, made = std::make_shared<std::optional<test::TempFolder>>()](std::string_view input) {
    std::optional<test::TempFolder>& folder = *made;
    if (!folder) others.write_to(folder.emplace());
    folder->write(name, input);
    try {
      return read(*folder);
    } catch (const Failure&) {
      return false;
    }
  };
}

std::string as_text(std::string_view bytes) { return editing::plain_text(bytes, "UTF-8"); }

std::vector<Target> parse_targets() {
  std::vector<Reader> data = world_readers();
  std::ranges::move(dungeon_readers(), std::back_inserter(data));
  return {{"worlds", data},
          {"settings", settings_readers()},
          {"scripts", script_readers()},
          {"source", source_readers()},
          {"players", player_readers()},
          {"doors", door_readers()},
          {"wire", wire_readers()}};
}

}  // namespace mudlark::fuzz
