#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <boost/json/serializer.hpp>

// Writes JSON piece by piece, which costs a fraction of building a tree and then writing that.
namespace mudlark::document {

/// Each container in a container is two levels.
constexpr std::size_t max_depth = 128;

class JsonWriter {
 public:
  /// `[` or `{`. Throws Failure past `max_depth`.
  void open(char bracket);
  void close(char bracket);
  /// One that needs no escapes, such as the name of a field.
  JsonWriter& plain_key(std::string_view name);
  void key(std::string_view name);
  void text(std::string_view value);
  void number(std::int64_t value);
  /// JSON that is already written, such as `true`.
  void word(std::string_view value);

  /// A byte that is not UTF-8 becomes U+FFFD, since that is better than losing the record.
  std::string finish();

 private:
  void separate();

  std::string json_;
  std::size_t depth_ = 0;
  boost::json::serializer quoter_;
};

}  // namespace mudlark::document
