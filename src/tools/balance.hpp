#pragma once

#include <vector>

#include <boost/json/object.hpp>

#include "formats/circle/records.hpp"
#include "tools/report.hpp"

// How each class fares against a zone's mobs. The fights are real ones, in a realm of their own.
namespace mudlark::tools {

struct BalanceOptions {
  static constexpr int fights = 10;
  static constexpr int max_rounds = 100;
  static constexpr std::size_t max_mobs = 100;
  static constexpr std::size_t max_gear = 20;

  circle::Vnum zone = 0;
  int level = 1;
  std::vector<circle::Vnum> gear;  ///< Worn and wielded, besides the kit that a class starts with.
};

/// Each fighter is new, has practised what the level allows to 75%, and casts their latest harmful
/// spell or else kicks. Throws Failure.
boost::json::object balance(const WorldSource& world, const BalanceOptions& options);

}  // namespace mudlark::tools
