#pragma once

#include <functional>
#include <variant>

#include <gmock/gmock.h>

#include "asylum/asylum.hpp"
#include "support/paths.hpp"

// A fixture that plays the asylum from a script of typed lines.
namespace mudlark::test {

/// A line to type, or something that happens while the game waits for one.
using Step = std::variant<std::string, std::function<void()>>;

/// A new game on disk, and callers who play it within this process, on a clock of the test's.
class Clinic : public testing::Test {
 protected:
  Clinic();

  /// Adds a player, known to the BBS by their alias, who has played today.
  int enrol(const std::string& alias, const std::function<void(asylum::Player&)>& change = {});
  asylum::Player player(int number) const;
  asylum::CaseNotes notes(int number) const;
  /// Moves `today` on to the first day that has this perk.
  void skip_to(asylum::Content::Perk perk);
  std::string file(std::string_view name) const { return read_file(folder / name); }

  /// Hangs up after the last step. Returns what was shown, with no colours, and with single spaces
  /// for all spaces and line ends.
  std::string call(const std::string& name, const std::vector<Step>& steps);
  std::string call_as(const drop::Caller& caller, const std::vector<Step>& steps);
  /// Strikes until the fight is over, or walks away from an event.
  static constexpr const char* fight_on = "(fight)";

  static const asylum::Content& content();

  TempFolder folder;
  asylum::Date today = std::chrono::year(2026) / 3 / 1;
  std::uint64_t seed = 1;
  bool is_muted = false;
  bool types_lines = true;
  std::optional<asylum::Content> own_content;  ///< In place of the game's.
  std::vector<std::string> logged;
};

/// So that they win any fight.
void make_mighty(asylum::Player& player);
std::string without_ansi(std::string_view bytes);

}  // namespace mudlark::test
