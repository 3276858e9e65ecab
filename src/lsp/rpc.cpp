#include "lsp/rpc.hpp"

#include <array>
#include <cstdio>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark::lsp {

bool Channel::read_more() {
  std::array<char, 65536> buffer{};
  const ssize_t count = ::read(input_, buffer.data(), buffer.size());
  if (count > 0) unread_.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

std::optional<std::string> Channel::read() {
  constexpr std::string_view blank_line = "\r\n\r\n";
  constexpr std::string_view label = "content-length:";
  constexpr std::size_t max_header_bytes = 4096;
  std::size_t end = 0;
  while ((end = unread_.find(blank_line)) == std::string::npos) {
    if (unread_.size() > max_header_bytes)
      throw Failure(
          "that is not the Language Server Protocol. An editor should start this command");
    if (!read_more()) return std::nullopt;
  }
  std::optional<std::int64_t> length;
  for (std::string_view header = std::string_view(unread_).substr(0, end); !header.empty();) {
    if (const std::string_view line = take_line(header); abbreviates(label, line))
      length = parse_long(trim(line.substr(label.size())));
  }
  if (length < 0 || std::cmp_greater(*length, max_message_bytes))
    throw Failure("a message has no Content-Length, or is too long");
  const std::size_t begin = end + blank_line.size();
  const auto size = static_cast<std::size_t>(*length);
  while (unread_.size() < begin + size) {
    if (!read_more()) return std::nullopt;
  }
  std::string message = unread_.substr(begin, size);
  unread_.erase(0, begin + size);
  return message;
}

bool Channel::has_input(int milliseconds) const {
  pollfd input{input_, POLLIN, 0};
  return !unread_.empty() || poll(&input, 1, milliseconds) > 0;
}

void Channel::write(boost::json::object message) {
  message["jsonrpc"] = "2.0";
  const std::string text = serialize(message);
  fmt::print("Content-Length: {}\r\n\r\n{}", text.size(), text);
  std::ignore = std::fflush(stdout);
}

}  // namespace mudlark::lsp
