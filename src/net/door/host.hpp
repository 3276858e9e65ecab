#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "net/door/options.hpp"
#include "net/server.hpp"

namespace mudlark::net::door {

/// A game that is another program, hosted as a BBS would: each caller gets a node, a drop file and
/// a process, whose bytes pass to and from them until one side ends or the time is up.
class Door : public Game {
 public:
  /// Drop files are written under `drop_folder`. The folder above that is made private.
  Door(Options options, const std::filesystem::path& drop_folder, Server& server, Hub& hub,
       Host& lobby);

  std::string_view key() const override { return options_.key; }
  std::string name() const override { return options_.name; }
  std::string_view pitch() const override { return options_.pitch; }
  Text greeting() const override;
  /// The screen is the door's, and nothing else may write on it.
  bool hear(Session&, const Talk&) override { return false; }
  void enter(Session& session, const Identity& who) override;

 private:
  class Call;
  class Inside;

  std::optional<int> free_node() const;

  Options options_;
  std::filesystem::path drop_folder_;
  Server& server_;
  Hub& hub_;
  Host& lobby_;
  std::map<int, std::shared_ptr<Call>> calls_;  ///< By node, for as long as the process lasts.
};

}  // namespace mudlark::net::door
