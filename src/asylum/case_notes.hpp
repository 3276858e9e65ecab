#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "asylum/rules.hpp"

// CASE.n: all that is known of the player of record n, and has no field in PLAYERS.DAT.
namespace mudlark::asylum {

/// A fight that is under way. It holds all that is needed to go on with it at another call.
struct Bout {
  enum class Kind : std::uint8_t { shadow, assessment, director, raid };

  Kind kind = Kind::shadow;
  std::optional<lunatix::Date> begun;
  std::string name;  ///< These three are as in `Content::Foe`.
  std::string attack;
  std::string defeat;
  Fighter foe{};
  int foe_at_first = 0;  ///< Its hit points.
  int own_health = 0;    ///< So that a night does not heal the player in mid-fight.
  int reward = 0;        ///< For a shadow, as a percentage of the level's.
  std::string victim;    ///< An alias, for a raid.
};

struct CaseNotes {
  std::optional<lunatix::Date> admitted;  ///< Forgotten at the first raid that they make.
  std::optional<lunatix::Date> last_shift;
  int streak = 0;  ///< Closet fights won since the last first aid, retreat or night.
  int events_seen = 0;
  int chapters_read = 0;
  int sly_choices = 0;  ///< In those chapters.
  std::optional<Bout> bout;
  std::vector<std::string> unread;  ///< Lines that made no sense.

  /// A newcomer cannot be raided, or die in the closet.
  bool is_newcomer(lunatix::Date today) const {
    return admitted && today < *admitted + std::chrono::days(newcomer_days);
  }
};

/// An empty file is a player of whom nothing is known.
CaseNotes read_case_notes(std::string_view file);
std::string write_case_notes(const CaseNotes& notes);

}  // namespace mudlark::asylum
