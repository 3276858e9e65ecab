#include "dungeon/keys/handling.hpp"

#include "base/strings.hpp"
#include "dungeon/combat/melee.hpp"
#include "dungeon/combat/shooting.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/items/pack.hpp"
#include "dungeon/items/using.hpp"
#include "dungeon/keys/asking.hpp"
#include "dungeon/rules/skill_use.hpp"
#include "dungeon/rules/skills.hpp"
#include "dungeon/rules/turn.hpp"
#include "dungeon/view/describing.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Per<Slot, std::string_view, slot_count> slot_names{
    {"weapon", "head", "neck", "body", "shield", "hands", "right hand", "left hand", "feet",
     "cloak", "light", "spare weapon", "computer"}};

void spend_turn_if(Run& run, bool acted) {
  if (acted) spend_turn(run);
}

void swallow(Run& run, std::size_t position) {
  consume(run, position);
  spend_turn(run);
}

void load_disk(Run& run, std::size_t position) {
  if (!run.hero.worn[Slot::computer])
    return run.say("You need a computer in use to run a disk. The computer store has them.");
  if (!can_read(run)) return;
  run_floppy(run, position);
  spend_turn(run);
}

template <void (*Loose)(Run&, std::size_t, Point)>
void aim_and(Run& run, std::size_t position) {
  const Item& item = run.hero.pack.at(position);
  take_aim(run, item.is_charged() && Loose == discharge ? target_of(run, item) : Target::foe,
           [position](Run& aimed, Point way) {
             Loose(aimed, position, way);
             spend_turn(aimed);
           });
}

void don(Run& run, std::size_t position) {
  const Hero& hero = run.hero;
  const Slot slot = *hero.pack.at(position).slot();
  if (slot != Slot::right_ring || !hero.worn[slot])
    return spend_turn_if(run, wear(run, position, slot));
  if (!hero.worn[Slot::left_ring]) return spend_turn_if(run, wear(run, position, Slot::left_ring));
  Dialogue menu{.title = "In place of which?"};
  for (const Slot hand : {Slot::right_ring, Slot::left_ring})
    menu.offer(name_of(run, *hero.worn[hand]), std::string(slot_names[hand]),
               [=](Run& chosen) { spend_turn_if(chosen, wear(chosen, position, hand)); });
  run.ask(std::move(menu));
}

void mix_with(Run& run, std::size_t first) {
  const Item& potion = run.hero.pack.at(first);
  const auto is_another = [&](const Item& item) {
    return item.is_potion() && (&item != &potion || item.number > 1);
  };
  ask_or_assume(run,
                pack_menu(run, "Mix it with what?", is_another,
                          [first](Run& chosen, std::size_t second) {
                            mix(chosen, first, second);
                            spend_turn(chosen);
                          }),
                "It takes two potions to make a mess.");
}

void read_book(Run& run, std::size_t position) {
  const Item& book = run.hero.pack.at(position);
  if (book.tval != run.hero.calling().book) return run.say("It is not your subject.");
  Dialogue page{Dialogue::Kind::page, name_of(run, book, 1)};
  const std::span<const Effect> effects = skill_effects(book.tval);
  for (int skill = std::max(book.ac - 1, 0);
       skill < std::min<int>(book.to_ac, static_cast<int>(effects.size())); ++skill) {
    const boss::Skill& lore = skill_at(run, skill);
    if (lore.level != boss::Skill::unused)
      page.body.line(run.hero.skills.has(skill) ? style::good : style::plain,
                     fmt::format("{:<30} level {:<3} costs {:<3} {}", lore.name, lore.level,
                                 lore.cost, effects[skill].summary));
  }
  run.ask(std::move(page));
}

/// Something that can be done with some things in the pack.
struct Verb {
  char key;
  std::string_view name;
  std::string_view refusal;
  bool (*applies)(const Run&, const Item&);
  void (*act)(Run&, std::size_t position);
};

template <Tval... Wanted>
bool is_a(const Run&, const Item& item) {
  return ((item.tval == Wanted) || ...);
}
bool is_anything(const Run&, const Item&) { return true; }
bool is_wearable(const Run&, const Item& item) { return item.slot().has_value(); }
bool is_loadable(const Run& run, const Item& item) {
  return run.hero.worn[Slot::weapon] && fits(*run.hero.worn[Slot::weapon], item);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {'w', "Wear or wield", "You have nothing to wear.",        is_wearable, don},
  {'E', "Eat",           "You have nothing to eat.",         is_a<Tval::food>, swallow},
  {'q', "Drink",         "You have nothing to drink.",       is_a<Tval::potion, Tval::second_potion>, swallow},
  {'M', "Mix",           "You have no potions.",             is_a<Tval::potion, Tval::second_potion>, mix_with},
  {'r', "Run",           "You have no disks.",               is_a<Tval::floppy, Tval::second_floppy>, load_disk},
  {'a', "Aim",           "You have no ray gun.",             is_a<Tval::ray_gun>, aim_and<discharge>},
  {'z', "Use",           "You have no alien device.",        is_a<Tval::device>, aim_and<discharge>},
  {'f', "Fire",          "You have no ammunition for that.", is_loadable, aim_and<fire>},
  {'F', "Load",          "You have no batteries.",           is_a<Tval::batteries>, [](Run& run, std::size_t at) { spend_turn_if(run, load_batteries(run, at)); }},
  {'b', "Browse",        "You have no books.",               is_a<Tval::tech_manual, Tval::prayer_book, Tval::trick_manual>, read_book},
  {'v', "Throw",         "You have nothing to throw.",       is_anything, aim_and<hurl>},
  {'d', "Drop",          "You have nothing to drop.",        is_anything, [](Run& run, std::size_t at) { spend_turn_if(run, drop(run, at)); }},
});
// clang-format on

