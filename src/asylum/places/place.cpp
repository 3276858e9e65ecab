#include "asylum/places/place.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::size_t menu_column = 38;

bool is_spent(const MenuOption& choice, const Player& player) {
  return choice.once_a_day && player.*choice.once_a_day;
}

std::string label_of(const MenuOption& choice, Visit& visit) {
  if (is_spent(choice, visit.me)) return fmt::format("`8{} (done)", choice.label);
  if (choice.is_waiting && choice.is_waiting(visit)) return fmt::format("{} `#(new)", choice.label);
  return std::string(choice.label);
}

void show_menu(Visit& visit, const Menu& menu) {
  std::vector<std::string> rows;
  for (const MenuOption& choice : menu.choices)
    rows.push_back(menu_row(choice.key, label_of(choice, visit)));
  rows.push_back(menu_row('Q', menu.way_out));

  const std::size_t down = visit.screen.is_wide() ? (rows.size() + 1) / 2 : rows.size();
  visit.screen.gap();
  for (std::size_t i = 0; i < down; ++i) {
    const bool paired = i + down < rows.size();
    visit.screen.row(paired ? padded(rows[i], menu_column) + rows[i + down] : rows[i]);
  }
}

void show_status(Visit& visit) {
  const Player& me = visit.me;
  const bool has_mail = exists(PlayerRecords(visit.game).mailbox(visit.number));
  visit.screen.tell("`3Health {}{}`3/{}  Bucks `%{}  `3Fights `%{}  `3{} `%{}{}",
                    3 * me.hit_points < level(me).hit_points ? "`@" : "`%", me.hit_points,
                    level(me).hit_points, with_commas(me.money), me.closet_fights,
                    visit.screen.is_wide() ? "Minutes" : "Mins",
                    (visit.screen.time_left() + 59s) / 1min, has_mail ? "  `#You have mail" : "");
}

}  // namespace

void show_place(const DoorContext& context, std::string_view key, std::string_view name) {
  const Content::PlaceText& place = context.content.places.find(key)->second;
  context.screen.heading(name);
  context.screen.picture(place.art);
  context.screen.say("{}", context.dice.pick(place.descriptions));
}

void run_menu(Visit& visit, const Menu& menu) {
  std::string keys;
  for (const MenuOption& choice : menu.choices) keys += choice.key;
  keys += "Q?";
  const std::string prompt = fmt::format("{} `8[`${}`8]", menu.name, keys);

  while (!visit.is_leaving) {
    if (visit.screen.title() != menu.name) {
      show_place(visit, menu.key, menu.name);
      show_menu(visit, menu);
    }
    show_status(visit);
    const char key = visit.screen.choose(prompt, keys, '?');
    if (key == 'Q') return;
    const auto choice = std::ranges::find(menu.choices, key, &MenuOption::key);
    if (choice == menu.choices.end()) {
      show_menu(visit, menu);
    } else if (is_spent(*choice, visit.me)) {
      visit.screen.tell("That is limited to one per resident per day. There is a rota.");
    } else {
      choice->run(visit);
    }
  }
}

std::vector<NumberedPlayer> other_residents(Visit& visit) {
  std::vector<NumberedPlayer> all = PlayerRecords(visit.game).residents();
  std::erase_if(all, [&](const NumberedPlayer& one) { return one.number == visit.number; });
  return all;
}

std::optional<NumberedPlayer> pick_resident(Visit& visit, const std::vector<NumberedPlayer>& others,
                                            std::string_view question) {
  std::vector<std::string> rows;
  rows.reserve(others.size());
  for (const auto& [number, player] : others) {
    rows.push_back(fmt::format(" `${:>3}  {} `3level {}", number,
                               padded(named(player), lunatix::alias_bytes), player.level));
  }
  visit.screen.gap();
  visit.screen.page(rows);
  visit.screen.gap();
  const std::string answer = lowered(visit.screen.ask(question));
  if (answer.empty()) return std::nullopt;

  std::vector<NumberedPlayer> near;
  for (const NumberedPlayer& one : others) {
    const std::string alias = lowered(lunatix::uncoloured(one.player.alias));
    if (parse_int(answer) == one.number || alias == answer) return one;
    if (alias.find(answer) != std::string::npos) near.push_back(one);
  }
  if (near.size() == 1) return near[0];
  visit.screen.tell("{}", near.empty() ? "There is nobody like that on the list."
                                       : "That could be several people. Try the number.");
  return std::nullopt;
}

}  // namespace mudlark::asylum
