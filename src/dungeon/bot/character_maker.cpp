#include "dungeon/bot/character_maker.hpp"

#include "base/strings.hpp"

namespace mudlark::dungeon {
namespace {

/// Stats are bought up to the values at which they pay off, and the rest goes on melee.
char purchase_from(const SeenMenu& menu, int points) {
  constexpr int kept_for_melee = 10;
  constexpr auto targets = std::to_array<std::pair<std::string_view, int>>({
      {"Dexterity", 20},
      {"Strength", 13},
      {"Constitution", 16},
      {"Strength", 16},
      {"Constitution", 18},
      {"Strength", 18},
      {"Constitution", 20},
      {"Strength", 20},
      {"Strength", 25},
      {"Constitution", 25},
  });
  for (const auto& [stat, target] : targets) {
    const SeenChoice* choice = menu.find(stat);
    const int lacking = target - parse_int(choice->label.substr(stat.size() + 1)).value_or(target);
    if (lacking > 0 && 10 * lacking <= points - kept_for_melee) return choice->key;
  }
  return menu.find(points > 0 ? "Melee" : "Done")->key;
}

}  // namespace

std::optional<char> CharacterMaker::choose(const SeenMenu& menu) {
  if (menu.find("Spend them for me")) {
    const std::optional<Tval> book = class_table[class_].book;
    if (sales_left_-- > 0)
      return to_upper(menu.find(book == Tval::tech_manual ? "Wisdom" : "Intelligence")->key);
    std::string_view title = menu.title;
    return purchase_from(menu, parse_int(take_word(title)).value_or(0));
  }
  // Whatever the class, it does best with an Alien's body and eyes.
  for (const std::string_view label :
       std::to_array<std::string_view>({"Alien", "Female", class_table[class_].origin.name})) {
    const SeenChoice* choice = menu.find(label);
    if (choice && choice->label == label) return choice->key;
  }
  return std::nullopt;
}

}  // namespace mudlark::dungeon
