#include "app/cli/manual.hpp"

#include <map>

#include <fmt/core.h>

#include "app/cli/help.hpp"
#include "base/version.hpp"

namespace mudlark::app::cli {
namespace {

constexpr std::string_view ending = R"(.SH SIGNALS
These are for \fBmudlark serve\fR.
.TP
.BR SIGTERM ", " SIGINT
Saves, says goodbye and stops.
.TP
.B SIGHUP
Rereads the TLS certificate, and reloads the world.
.TP
.B SIGUSR2
Restarts into the installed program and settings, keeping players connected.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is set, reports have no colour.
.SH FILES
.TP
.I /etc/mudlark/server.toml
The settings of mudlark.service.
.TP
.I /var/lib/mudlark/data
Its accounts and characters.
.TP
.IR ../share/mudlark ", " ../share/mudlark\-web
Beside the program's own folder: the starter world, the games' data and the web client.
.SH SEE ALSO
The whole manual starts at
.IR /usr/share/doc/mudlark/README.md ,
or under
.I /usr/local
if Mudlark was built from source.
)";

/// One line of text, which roff will not take for a request or reshape.
std::string plain(std::string_view text) {
  static const std::map<char, std::string_view> escapes{{'\\', R"(\e)"},   {'-', R"(\-)"},
                                                        {'\'', R"(\(aq)"}, {'`', R"(\(ga)"},
                                                        {'"', R"(\(dq)"},  {'~', R"(\(ti)"}};
  std::string line = R"(\&)";
  for (const char letter : text)
    line += escapes.contains(letter) ? escapes.at(letter) : std::string_view(&letter, 1);
  return line + "\n";
}

std::string entry(std::string_view term, std::string_view meaning) {
  return ".TP\n.B " + plain(term) + plain(meaning);
}

std::string body(const Command& command) {
  std::string text;
  for (std::string_view rest = command.details; !rest.empty();) {
    const std::string_view line = take_line(rest);
    text += (line.starts_with(' ') ? ".br\n" : ".PP\n") + plain(line);
  }
  for (const Argument& argument : command.arguments)
    text += entry(spelling(argument), argument.help);
  if (!command.faulty.empty())
    text += ".PP\n" + plain("The exit status is 1 if " + command.faulty + ".");
  if (!command.examples.empty()) text += ".PP\nFor example:\n.RS 2\n";
  for (const Example& example : command.examples) text += entry(example.line, example.purpose);
  return command.examples.empty() ? text : text + ".RE\n";
}

std::string commands_of(const Command& group, const std::string& title) {
  std::string text;
  for (const Command& command : group.commands) {
    const std::string own = title + " " + command.name;
    text += command.run
                ? ".SS " + plain(usage(command, own)) + plain(command.summary + ".") + body(command)
                : commands_of(command, own);
  }
  return text;
}

}  // namespace

std::string manual(const Command& program) {
  std::string page = fmt::format(".TH MUDLARK 1 \"\" \"Mudlark {}\"\n.nh\n.ad l\n", version());
  page += fmt::format(".SH NAME\n{} \\- {}\n", program.name, lowered(program.summary));
  page += ".SH SYNOPSIS\n.B " + plain(usage(program, program.name));
  page += ".SH DESCRIPTION\n" + body(program);
  page += ".SH COMMANDS\n" + commands_of(program, program.name);
  page += ".SH EXIT STATUS\n" + entry("0", when_fine) + entry("1", "as given for each command") +
          entry("2", when_unusable);
  return page.append(ending);
}

}  // namespace mudlark::app::cli