void choose_item_to(Run& run, char key) {
  const Verb& verb = *std::ranges::find(verbs, key, &Verb::key);
  ask_or_assume(run,
                pack_menu(
                    run, fmt::format("{} what?", verb.name),
                    [&](const Item& item) { return verb.applies(run, item); }, verb.act),
                verb.refusal);
}

void examine(Run& run, std::size_t position) {
  const Item& item = run.hero.pack.at(position);
  Dialogue menu{.title = capitalised(name_of(run, item)), .body = particulars(run, item)};
  for (const Verb& verb : verbs) {
    if (verb.applies(run, item))
      menu.choices.push_back({verb.key, std::string(verb.name), "",
                              [position, act = verb.act](Run& chosen) { act(chosen, position); }});
  }
  run.ask(std::move(menu));
}

Dialogue equipment_menu(const Run& run, std::string title, void (*then)(Run&, Slot)) {
  Dialogue menu{.title = std::move(title)};
  for (const Slot slot : enumerators<Slot, slot_count>()) {
    if (const std::optional<Item>& item = run.hero.worn[slot])
      menu.offer(name_of(run, *item) + (item->is_cursed() ? " {stuck}" : ""),
                 std::string(slot_names[slot]), [=](Run& chosen) { then(chosen, slot); });
  }
  return menu;
}

void doff(Run& run, Slot slot) { spend_turn_if(run, take_off(run, slot)); }

}  // namespace

void browse_pack(Run& run) {
  const Hero& hero = run.hero;
  if (hero.pack.empty()) return run.say("Your pack is empty.");
  run.ask(pack_menu(
      run,
      fmt::format("You carry {} lb, of a possible {}.", hero.load() / 10, hero.most_load() / 10),
      [](const Item&) { return true; }, examine));
}

void browse_equipment(Run& run) {
  run.ask(equipment_menu(run, "In use", [](Run& chosen, Slot slot) {
    const Item& item = *chosen.hero.worn[slot];
    Dialogue menu{.title = capitalised(name_of(chosen, item)), .body = particulars(chosen, item)};
    menu.choices.push_back({'t', "Take off", "", [slot](Run& sure) { doff(sure, slot); }});
    chosen.ask(std::move(menu));
  }));
}

void get(Run& run) {
  if (!run.level.finds.contains(run.at)) return run.say("There is nothing here.");
  spend_turn_if(run, pick_up(run, true));
}

void remove_something(Run& run) {
  ask_or_assume(run, equipment_menu(run, "Take off what?", doff),
                "You have nothing left to take off.");
}

void swap_to_spare(Run& run) {
  if (!run.hero.worn[Slot::weapon] && !run.hero.worn[Slot::spare])
    return run.say("You have only the two fists.");
  spend_turn_if(run, swap_weapons(run));
}

void drop_something(Run& run) { choose_item_to(run, 'd'); }
void put_on(Run& run) { choose_item_to(run, 'w'); }
void change_batteries(Run& run) { choose_item_to(run, 'F'); }
void eat(Run& run) { choose_item_to(run, 'E'); }
void drink(Run& run) { choose_item_to(run, 'q'); }
void mix_potions(Run& run) { choose_item_to(run, 'M'); }
void run_disk(Run& run) { choose_item_to(run, 'r'); }
void aim_ray_gun(Run& run) { choose_item_to(run, 'a'); }
void use_device(Run& run) { choose_item_to(run, 'z'); }

void fire_gun(Run& run) {
  const std::optional<Item>& weapon = run.hero.worn[Slot::weapon];
  if (!weapon || !boss::is_gun(weapon->tval)) return run.say("You are not holding a gun.");
  choose_item_to(run, 'f');
}

/// Anything can be thrown from the list of the pack. This key is for what is made for it.
void throw_something(Run& run) {
  const Dialogue missiles = pack_menu(
      run, "Throw what?",
      [](const Item& item) { return item.tval == Tval::thrown || item.tval == Tval::grenade; },
      aim_and<hurl>);
  missiles.choices.empty() ? choose_item_to(run, 'v') : ask_or_assume(run, missiles, "");
}

void choose_skill(Run& run) {
  const Hero& hero = run.hero;
  if (!hero.calling().book) return run.say("You have never been one for books.");
  if (!can_read(run)) return;
  Dialogue menu{.title = fmt::format("Use which? You have {} of {} resources.", hero.resources,
                                     hero.most_resources())};
  for (const int skill : usable_skills(run)) {
    const Effect& effect = skill_effects(*hero.calling().book)[skill];
    const Action use = [skill, target = effect.target](Run& chosen) {
      take_aim(chosen, target, [skill](Run& aimed, Point way) {
        use_skill(aimed, skill, way);
        spend_turn(aimed);
      });
    };
    const Action overspend = [use](Run& chosen) {
      Dialogue sure{.title = "That is more than you have, and will knock you out."};
      sure.choices = {{'n', "No", "", [](Run&) {}}, {'y', "Yes, try it anyway", "", use}};
      chosen.ask(std::move(sure));
    };
    const boss::Skill& lore = skill_at(run, skill);
    menu.choices.push_back({menu_letters.at(skill), lore.name,
                            fmt::format("{}, costs {}, fails {}%", effect.summary, lore.cost,
                                        failure_chance(run, skill)),
                            lore.cost > hero.resources ? overspend : use});
  }
  ask_or_assume(run, std::move(menu),
                "You know no skill from the books that you carry. Study (G).");
}

void berserk(Run& run) {
  if (run.hero.profession != Class::wrestler)
    return run.say("You manage a frown. Going berserk is for Wrestlers.");
  spend_turn_if(run, go_berserk(run));
}

}  // namespace mudlark::dungeon
