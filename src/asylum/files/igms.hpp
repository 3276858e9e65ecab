#pragma once

#include "asylum/files/game_folder.hpp"
#include "formats/lunatix/lists.hpp"

// IGM.DAT. Editing it keeps every other line. All of these throw Failure.
namespace mudlark::asylum {

std::vector<lunatix::Igm> installed_igms(GameFolder& game);
/// Adds an IGM, or changes the command of the one that has this title.
void install_igm(GameFolder& game, const std::string& title, const std::string& command);
void uninstall_igm(GameFolder& game, std::string_view title);

/// The program and arguments of an IGM's command.
struct Invocation {
  Path program;
  std::vector<std::string> arguments;
  bool is_dos = false;
};
Invocation invocation_of(const GameFolder& game, std::string_view command);

}  // namespace mudlark::asylum
