#include "asylum/files/entries.hpp"

#include <fmt/core.h>

#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/player.hpp"

namespace mudlark::asylum {
namespace {

std::optional<int> read_count(std::string_view text) {
  const std::optional<int> number = parse_int(text);
  return number >= 0 && number <= lunatix::max_money ? number : std::nullopt;
}

}  // namespace

EntryReader::EntryReader(std::string_view file) : lines_(basic::read_lines(file)) {
  std::erase(lines_, "");
}

template <class Accept>
void EntryReader::take(std::string_view key, Accept accept) {
  std::erase_if(
      lines_, [&](std::string_view line) { return take_word(line) == key && accept(trim(line)); });
}

void EntryReader::operator()(std::string_view key, int& value) {
  take(key, [&](std::string_view text) {
    const std::optional<int> number = read_count(text);
    value = number.value_or(value);
    return number.has_value();
  });
}

void EntryReader::operator()(std::string_view key, std::string& value) {
  take(key, [&](std::string_view text) {
    value = text;
    return true;
  });
}

void EntryReader::operator()(std::string_view key, std::optional<lunatix::Date>& value) {
  take(key, [&](std::string_view text) {
    const std::optional<lunatix::Date> date = lunatix::read_date(text);
    if (date) value = date;
    return date.has_value();
  });
}

void EntryReader::operator()(std::string_view key, Tally& value) {
  take(key, [&](std::string_view text) {
    const std::optional<int> number = read_count(take_word(text));
    if (!number || trim(text).empty()) return false;
    value[std::string(trim(text))] = *number;
    return true;
  });
}

void EntryWriter::operator()(std::string_view key, int value) {
  if (value != 0) (*this)(key, std::to_string(value));
}

void EntryWriter::operator()(std::string_view key, const std::string& value) {
  if (value.empty()) return;
  // An alias from another program may hold anything, and must not end the line or the file.
  std::string line = fmt::format("{} {}", key, value);
  std::erase_if(line, cp437::is_control);
  lines_.push_back(std::move(line));
}

void EntryWriter::operator()(std::string_view key, const std::optional<lunatix::Date>& value) {
  if (value) (*this)(key, lunatix::write_date(*value));
}

void EntryWriter::operator()(std::string_view key, const Tally& value) {
  for (const auto& [alias, number] : value) (*this)(key, fmt::format("{} {}", number, alias));
}

std::string EntryWriter::file(const std::vector<std::string>& unread) const {
  return basic::write_lines(unread) + basic::write_lines(lines_);
}

}  // namespace mudlark::asylum
