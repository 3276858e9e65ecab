#include "session/document.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "base/failure.hpp"

namespace mudlark::document {

std::string write(object fields, int version) {
  fields["v"] = version;
  return boost::json::serialize(fields);
}

object read(std::string_view text, int newest) {
  boost::json::parse_options options;
  options.max_depth = 128;  // Each container in a container is two levels.
  boost::system::error_code error;
  value parsed = boost::json::parse(text, error, {}, options);
  if (error || !parsed.is_object()) throw Failure("a stored record is damaged");
  if (const int version = int_at(parsed.get_object(), "v"); version > newest) {
    throw Failure(
        fmt::format("a stored record has version {}, which needs a newer Mudlark", version));
  }
  return std::move(parsed.get_object());
}

std::int64_t long_at(const object& fields, std::string_view key, std::int64_t otherwise) {
  const value* field = fields.if_contains(key);
  return field ? field->to_number<std::int64_t>() : otherwise;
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
