#include "jar/jar.hpp"

#include "base/ranking.hpp"
#include "session/fields.hpp"
#include "session/kind.hpp"
#include "session/menu.hpp"

namespace mudlark::jar {
namespace {

using namespace document;

constexpr int most_buttons = 100;
constexpr std::size_t most_winners = 10;
constexpr Kind board{"jar.board", 1};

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
  rank_by(best, [](const Win& one) { return -one.guesses; }, most_winners);
  board.put(jar.hub.ledger, "best", {{"wins", encode<Form>(best)}});
}

/// One player, standing before a jar of their own.
struct Stall : Mode {
  Stall(Jar& its_jar, Session& its_session, Identity identity)
      : jar(its_jar), session(its_session), who(std::move(identity)) {}

  void on_line(std::string_view line) override;
  Prompt prompt() const override { return {{style::plain, "> "}}; }

  Jar& jar;
  Session& session;
  const Identity who;
  int buttons = 0;  ///< 0 until the first guess fills the jar.
  int guesses = 0;
};

void guess(Stall& stall, std::string_view typed) {
  const int number = parse_int(typed).value_or(0);
  if (number < 1 || number > most_buttons)
    return stall.session.send_line(fmt::format("Guess from 1 to {}.", most_buttons));
  if (stall.buttons == 0) stall.buttons = stall.jar.dice.between(1, most_buttons);
  ++stall.guesses;
  if (number != stall.buttons)
    return stall.session.send_line(number < stall.buttons ? "More." : "Fewer.");

  // The hub holds this line back until the record is stored.
  stall.session.send_line("Right! Mind the goldfish.", style::good);
  record(stall.jar, {stall.who.name, stall.guesses});
  stall.buttons = stall.guesses = 0;
}

void list_winners(Stall& stall, std::string_view) {
  Table table{{{"Winner"}, {"Guesses", true}}};
  for (const Win& win : wins(stall.jar))
    table.rows.push_back({win.account, std::to_string(win.guesses)});
  stall.session.page(table);
}

void quit(Stall& stall, std::string_view) { stall.jar.host.leave(stall.session, {}); }

constexpr auto menu = std::to_array<MenuEntry<Stall>>({
    {"guess", "say how many buttons there are", guess},
    {"winners", "who needed the fewest guesses", list_winners},
    {"quit", "leave", quit},
});

void Stall::on_line(std::string_view line) {
  if (obey_talk(jar.host, session, line) || obey_menu(menu, who, *this, line)) return;
  session.send(list_menu(menu, who));
}

}  // namespace

void Jar::enter(Session& session, const Identity& who) {
  session.send(greeting().add(list_menu(menu, who)));
  session.push<Stall>(*this, session, who);
}

}  // namespace mudlark::jar
