#include "dungeon/input/prompts.hpp"

#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {

void ask_or_assume(Run& run, Dialogue menu, std::string_view refusal) {
  if (menu.choices.empty()) return run.say("{}", refusal);
  if (menu.choices.size() == 1 && !run.must_ask) return menu.choices.front().act(run);
  run.ask(std::move(menu));
}

Dialogue pack_menu(const Run& run, std::string title, const ItemTest& test, const WithItem& then) {
  Dialogue menu{.title = std::move(title)};
  for (std::size_t i = 0; i < run.hero.pack.size(); ++i) {
    const Item& item = run.hero.pack[i];
    const int weight = item.weight * item.number;
    if (test(item))
      menu.choices.push_back({menu_letters.at(i), name_of(run, item),
                              fmt::format("{}.{} lb", weight / 10, weight % 10),
                              [=](Run& chosen) { then(chosen, i); }});
  }
  return menu;
}

void ask_direction(Run& run, std::string question, WithWay then) {
  run.ask(
      {.kind = Dialogue::Kind::direction, .title = std::move(question), .aim = std::move(then)});
}

}  // namespace mudlark::dungeon
