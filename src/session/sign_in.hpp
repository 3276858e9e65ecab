#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "session/mode.hpp"

// The interface between the lobby and a protocol that asks for passwords itself, as SSH does.
namespace mudlark {

/// The first mode of such a session. It shows nothing, and its functions are called within a turn.
class SignIn : public Mode {
 public:
  struct Attempt {
    enum class Kind : std::uint8_t {
      name_only,  ///< That is enough for a newcomer, who is asked the rest later.
      password,
      key_offer,  ///< Only asks whether the key would do.
      key,        ///< The client has proved that it holds the private half.
    };
    Kind kind;
    std::string name;
    std::string secret;  ///< The password, or the public key in base 64.
  };

  struct Verdict {
    bool is_accepted = false;
    std::string farewell;  ///< If it is not empty, there will be no more attempts.
  };
  using Answer = std::function<void(const Verdict&)>;

  /// One at a time. `answer` is called now or in a later turn, unless the session closes first.
  virtual void attempt(const Attempt& attempt, const Answer& answer) = 0;
  /// Once an attempt has been accepted and the client can be shown text: goes on to the games.
  virtual void proceed() = 0;

  void on_line(std::string_view) final {}
  Prompt prompt() const final { return {}; }
};

}  // namespace mudlark
