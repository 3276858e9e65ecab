#pragma once

#include <map>

#include <boost/json/value.hpp>

#include "realm/ticks/resets.hpp"

// What `simulate` learns by watching each command, as text and as JSON.
namespace mudlark::tools {

/// How often each command that loads something did so.
class LoadOdds {
 public:
  explicit LoadOdds(const circle::Lib& lib) : lib_(lib) {}

  void begin_run() { ++runs_; }
  void watch(const realm::ResetStep& step);

  std::string text() const;
  boost::json::array json() const;

 private:
  struct Tally {
    int runs = 0;  ///< In which it loaded at least once.
    int last_run = 0;
  };
  struct Load {
    SourceLocation location;
    circle::VnumRef what;
    double odds;
  };

  std::vector<Load> loads() const;

  const circle::Lib& lib_;
  std::map<const circle::ResetCommand*, Tally> tallies_;
  int runs_ = 0;
};

/// Why commands did not work. It must be shown each of those, in order.
class ResetReasons {
 public:
  /// Empty if it did work.
  std::string why_not(const realm::World& world, const realm::ResetStep& step);

 private:
  std::map<const circle::ResetCommand*, std::string> failures_;
};

/// Why each command for one mob or object did or did not load it.
class Explanation {
 public:
  /// Throws Failure unless `subject` is "mob:VNUM" or "object:VNUM".
  explicit Explanation(std::string_view subject);

  void watch(const realm::World& world, const circle::ZoneRecord& zone, int reset,
             const realm::ResetStep& step);

  std::string text() const;
  boost::json::array json() const;

 private:
  struct Line {
    SourceLocation location;
    int reset;
    bool loaded;
    std::string reason;
  };

  circle::VnumRef::Kind kind_;
  circle::Vnum vnum_;

  ResetReasons reasons_;
  std::vector<Line> lines_;
};

}  // namespace mudlark::tools
