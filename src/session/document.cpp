#include "session/document.hpp"

#include <algorithm>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "session/json_writer.hpp"

namespace mudlark::document {

namespace {

std::size_t depth_of(const value& field);

std::size_t depth_of(const object& fields) {
  std::size_t deepest = 0;
  for (const auto& entry : fields) deepest = std::max(deepest, depth_of(entry.value()));
  return deepest + 1;
}

std::size_t depth_of(const value& field) {
  if (const object* fields = field.if_object()) return depth_of(*fields);
  const array* list = field.if_array();
  if (!list) return 0;
  std::size_t deepest = 0;
  for (const value& entry : *list) deepest = std::max(deepest, depth_of(entry));
  return deepest + 1;
}

/// JSON must be UTF-8. Replacing a broken character is better than losing the record.
std::string as_utf8(std::string text) {
  repair_utf8(text);
  return text;
}

}  // namespace

std::string write(object fields, int version) {
  fields["v"] = version;
  if (depth_of(fields) > max_depth) throw Failure("a record is nested too deeply to be stored");
  return as_utf8(boost::json::serialize(fields));
}

object read(std::string_view text, int newest) {
  boost::json::parse_options options;
  options.max_depth = max_depth;
  boost::system::error_code error;
  value parsed = boost::json::parse(text, error, {}, options);
  // Format 1 may hold half a character.
  if (error) parsed = boost::json::parse(as_utf8(std::string(text)), error, {}, options);
  if (error || !parsed.is_object()) throw Failure("a stored record is damaged");
  if (const int version = int_at(parsed.get_object(), "v"); version > newest) {
    throw Failure(
        fmt::format("a stored record has version {}, which needs a newer Mudlark", version));
  }
  return std::move(parsed.get_object());
}

value parse(std::string_view text) {
  boost::json::parse_options options;
  options.max_depth = max_depth;
  return boost::json::parse(text, {}, options);
}

std::int64_t long_at(const object& fields, std::string_view key, std::int64_t otherwise) {
  const value* field = fields.if_contains(key);
  if (!field) return otherwise;
  // Flags are written unsigned, so the 64th makes a number too large to be signed.
  return field->is_uint64() ? static_cast<std::int64_t>(field->get_uint64())
                            : field->to_number<std::int64_t>();
}

int int_at(const object& fields, std::string_view key, int otherwise) {
  return static_cast<int>(long_at(fields, key, otherwise));
}

bool bool_at(const object& fields, std::string_view key) {
  const value* field = fields.if_contains(key);
  return field != nullptr && field->as_bool();
}

std::string text_at(const object& fields, std::string_view key) {
  const value* field = fields.if_contains(key);
  return field ? std::string(field->as_string()) : std::string();
}

const array& list_at(const object& fields, std::string_view key) {
  static const array empty;
  const value* field = fields.if_contains(key);
  return field ? field->as_array() : empty;
}

const object& object_at(const object& fields, std::string_view key) {
  static const object empty;
  const value* field = fields.if_contains(key);
  return field ? field->as_object() : empty;
}

}  // namespace mudlark::document
