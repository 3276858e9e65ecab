#pragma once

#include <optional>

#include "realm/login/logins.hpp"

// Character creation.
namespace mudlark::realm {

/// Asks a new player what the dice do not decide. A race is given with the class, so that a client
/// which answers two questions can make a character in any world.
class Creation : public Mode {
 public:
  Creation(Logins& logins, Session& session, std::string name);

  void on_line(std::string_view line) override;
  Prompt prompt() const override;

 private:
  void offer_choices() const;
  void choose_class(std::string_view line);

  Logins& logins_;
  Session& session_;
  std::string name_;
  std::optional<Sex> sex_;
  std::string race_;  ///< An id, since the ruleset may be reloaded meanwhile.
};

}  // namespace mudlark::realm
