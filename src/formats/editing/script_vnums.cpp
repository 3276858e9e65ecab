#include "formats/editing/script_vnums.hpp"

#include <algorithm>

#include "base/line_diff.hpp"
#include "base/strings.hpp"

namespace mudlark::editing {
namespace {

/// Fields whose argument is an object's vnum.
constexpr Names<4> object_fields_of_scripts{"inventory(", "has_item(", "contents(", "count("};

/// It may be written with a `%` at each end, or with an m, an o or a w before it.
bool is_command(std::string_view word, std::span<const std::string_view> names) {
  if (word.size() > 2 && word[0] == '%' && word.ends_with('%'))
    word = word.substr(1, word.size() - 2);
  return position_of(word, names) ||
         (!word.empty() &&
          std::string_view("mow").find(to_lower(word[0])) != std::string_view::npos &&
          position_of(word.substr(1), names));
}

RecordTypes types_in_field(const std::string& before, std::string_view last_word) {
  using enum RecordType;
  if (before.ends_with("findmob.") || before.ends_with("findobj.")) return {room};
  if (std::ranges::any_of(object_fields_of_scripts,
                          [&](std::string_view field) { return before.ends_with(field); }))
    return {object};
  if (before.ends_with("questdone(")) return {quest};
  if (before.ends_with("hasattached(")) return {trigger};
  if (before.ends_with("room.vnum(")) return {room};
  if (before.ends_with("vnum(")) return {room, mob, object};
  if (!before.ends_with('(')) return {};
  if (last_word.find("findmob.") != std::string_view::npos) return {mob};
  return last_word.find("findobj.") != std::string_view::npos ? RecordTypes{object} : RecordTypes();
}

RecordTypes types_after_verb(std::string_view verb) {
  using enum RecordType;
  if (is_command(verb, Names<6>{"at", "goto", "zoneecho", "door", "mpgoto", "mpat"})) return {room};
  if (is_command(verb, Names<2>{"attach", "detach"})) return {trigger};
  if (verb == "mtransform" || verb == "mpmload") return {mob};
  if (verb == "otransform" || verb == "mpoload") return {object};
  if (verb == "%transform%") return {mob, object};
  return {};
}

/// Only the start of a line is a command: "at" and "load" are words of prose too.
RecordTypes types_in_command(std::span<const std::string_view> words) {
  using enum RecordType;
  while (words.size() > 2 && is_command(words[0], Names<4>{"at", "force", "mpat", "mpforce"}))
    words = words.subspan(2);
  const std::string_view verb = words.front();
  const std::string_view last = words.back();
  if (words.size() == 1) return types_after_verb(verb);
  if (words.size() == 2) {
    if (is_command(verb, Names<1>{"load"})) return {abbreviates(last, "mobile") ? mob : object};
    if (is_command(verb, Names<2>{"teleport", "mptransfer"})) return {room};
  } else if (words.size() == 4 && is_command(verb, Names<1>{"door"})) {
    if (last == "room" || last == "key") return {last == "key" ? object : room};
  }
  return {};
}

}  // namespace

RecordTypes vnum_types_after(std::string_view start) {
  using enum RecordType;
  const std::string before = lowered(start);
  const std::vector<std::string_view> words = split_words(before);
  if (words.empty()) return {};
  if (!is_space(before.back())) return types_in_field(before, words.back());

  const auto from_end = [&](std::size_t back) {
    return back < words.size() ? words[words.size() - 1 - back] : "";
  };
  const std::string_view last = from_end(0);
  if (const RecordTypes types = types_in_command(words); !types.empty()) return types;
  if (last != "==" && last != "!=") return {};
  if (from_end(1).ends_with("room.vnum%")) return {room};
  if (from_end(1).ends_with("%object.vnum%")) return {object};
  const bool is_vnum = from_end(1).ends_with(".vnum%") || from_end(1).ends_with("(vnum)%");
  return is_vnum ? RecordTypes{room, mob, object} : RecordTypes();
}

std::optional<RecordType> ScriptNumber::only_type() const {
  for (const RecordType type : enumerators<RecordType, ordinal(RecordType::quest) + 1>()) {
    if (types == RecordTypes{type}) return type;
  }
  return std::nullopt;
}

std::vector<ScriptNumber> numbers_in_script(std::string_view body) {
  constexpr std::string_view digits = "0123456789";
  std::vector<ScriptNumber> found;
  for (const std::string_view line : lines_of(body)) {
    if (trim(line).starts_with('*')) continue;
    const auto start = static_cast<std::size_t>(line.data() - body.data());
    for (std::size_t at = line.find_first_of(digits); at != std::string_view::npos;) {
      const std::size_t end = std::min(line.find_first_not_of(digits, at), line.size());
      if (const auto value = parse_int(line.substr(at, end - at)))
        found.push_back({{start + at, start + end}, *value, vnum_types_after(line.substr(0, at))});
      at = line.find_first_of(digits, end);
    }
  }
  return found;
}

}  // namespace mudlark::editing
