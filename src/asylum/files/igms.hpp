#pragma once

#include "asylum/files/home.hpp"
#include "formats/lunatix/lists.hpp"

// IGM.DAT. Editing it keeps every other line. All of these throw Failure.
namespace mudlark::asylum {

std::vector<lunatix::Igm> installed_igms(Home& home);
/// Adds an IGM, or changes the command of the one that has this title.
void install_igm(Home& home, const std::string& title, const std::string& command);
void uninstall_igm(Home& home, std::string_view title);

/// The program and arguments of an IGM's command.
struct Invocation {
  Path program;
  std::vector<std::string> arguments;
  bool is_dos = false;
};
Invocation invocation_of(const Home& home, std::string_view command);

}  // namespace mudlark::asylum
