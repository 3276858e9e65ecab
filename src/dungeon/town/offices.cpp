#include "dungeon/town/offices.hpp"

#include "dungeon/hero/health.hpp"
#include "dungeon/town/apartment.hpp"
#include "dungeon/town/bank.hpp"
#include "dungeon/town/clock.hpp"
#include "dungeon/town/hotel.hpp"
#include "dungeon/town/payment.hpp"

namespace mudlark::dungeon {
namespace {

Dialogue hospital(const Run& run) {
  const Hero& hero = run.hero;
  Dialogue menu = shop_menu(run, "The hospital and clinic");
  for (const Injury injury : all_injuries) {
    if (!hero.injuries.has(injury)) continue;
    const Money fee = Money{15} * hero.level;
    const Action treat = [=](Run& chosen) {
      if (!pay(chosen, fee)) return;
      chosen.hero.injuries.clear(injury);
      pass_time_indoors(chosen, turns_in_an_hour);
      chosen.say_good("Fifty minutes in a corridor and ten with a doctor see to your {}.",
                      info_of(injury).name);
    };
    // Each has a letter of its own, so that a second press pays for nothing else.
    menu.choices.push_back({menu_letters.at(ordinal(injury)),
                            fmt::format("Treat your {}", info_of(injury).name), dollars(fee),
                            treat});
  }
  if (hero.diseases > 0) {
    const Money fee = Money{10} * hero.level * hero.diseases;
    const Action inject = [fee](Run& chosen) {
      if (!pay(chosen, fee)) return;
      chosen.hero.diseases = 0;
      chosen.say_good("The needle is longer than you had hoped, but it works.");
    };
    menu.choices.push_back(
        {menu_letters.at(all_injuries.size()), "Cure what you have caught", dollars(fee), inject});
  }
  if (menu.choices.empty())
    menu.body.line("They can find nothing wrong with you, and seem let down.");
  return menu;
}

Dialogue newspaper(const Run& run) {
  Dialogue page{Dialogue::Kind::page,
                fmt::format("The {} Clarion, day {}", cities.at(run.city).name, run.day())};
  Dice editor(run.seed + run.day());
  page.body.line(style::notice, editor.pick(run.data->words("headlines"))).line();
  if (!run.news || run.news->empty()) {
    page.body.line("Nobody has done anything worth printing. The editor looks at you.");
  } else {
    std::for_each(run.news->rbegin(), run.news->rend(),
                  [&](const std::string& story) { page.body.line("* " + story); });
  }
  return page;
}

}  // namespace

Dialogue offices(const Run& run) {
  Dialogue menu = shop_menu(run, "The offices");
  menu.offer("Hotel", "meals, beds, work, the bus", [](Run& chosen) { chosen.open(hotel); });
  menu.offer("Bank", "savings and loans", visit_bank);
  menu.offer("Hospital", "injuries and disease", [](Run& chosen) { chosen.open(hospital); });
  menu.offer("News office", "who has done what", [](Run& chosen) { chosen.open(newspaper); });
  menu.offer("Apartment", "a bed and a cupboard", [](Run& chosen) { chosen.open(apartment); });
  return menu;
}

}  // namespace mudlark::dungeon
