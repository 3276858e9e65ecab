#include "asylum/places/place.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::size_t remarks_kept = 12;
constexpr std::size_t remark_bytes = 130;

void show_stock(Visit& visit, GearKind kind, int owned, int budget) {
  visit.screen.heading(kind == GearKind::weapon ? "Under Mrs Gannet's Counter"
                                                : "Mr Pym's Trolley");
  for (int grade = 1; grade <= top_level; ++grade) {
    const int price = price_of(kind, grade);
    const char colour = grade > owned && price <= budget ? '0' : '7';
    visit.screen.row(
        menu_row(lunatix::Gear{grade}.letter(),
                 fmt::format("`{}{:<{}}`3+{:<3}`${:>8}{}", colour, visit.item(kind, grade).name,
                             visit.screen.is_wide() ? 34 : 25, power_of(kind, grade),
                             with_commas(price), grade == owned ? "  `#yours" : "")));
  }
}

void shop(Visit& visit, GearKind kind) {
  lunatix::Gear& mine = kind == GearKind::weapon ? visit.me.weapon : visit.me.defence;
  const int trade_in = price_of(kind, mine.grade) / 2;
  show_stock(visit, kind, mine.grade, visit.me.money + trade_in);
  visit.screen.tell("You have {}, and would get {} for your {}.", bucks(visit.me.money),
                    trade_in > 0 ? bucks(trade_in) : "nothing", visit.item(kind, mine.grade).name);
  const char key = visit.screen.choose("Buy which? `8[`$A`8-`$L`8, `$Q`8]", "ABCDEFGHIJKLQ", 'Q');
  if (key == 'Q') return;

  const int grade = key - 'A' + 1;
  if (grade <= mine.grade)
    return visit.screen.tell("That would be no improvement. Have you considered management?");
  if (!visit.spend(price_of(kind, grade) - trade_in)) return;
  mine.grade = grade;
  const Content::Item& item = visit.item(kind, grade);
  visit.screen.tell("You now own the `0{}`7. {}", item.name, item.blurb);
}

void buy_weapon(Visit& visit) { shop(visit, GearKind::weapon); }

void buy_defence(Visit& visit) { shop(visit, GearKind::defence); }

void buy_advantage(Visit& visit) {
  if (visit.me.advantage)
    return visit.screen.tell("You have an unfair advantage already. Two would be a career.");
  const int price = price_of_advantage(visit.me);
  visit.screen.tell(
      "Somebody's nephew sits by the urn. For {} he will have a word, once, in any fight you like.",
      bucks(price));
  if (visit.screen.confirm("Pay him?") && visit.spend(price))
    visit.award(Content::Prize::advantage, 1);
}

Path box_of(const Visit& visit) { return visit.game.file("SUGGEST.TXT"); }

void use_suggestion_box(Visit& visit) {
  visit.screen.heading("The Suggestion Box");
  visit.screen.say("It has no bottom, so the suggestions are easy to read where they land.");
  visit.screen.gap();
  const std::vector<std::string> remarks = Transaction(visit.game).read_lines(box_of(visit));
  visit.screen.page(remarks);
  if (!visit.screen.confirm("Add one?")) return;
  visit.draft = {};
  finish_suggestion(visit);
}

constexpr auto cafeteria_choices = std::to_array<MenuOption>({
    {.key = 'W', .label = "Weapons, from Mrs Gannet", .run = buy_weapon},
    {.key = 'D', .label = "Defences, from Mr Pym", .run = buy_defence},
    {.key = 'U', .label = "An unfair advantage", .run = buy_advantage},
    {.key = 'S', .label = "The suggestion box", .run = use_suggestion_box},
    {.key = 'V', .label = "View your file", .run = show_file},
});

}  // namespace

void finish_suggestion(Visit& visit) {
  if (!visit.may_write()) return;
  const std::string remark = visit.write_line("You suggest:", remark_bytes).value_or("");
  visit.draft = {};
  if (remark.empty()) return;
  visit.save_with([&](PlayerRecords& records) {
    std::vector<std::string> lines = records.read_lines(box_of(visit));
    lines.push_back(fmt::format("{}: `2{}", named(visit.me), remark));
    while (lines.size() > remarks_kept) lines.erase(lines.begin());
    records.replace(box_of(visit), basic::write_lines(lines));
  });
  visit.screen.tell("Your suggestion is important to us. It lands on the others.");
}

void enter_cafeteria(Visit& visit) {
  run_menu(visit, {"cafeteria", "The Cafeteria", cafeteria_choices});
}

}  // namespace mudlark::asylum
