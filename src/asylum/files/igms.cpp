#include "asylum/files/igms.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "asylum/files/transaction.hpp"
#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

using lunatix::Igm;

constexpr std::string_view list_name = "IGM.DAT";
constexpr std::array<std::string_view, 3> dos_extensions{".exe", ".com", ".bat"};

std::vector<Igm> checked_igms(const Path& file, const std::vector<std::string>& lines) {
  std::vector<Igm> igms = lunatix::read_igms(lines);
  if (!igms.empty() && igms.back().command.empty()) {
    throw Failure(fmt::format("{}: the title on line {} has no command after it", file.string(),
                              igms.back().title_line + 1));
  }
  return igms;
}

auto titled(std::string_view title) {
  return [title](const Igm& igm) { return lunatix::same_name(igm.title, title); };
}

void check_line(std::string_view what, std::string_view line) {
  if (trim(line).empty() || trim(line).starts_with(';') ||
      std::ranges::any_of(line, cp437::is_control))
    throw Failure(fmt::format("an IGM's {} must be one line, not starting with a semicolon", what));
}

}  // namespace

std::vector<Igm> installed_igms(GameFolder& game) {
  const Path file = game.file(list_name);
  return checked_igms(file, Transaction(game).read_lines(file));
}

void install_igm(GameFolder& game, const std::string& title, const std::string& command) {
  check_line("title", title);
  check_line("command", command);
  Transaction files(game);
  const Path file = game.file(list_name);
  std::vector<std::string> lines = files.read_lines(file);
  const std::vector<Igm> igms = checked_igms(file, lines);
  if (const auto old = std::ranges::find_if(igms, titled(title)); old != igms.end()) {
    lines[old->title_line] = title;
    lines[old->command_line] = command;
    files.replace(file, basic::write_lines(lines));
  } else if (igms.size() < lunatix::max_igms) {
    files.append(file, {title, command});
  } else {
    throw Failure(fmt::format("the elevator has room for only {} IGMs", lunatix::max_igms));
  }
  files.commit();
}

void uninstall_igm(GameFolder& game, std::string_view title) {
  Transaction files(game);
  const Path file = game.file(list_name);
  std::vector<std::string> lines = files.read_lines(file);
  const std::vector<Igm> igms = checked_igms(file, lines);
  const auto igm = std::ranges::find_if(igms, titled(title));
  if (igm == igms.end()) {
    throw Failure(fmt::format("no IGM is called {}; to see them: mudlark door igm list {}",
                              cp437::to_utf8(title), game.folder.string()));
  }
  for (const std::size_t line : {igm->command_line, igm->title_line})
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(line));
  files.replace(file, basic::write_lines(lines));
  files.commit();
}

Invocation invocation_of(const GameFolder& game, std::string_view command) {
  const std::vector<std::string> words = lunatix::split_command(command);
  Path program = game.drive.resolve(words.at(0), game.master());
  // DOS lets a command leave off its extension.
  for (const std::string_view extension : dos_extensions) {
    if (!is_regular_file(program))
      program = game.drive.resolve(words[0] + std::string(extension), game.master());
  }
  if (!is_regular_file(program)) {
    if (words[0].find_first_of("/\\") != std::string::npos) {
      throw Failure("there is no program " + game.drive.resolve(words[0], game.master()).string());
    }
    program = words[0];  // To be found on the PATH.
  }
  return {program,
          {words.begin() + 1, words.end()},
          position_of(program.extension().native(), dos_extensions).has_value()};
}

}  // namespace mudlark::asylum
