#include "dungeon/input/item_commands.hpp"

#include "base/strings.hpp"
#include "dungeon/actions/item_use.hpp"
#include "dungeon/actions/melee.hpp"
#include "dungeon/actions/shooting.hpp"
#include "dungeon/actions/skill_use.hpp"
#include "dungeon/actions/turn.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/input/aiming.hpp"
#include "dungeon/input/prompts.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/view/descriptions.hpp"

namespace mudlark::dungeon {
namespace {

constexpr EnumArray<Slot, std::string_view, slot_count> slot_names{
    {"weapon", "head", "neck", "body", "shield", "hands", "right hand", "left hand", "feet",
     "cloak", "light", "spare weapon", "computer"}};

void spend_turn_if(Run& run, bool acted) {
  if (acted) spend_turn(run);
}

void consume_item(Run& run, std::size_t position) {
  consume(run, position);
  spend_turn(run);
}

void load_disk(Run& run, std::size_t position) {
  const Hero& hero = run.hero;
  if (!hero.worn[Slot::computer]) {
    const auto carried = std::ranges::find(hero.pack, Tval::computer, &Item::tval);
    if (carried == hero.pack.end())
      return run.say("You need a computer to run a disk. The computer store has them.");
    return run.say("Your {} is in your pack. Wear (w) it first.", short_name(run, *carried));
  }
  if (!can_read(run)) return;
  run_floppy(run, position);
  spend_turn(run);
}

template <void (*Loose)(Run&, std::size_t, Point)>
void aim_and(Run& run, std::size_t position) {
  const Item& item = run.hero.pack.at(position);
  int range = longest_shot;
  if (Loose == fire) range = firing_range(run.hero, item);
  if (Loose == throw_item) range = throwing_range(run.hero, item);
  take_aim(
      run, item.is_charged() && Loose == use_charge ? target_of(run, item) : Target::foe,
      [position](Run& aimed, Point way) {
        Loose(aimed, position, way);
        spend_turn(aimed);
      },
      range);
}

void wear_item(Run& run, std::size_t position) {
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
  if (book.tval != run.hero.class_info().book) return run.say("It is not your subject.");
  Dialogue page{Dialogue::Kind::page, name_of(run, book, 1)};
  const std::span<const Effect> effects = skill_effects(book.tval);
  for (int skill = std::max(book.ac - 1, 0);
       skill < std::min<int>(book.to_ac, static_cast<int>(effects.size())); ++skill) {
    const boss::Skill& info = skill_at(run, skill);
    if (info.level != boss::Skill::unused)
      page.body.line(run.hero.skills.has(skill) ? style::good : style::plain,
                     fmt::format("{:<30} level {:<3} costs {:<3} {}", info.name, info.level,
                                 info.cost, effects[skill].summary));
  }
  run.ask(std::move(page));
}

/// Something that can be done with some things in the pack.
struct ItemCommand {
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

constexpr auto item_commands = std::to_array<ItemCommand>({
    {.key = 'w',
     .name = "Wear or wield",
     .refusal = "You have nothing to wear.",
     .applies = is_wearable,
     .act = wear_item},
    {.key = 'E',
     .name = "Eat",
     .refusal = "You have nothing to eat.",
     .applies = is_a<Tval::food>,
     .act = consume_item},
    {.key = 'q',
     .name = "Drink",
     .refusal = "You have nothing to drink.",
     .applies = is_a<Tval::potion, Tval::second_potion>,
     .act = consume_item},
    {.key = 'M',
     .name = "Mix",
     .refusal = "You have no potions.",
     .applies = is_a<Tval::potion, Tval::second_potion>,
     .act = mix_with},
    {.key = 'r',
     .name = "Run",
     .refusal = "You have no disks.",
     .applies = is_a<Tval::floppy, Tval::second_floppy>,
     .act = load_disk},
    {.key = 'a',
     .name = "Aim",
     .refusal = "You have no ray gun.",
     .applies = is_a<Tval::ray_gun>,
     .act = aim_and<use_charge>},
    {.key = 'z',
     .name = "Use",
     .refusal = "You have no alien device.",
     .applies = is_a<Tval::device>,
     .act = aim_and<use_charge>},
    {.key = 'f',
     .name = "Fire",
     .refusal = "You have no ammunition for that.",
     .applies = is_loadable,
     .act = aim_and<fire>},
    {.key = 'F',
     .name = "Load",
     .refusal = "You have no batteries.",
     .applies = is_a<Tval::batteries>,
     .act = [](Run& run, std::size_t at) { spend_turn_if(run, load_batteries(run, at)); }},
    {.key = 'b',
     .name = "Browse",
     .refusal = "You have no books.",
     .applies = is_a<Tval::tech_manual, Tval::prayer_book, Tval::trick_manual>,
     .act = read_book},
    {.key = 'v',
     .name = "Throw",
     .refusal = "You have nothing to throw.",
     .applies = is_anything,
     .act = aim_and<throw_item>},
    {.key = 'd',
     .name = "Drop",
     .refusal = "You have nothing to drop.",
     .applies = is_anything,
     .act = [](Run& run, std::size_t at) { spend_turn_if(run, drop(run, at)); }},
});

void choose_item_to(Run& run, char key) {
  const ItemCommand& command = *std::ranges::find(item_commands, key, &ItemCommand::key);
  ask_or_assume(run,
                pack_menu(
                    run, fmt::format("{} what?", command.name),
                    [&](const Item& item) { return command.applies(run, item); }, command.act),
                command.refusal);
}

void examine(Run& run, std::size_t position) {
  const Item& item = run.hero.pack.at(position);
  Dialogue menu{.title = capitalised(name_of(run, item)), .body = item_details(run, item)};
  for (const ItemCommand& command : item_commands) {
    if (command.applies(run, item))
      menu.choices.push_back(
          {command.key, std::string(command.name), "",
           [position, act = command.act](Run& chosen) { act(chosen, position); }});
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

void remove_item(Run& run, Slot slot) { spend_turn_if(run, take_off(run, slot)); }

}  // namespace

void browse_pack(Run& run) {
  const Hero& hero = run.hero;
  if (hero.pack.empty()) return run.say("Your pack is empty.");
  run.ask(pack_menu(
      run,
      fmt::format("You carry {} lb, of a possible {}.", hero.load() / 10, hero.max_load() / 10),
      [](const Item&) { return true; }, examine));
}

void browse_equipment(Run& run) {
  run.ask(equipment_menu(run, "In use", [](Run& chosen, Slot slot) {
    const Item& item = *chosen.hero.worn[slot];
    Dialogue menu{.title = capitalised(name_of(chosen, item)), .body = item_details(chosen, item)};
    menu.choices.push_back({'t', "Take off", "", [slot](Run& sure) { remove_item(sure, slot); }});
    chosen.ask(std::move(menu));
  }));
}

void get(Run& run) {
  Dialogue menu{.title = "Get what?"};
  if (const auto here = run.level.floor_items.find(run.at); here != run.level.floor_items.end())
    menu.offer(describe(run, here->second.item), "all",
               [](Run& chosen) { spend_turn_if(chosen, pick_up(chosen, true)); });
  ask_or_assume(run, std::move(menu), "There is nothing here.");
}

void remove_something(Run& run) {
  ask_or_assume(run, equipment_menu(run, "Take off what?", remove_item),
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
  const Hero& hero = run.hero;
  const auto has_gun = [&](Slot slot) {
    return hero.worn[slot] && boss::is_gun(hero.worn[slot]->tval);
  };
  if (has_gun(Slot::weapon)) return choose_item_to(run, 'f');
  if (has_gun(Slot::spare)) return run.say("Your gun is your spare weapon. Swap (x) to it first.");
  run.say("You are not holding a gun.{}", std::ranges::any_of(hero.pack, boss::is_gun, &Item::tval)
                                              ? " Wear (w) the one in your pack first."
                                              : "");
}

/// Anything can be thrown from the list of the pack. This key is for what is made for it.
void throw_something(Run& run) {
  const Dialogue missiles = pack_menu(
      run, "Throw what?",
      [](const Item& item) { return item.tval == Tval::thrown || item.tval == Tval::grenade; },
      aim_and<throw_item>);
  missiles.choices.empty() ? choose_item_to(run, 'v') : ask_or_assume(run, missiles, "");
}

void choose_skill(Run& run) {
  const Hero& hero = run.hero;
  if (!hero.class_info().book) return run.say("You have never been one for books.");
  if (!can_read(run)) return;
  Dialogue menu{.title = fmt::format("Use which? You have {} of {} resources.", hero.resources,
                                     hero.max_resources())};
  for (const int skill : usable_skills(run)) {
    const Effect& effect = skill_effects(*hero.class_info().book)[skill];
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
    const boss::Skill& info = skill_at(run, skill);
    menu.choices.push_back({menu_letters.at(skill), info.name,
                            fmt::format("{}, costs {}, fails {}%", effect.summary, info.cost,
                                        failure_chance(run, skill)),
                            info.cost > hero.resources ? overspend : use});
  }
  ask_or_assume(run, std::move(menu), "You know no skill that you can use. " + study_advice(run));
}

void berserk(Run& run) {
  if (run.hero.character_class != Class::wrestler)
    return run.say("You manage a frown. Going berserk is for Wrestlers.");
  spend_turn_if(run, go_berserk(run));
}

}  // namespace mudlark::dungeon
