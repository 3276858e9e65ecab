#include "dungeon/input/pending_choices.hpp"

#include "base/ranking.hpp"
#include "dungeon/effects/gear_effects.hpp"
#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/input/prompts.hpp"
#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {
namespace {

Dialogue identifying(const Run& run) {
  Dialogue menu{.title = "Identify what?"};
  for (const Slot slot : enumerators<Slot, slot_count>()) {
    const std::optional<Item>& item = run.hero.worn[slot];
    if (!item || knows_fully(run, *item)) continue;
    menu.offer(name_of(run, *item), "in use", [slot](Run& chosen) {
      identify(chosen, *chosen.hero.worn[slot]);
      chosen.say("It is {}.", name_of(chosen, *chosen.hero.worn[slot]));
    });
  }
  for (std::size_t i = 0; i < run.hero.pack.size(); ++i) {
    if (knows_fully(run, run.hero.pack[i])) continue;
    menu.offer(name_of(run, run.hero.pack[i]), "", [i](Run& chosen) {
      std::vector<Item>& pack = chosen.hero.pack;
      Item item = take_from(pack, i, pack[i].number);
      identify(chosen, item);
      chosen.say("You have {}.", name_of(chosen, item));
      add_to(chosen, pack, std::move(item));
    });
  }
  return menu;
}

Dialogue recharging(const Run& run, int strength) {
  return pack_menu(
      run, "Recharge what?", &Item::is_charged,
      [strength](Run& chosen, std::size_t position) { recharge(chosen, position, strength); });
}

/// Those that have been beaten, or with `or_seen` that are in view. The deepest come first.
std::vector<const Species*> known_species(const Run& run, bool or_seen) {
  std::vector<const Species*> known;
  for (const Species& species : run.data->species) {
    const bool is_seen =
        or_seen && std::ranges::any_of(run.level.monsters, [&](const Monster& one) {
          return one.is_seen && one.species == &species;
        });
    if (!species.habits.has(Habit::boss) && (is_seen || run.kills.contains(species.name)))
      known.push_back(&species);
  }
  rank_by(known, &Species::level);
  return known;
}

Dialogue erasing(const Run& run) {
  Dialogue menu{.title = "Delete every monster with which glyph?"};
  for (const Species* species : known_species(run, true)) {
    const char glyph = species->glyph;
    if (std::ranges::find(menu.choices, glyph, &Choice::key) == menu.choices.end())
      menu.choices.push_back({glyph, "such as " + species->a(), "", [glyph](Run& chosen) {
                                if (!erase_all(chosen, glyph)) chosen.say("No records match.");
                              }});
  }
  return menu;
}

Dialogue recruiting(const Run& run) {
  Dialogue menu{.title = "Call on which of those you have beaten?"};
  for (const Species* species : known_species(run, false))
    menu.offer(species->name, fmt::format("level {}", species->level),
               [species](Run& chosen) { call_ally(chosen, *species); });
  return menu;
}

Dialogue question_of(const Run& run, PendingChoice pending) {
  switch (pending) {
    case PendingChoice::identify:
      return identifying(run);
    case PendingChoice::recharge:
      return recharging(run, 40);
    case PendingChoice::strong_recharge:
      return recharging(run, 120);
    case PendingChoice::genocide:
      return erasing(run);
    case PendingChoice::ally:
      return recruiting(run);
  }
  return {};
}

void drop_pending_choice(Run& run) { run.pending_choices.erase(run.pending_choices.begin()); }

}  // namespace

void ask_pending_choice(Run& run) {
  while (!run.pending_choices.empty() && run.dialogues.empty() && !run.is_over()) {
    Dialogue menu = question_of(run, run.pending_choices.front());
    menu.on_escape = drop_pending_choice;
    for (Choice& choice : menu.choices) {
      choice.act = [act = choice.act](Run& chosen) {
        drop_pending_choice(chosen);
        act(chosen);
      };
    }
    if (menu.choices.empty()) drop_pending_choice(run);
    ask_or_assume(run, std::move(menu), "It finds nothing to work on.");
  }
}

}  // namespace mudlark::dungeon
