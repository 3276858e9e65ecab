#include "session/json_writer.hpp"

#include <array>

#include <fmt/format.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"

namespace mudlark::document {

void JsonWriter::separate() {
  constexpr std::size_t usual_bytes = 256;
  if (json_.empty()) return json_.reserve(usual_bytes);
  if (const char last = json_.back(); last != '[' && last != '{' && last != ':') json_ += ',';
}

void JsonWriter::open(char bracket) {
  if (++depth_ > max_depth) throw Failure("a record is nested too deeply to be stored");
  separate();
  json_ += bracket;
}

void JsonWriter::close(char bracket) {
  --depth_;
  json_ += bracket;
}

JsonWriter& JsonWriter::plain_key(std::string_view name) {
  separate();
  json_ += '"';
  json_ += name;
  json_ += "\":";
  return *this;
}

void JsonWriter::key(std::string_view name) {
  text(name);
  json_ += ':';
}

void JsonWriter::text(std::string_view value) {
  separate();
  std::array<char, 256> part;  // NOLINT(*-member-init): it is filled before it is read.
  quoter_.reset(boost::json::string_view(value));
  while (!quoter_.done()) json_ += std::string_view(quoter_.read(part.data(), part.size()));
}

void JsonWriter::number(std::int64_t value) {
  const fmt::format_int digits(value);
  word({digits.data(), digits.size()});
}

void JsonWriter::word(std::string_view value) {
  separate();
  json_ += value;
}

std::string JsonWriter::finish() {
  repair_utf8(json_);
  return std::move(json_);
}

}  // namespace mudlark::document
