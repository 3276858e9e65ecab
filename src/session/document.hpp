#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

// Reads and writes stored records.
//
// Stored records are JSON objects with a version, "v". A field that is absent has its default, so
// adding one needs no new version.
namespace mudlark::document {

using boost::json::array;
using boost::json::object;
using boost::json::value;

/// What it returns can be read: a byte that is not UTF-8 becomes U+FFFD. Throws Failure if the
/// fields are nested too deeply for that.
std::string write(object fields, int version);
/// Throws Failure if the text is damaged, or of a version after `newest`.
object read(std::string_view text, int newest);

/// Any JSON that a JsonWriter made.
value parse(std::string_view text);

// These throw if the field is there but of another type.
std::int64_t long_at(const object& fields, std::string_view key, std::int64_t otherwise = 0);
int int_at(const object& fields, std::string_view key, int otherwise = 0);
bool bool_at(const object& fields, std::string_view key);
std::string text_at(const object& fields, std::string_view key);
const array& list_at(const object& fields, std::string_view key);
const object& object_at(const object& fields, std::string_view key);

}  // namespace mudlark::document
