#include "formats/lunatix/player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/cp437.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"

namespace mudlark::lunatix {
namespace {

constexpr std::size_t bar_offset = 55;
constexpr std::size_t century_offset = 82;
constexpr std::size_t closet_fights_offset = 84;
constexpr std::size_t end_of_kills_offset = 88;
constexpr int max_grade = 12;

bool is_blank(std::string_view bytes) { return basic::unpadded(bytes).empty(); }

void read(const Field&, std::string_view bytes, int& into) { into = basic::val(bytes).value_or(0); }

void read(const Field&, std::string_view bytes, std::string& into) {
  into = basic::unpadded(bytes);
}

void read(const Field& field, std::string_view bytes, bool& into) {
  into = is_blank(bytes) == field.blank_is_yes;
}

void read(const Field&, std::string_view bytes, Life& into) {
  into = bytes == "#" ? Life::reviving : Life::dead;
  if (is_blank(bytes)) into = Life::alive;
}

void read(const Field&, std::string_view bytes, Gear& into) {
  const int grade = to_upper(bytes[0]) - 'A' + 1;
  into.grade = grade >= 1 && grade <= max_grade ? grade : 0;
}

void read(const Field&, std::string_view bytes, std::optional<Date>& into) {
  into = read_date(bytes);
}

std::string text_of(const Field& field, int number) {
  const std::string digits = std::to_string(std::max(number, 0));
  return digits.size() > field.width ? std::string(field.width, '9') : digits;
}

std::string text_of(const Field&, const std::string& text) { return text; }

std::string text_of(const Field& field, bool yes) { return yes == field.blank_is_yes ? "" : "+"; }

std::string text_of(const Field&, Life life) { return {" ^#"[ordinal(life)]}; }

std::string text_of(const Field&, Gear gear) { return {gear.letter()}; }

std::string text_of(const Field&, std::optional<Date> date) {
  return date ? write_date(*date) : "";
}

template <class Value>
void write(const Field& field, const Value& value, std::string& record) {
  record.replace(field.offset, field.width, basic::lset(text_of(field, value), field.width));
}

// Any byte means something as a flag, a life or a piece of gear.
template <class Value>
bool is_legible(std::string_view, Value Player::*) {
  return true;
}

bool is_legible(std::string_view bytes, int Player::*) { return basic::val(bytes).has_value(); }

bool is_legible(std::string_view bytes, std::string Player::*) {
  return std::ranges::none_of(basic::unpadded(bytes), cp437::is_control);
}

bool is_legible(std::string_view bytes, std::optional<Date> Player::*) {
  return is_blank(bytes) || read_date(bytes);
}

}  // namespace

Player read_player(std::string_view record) {
  Player player;
  each_field(
      [&](const Field& field, auto member) { read(field, field.in(record), player.*member); });
  return player;
}

std::string write_player(const Player& player) {
  std::string record(record_bytes, ' ');
  record[bar_offset] = '|';
  each_field([&](const Field& field, auto member) { write(field, player.*member, record); });
  return record;
}

std::string write_changes(std::string_view record, const Player& before, const Player& after) {
  std::string amended(record);
  each_field([&](const Field& field, auto member) {
    if (after.*member != before.*member) write(field, after.*member, amended);
  });
  return amended;
}

bool is_vacant(std::string_view record) {
  return basic::unpadded(record.substr(0, alias_bytes)) == deleted_alias || is_blank(record);
}

bool is_of_later_version(std::string_view record) {
  if (record[bar_offset] != '|') return false;
  const std::string_view century = record.substr(century_offset, 2);
  const std::string_view fights = record.substr(closet_fights_offset, 2);
  // MM/DD/20YY also reads as a day in 2020 and YY fights; but it pushes digits to the end of kills.
  const bool long_year = (century == "19" || century == "20") &&
                         std::ranges::all_of(fights, is_digit) &&
                         std::ranges::all_of(record.substr(end_of_kills_offset, 2), is_digit);
  return is_blank(fights) || long_year;
}

std::optional<std::string> damage_in(std::string_view record) {
  if (record[bar_offset] != '|') return "there is no bar at the end of NotAgain";
  if (is_of_later_version(record)) return "it looks like a record of a later version of Lunatix";
  if (is_blank(record.substr(0, alias_bytes))) return "it has no alias";
  std::optional<std::string> damage;
  each_field([&](const Field& field, auto member) {
    if (!damage && !is_legible(field.in(record), member))
      damage = fmt::format("its {} field cannot be read", field.name);
  });
  return damage;
}

std::string repair_record(std::string_view record, std::string_view before) {
  if (record[bar_offset] != '|') return std::string(before);
  std::string mended(record);
  each_field([&](const Field& field, auto member) {
    if (!is_legible(field.in(record), member))
      mended.replace(field.offset, field.width, field.in(before));
  });
  if (is_blank(mended.substr(closet_fights_offset, 2))) mended[closet_fights_offset] = '0';
  return damage_in(mended) ? std::string(before) : mended;
}

}  // namespace mudlark::lunatix
