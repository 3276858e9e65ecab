#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "net/door/door_settings.hpp"
#include "net/server.hpp"

// Offers an external door program as one of the server's games.
namespace mudlark::net::door {

/// A game that is another program, hosted as a BBS would: each caller gets a node, a drop file and
/// a process, whose bytes pass to and from them until one side ends or the time is up.
class DoorGame : public Game {
 public:
  /// Drop files are written under `drop_folder`. The folder above that is made private.
  DoorGame(DoorSettings settings, const std::filesystem::path& drop_folder, Server& server,
           Hub& hub, Host& lobby);

  std::string_view key() const override { return settings_.key; }
  std::string name() const override { return settings_.name; }
  std::string_view pitch() const override { return settings_.pitch; }
  Text greeting() const override;
  /// Only if its command tells it of a mute.
  bool holds_the_muted() const override;
  void on_standing_changed(const Standing& before, const Standing& now) override;
  void enter(Session& session, const Identity& who) override;

 private:
  class RunningDoor;
  class LineMode;

  std::optional<int> free_node() const;
  std::filesystem::path folder_of(int node) const;
  /// Once a call has ended: gives other players the news that the door left for them.
  void pass_on_notices(int node);

  DoorSettings settings_;
  std::filesystem::path drop_folder_;
  Server& server_;
  Hub& hub_;
  Host& lobby_;
  std::map<int, std::shared_ptr<RunningDoor>>
      running_doors_;  ///< By node, for as long as the process lasts.
};

}  // namespace mudlark::net::door
