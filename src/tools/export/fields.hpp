#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <boost/json/value.hpp>

#include "formats/circle/ruleset/ruleset.hpp"
#include "formats/circle/zone.hpp"

// How a world's values are spelt in JSON.
namespace mudlark::tools::fields {

using NameTable = std::span<const std::string_view>;

/// Null for "none".
inline boost::json::value vnum(circle::Vnum number) {
  return number < 0 ? boost::json::value() : boost::json::value(number);
}

template <class Enum>
boost::json::value named(Enum value, NameTable names) {
  return boost::json::string(names[ordinal(value)]);
}

template <class Enum>
boost::json::value named(std::optional<Enum> value, NameTable names) {
  return value ? named(*value, names) : boost::json::value();
}

template <class Enum>
boost::json::array named(Flags<Enum> flags, NameTable names) {
  boost::json::array all;
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if (flags.has(static_cast<Enum>(bit))) all.emplace_back(names[bit]);
  }
  return all;
}

template <class Enum>
boost::json::array named(Flags<Enum> flags, const circle::Vocabulary<Enum>& terms) {
  boost::json::array all;
  for (const Enum flag : flags.members()) all.emplace_back(terms[flag].id);
  return all;
}

template <class List, class Convert>
boost::json::array each(const List& list, Convert convert) {
  boost::json::array all;
  for (const auto& one : list) all.emplace_back(convert(one));
  return all;
}

boost::json::object command(const circle::ResetCommand& line, const circle::Ruleset& rules);

}  // namespace mudlark::tools::fields
