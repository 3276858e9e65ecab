#include "jar/jar.hpp"

#include "base/ranking.hpp"
#include "session/fields.hpp"
#include "session/menu.hpp"
#include "session/record_kind.hpp"

namespace mudlark::jar {
namespace {

using namespace document;

constexpr int max_buttons = 100;
constexpr std::size_t max_winners = 10;
constexpr RecordKind board{"jar.board", 1};

struct Win {
  std::string account;
  int guesses = 0;
};

struct Form {
  static void fields(Is<Win> auto& win, auto&& field) {
    field("account", win.account);
    field("guesses", win.guesses);
  }
};

std::vector<Win> wins(const Jar& jar) {
  return entries_at<Form, Win>(board.get(jar.hub.ledger, "best"), "wins");
}

void record(Jar& jar, Win win) {
  std::vector<Win> best = wins(jar);
  best.push_back(std::move(win));
  rank_by(best, [](const Win& one) { return -one.guesses; }, max_winners);
  board.put(jar.hub.ledger, "best", {{"wins", encode<Form>(best)}});
}

/// One player, standing before a jar of their own.
struct Guesser : Mode {
  Guesser(Jar& its_jar, Session& its_session, Identity identity)
      : jar(its_jar), session(its_session), who(std::move(identity)) {}

  void on_line(std::string_view line) override;
  Prompt prompt() const override { return {{style::plain, "> "}}; }

  Jar& jar;
  Session& session;
  const Identity who;
  int buttons = 0;  ///< 0 until the first guess fills the jar.
  int guesses = 0;
};

void guess(Guesser& guesser, std::string_view typed) {
  const int number = parse_int(typed).value_or(0);
  if (number < 1 || number > max_buttons)
    return guesser.session.send_line(fmt::format("Guess from 1 to {}.", max_buttons));
  if (guesser.buttons == 0) guesser.buttons = guesser.jar.dice.between(1, max_buttons);
  ++guesser.guesses;
  if (number != guesser.buttons)
    return guesser.session.send_line(number < guesser.buttons ? "More." : "Fewer.");

  // The hub holds this line back until the record is stored.
  guesser.session.send_line("Right! Mind the goldfish.", style::good);
  record(guesser.jar, {guesser.who.name, guesser.guesses});
  guesser.buttons = guesser.guesses = 0;
}

void list_winners(Guesser& guesser, std::string_view) {
  Table table{{{"Winner"}, {"Guesses", true}}};
  for (const Win& win : wins(guesser.jar))
    table.rows.push_back({win.account, std::to_string(win.guesses)});
  guesser.session.page(table);
}

void quit(Guesser& guesser, std::string_view) { guesser.jar.host.leave(guesser.session, {}); }

constexpr auto menu = std::to_array<MenuEntry<Guesser>>({
    {.word = "guess", .summary = "say how many buttons there are", .run = guess},
    {.word = "winners", .summary = "who needed the fewest guesses", .run = list_winners},
    {.word = "quit", .summary = "leave", .run = quit},
});

void Guesser::on_line(std::string_view line) {
  if (jar.host.run_command(session, line, HostCommands::all)) return;
  if (!run_menu_command(menu, who, *this, line)) session.send(list_menu(menu, who));
}

}  // namespace

void Jar::enter(Session& session, const Identity& who) {
  session.send(greeting().add(list_menu(menu, who)));
  session.push<Guesser>(*this, session, who);
}

}  // namespace mudlark::jar
