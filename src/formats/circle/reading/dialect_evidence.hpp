#pragma once

#include <optional>

#include "base/diagnostics.hpp"
#include "formats/circle/constants.hpp"

// Works out which server a world was written for. No one record says, so the readers gather
// evidence, which is weighed once every file has been read.
namespace mudlark::circle {

/// Four-word affects are numbered from 0 in some games and from 1 in others. A few affects are far
/// commoner than their neighbours in any world, so the bits in use show which.
class AffectVotes {
 public:
  void add(std::uint32_t bits, SourceLocation location);

  /// The first record that has any.
  std::optional<SourceLocation> first() const { return first_; }
  /// The numbering that more of them fit.
  std::optional<Dialect> leaning() const;
  /// The same, if the majority is too large to be chance.
  std::optional<Dialect> verdict() const;

 private:
  std::optional<SourceLocation> first_;
  int circle_ = 0;
  int tba_ = 0;
};

/// The long form writes each set of flags as four words. tbaMUD uses it, and so do some forks of
/// CircleMUD, with other meanings. This says which meanings apply, if the settings do not.
struct LongForm {
  /// It is the work of a Circle fork, so nothing in it has a meaning that tbaMUD added.
  bool in_fork = false;
  Dialect affects = Dialect::tba;

  bool operator==(const LongForm&) const = default;
};

struct DialectEvidence {
  int long_rooms = 0;
  int tba_objects = 0;   ///< With 13 fields on the type line.
  int fork_objects = 0;  ///< With 6 or 9.
  bool has_tba_zone = false;
  /// By the dialect that was chosen for their files.
  AffectVotes affects_as_circle;
  AffectVotes affects_as_tba;
  AffectVotes affects_unchosen;

  bool has_darkover_file = false;
  std::optional<SourceLocation>
      diku_ending;  ///< The first `#vnum` and `$~` that end a file of rooms.
  std::optional<SourceLocation> after_220;  ///< The first thing that CircleMUD 2.20 could not read.

  void note_after_220(SourceLocation location) {
    if (!after_220) after_220 = location;
  }
  LongForm long_form() const;
  /// Says where affects may have been given the wrong numbering.
  void report_affects(Diagnostics& diagnostics) const;
  /// Says if the world looks like CircleMUD 2.20's and is not read so, or the other way about.
  void report_220(std::optional<Dialect> chosen, Diagnostics& diagnostics) const;

 private:
  /// Whose long form the objects and zones have, if they show it.
  std::optional<Dialect> layout() const;
};

}  // namespace mudlark::circle
