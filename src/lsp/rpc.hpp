#pragma once

#include <optional>
#include <string>

#include <boost/json/object.hpp>

// The framing of the Language Server Protocol, on standard input and output.
namespace mudlark::lsp {

class Channel {
 public:
  static constexpr std::size_t max_message_bytes = std::size_t{128} * 1024 * 1024;

  explicit Channel(int input) : input_(input) {}

  /// Nothing at the end of the input. Throws Failure if what comes is not a message.
  std::optional<std::string> read();
  /// Whether more comes within that time.
  bool has_input(int milliseconds) const;
  static void write(boost::json::object message);

 private:
  bool read_more();

  int input_;  ///< A file descriptor.
  std::string unread_;
};

}  // namespace mudlark::lsp
