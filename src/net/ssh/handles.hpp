#pragma once

#include <memory>
#include <string>

#include <libssh/libssh.h>

// Owns what libssh allocates.
namespace mudlark::net::ssh {

template <auto release>
struct ReleasedBy {
  void operator()(auto* owned) const { release(owned); }
};

using KeyHandle = std::unique_ptr<ssh_key_struct, ReleasedBy<ssh_key_free>>;
using MessageHandle = std::unique_ptr<ssh_message_struct, ReleasedBy<ssh_message_free>>;
using SessionHandle = std::unique_ptr<ssh_session_struct, ReleasedBy<ssh_free>>;

/// Copies a string that libssh has made, and frees it. Null is empty.
inline std::string take_text(char* text) {
  const std::unique_ptr<char, ReleasedBy<ssh_string_free_char>> owned(text);
  return text ? text : "";
}

}  // namespace mudlark::net::ssh
