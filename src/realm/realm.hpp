#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "realm/keeping/archive.hpp"
#include "realm/state/houses.hpp"
#include "realm/state/lexicon.hpp"
#include "realm/state/scripts.hpp"
#include "realm/state/setting.hpp"
#include "realm/world/calendar.hpp"
#include "realm/world/world.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

namespace mudlark::realm {

/// The MUD. It holds the state; the rules are functions over it, in the folders beside this file.
class Realm : public Game {
 public:
  /// Restores what was stored, resets every zone and starts the clocks.
  Realm(Hub& running_in, Host& lobby, Worker& reads_files, std::unique_ptr<Setting> loaded,
        std::uint64_t seed);

  std::string_view key() const override { return "realm"; }
  std::string name() const override;
  std::string_view pitch() const override { return "a world to explore, alone or in company"; }
  bool hear(Session& listener, const Talk& talk) override;
  bool conceals(const std::string& account) const override;
  bool silences(const std::string& account) const override;
  Text greeting() const override;
  MsspVariables listing() const override;
  void enter(Session& session, const Identity& who) override;

  const Lib& lib() const { return world.lib(); }
  /// Whether tbaMUD's rules hold, where they differ from CircleMUD's.
  bool is_tba() const { return lib().dialect == Dialect::tba; }
  const Rules& rules() const { return lib().settings.rules; }
  Instant now() const { return hub.timers.now(); }
  Date date() const { return Date::after(now() - epoch); }

  /// Logs something, and tells the staff of that level or more who are listening.
  void notify_staff(int min_level, std::string_view news);

  Hub& hub;
  Host& host;
  Worker& reader;
  std::unique_ptr<Setting> setting;
  Dice dice;
  World world;
  Lexicon lexicon;
  Archive archive;
  Houses houses;
  Scripts scripts;

  Instant epoch = stock_epoch;
  Instant started;
  Weather weather;
  Roster<Character> fighters;  ///< It may still list some who have stopped.
  std::map<Vnum, Coins> shop_banks;
  int min_level_admitted = 0;
  bool track_through_doors = true;
  int command_depth = 0;
  bool reloading = false;
};

}  // namespace mudlark::realm
