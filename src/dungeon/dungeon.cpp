#include "dungeon/dungeon.hpp"

#include "dungeon/modes/main_menu.hpp"
#include "dungeon/modes/playing.hpp"

namespace mudlark::dungeon {

Text Dungeon::greeting() const {
  return std::move(Text()
                       .line()
                       .line(style::place, "ORGANISED GRIME")
                       .line("Crime has gone underground. Bring a flashlight."));
}

void Dungeon::enter(Session& session, const Identity& who) {
  auto made = std::make_unique<MainMenu>(shared, session, who);
  MainMenu& menu = *made;
  session.push(std::move(made));
  const std::optional<RunKind> lost_link = shared.lost_link.get(who.name);
  shared.lost_link.erase(who.name);
  // A browser that has come back by itself goes on where it was.
  if (lost_link && !session.client().token.value_or("").empty()) return play(menu, *lost_link);
  session.send(greeting());
  menu.show_choices();
}

}  // namespace mudlark::dungeon
