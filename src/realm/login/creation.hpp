#pragma once

#include <optional>

#include "realm/login/logins.hpp"

// Character creation.
namespace mudlark::realm {

/// Asks a new player the two things that the dice do not decide.
class Creation : public Mode {
 public:
  Creation(Logins& logins, Session& session, std::string name);

  void on_line(std::string_view line) override;
  Prompt prompt() const override;

 private:
  Logins& logins_;
  Session& session_;
  std::string name_;
  std::optional<Sex> sex_;
};

}  // namespace mudlark::realm
