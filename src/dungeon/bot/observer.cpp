#include "dungeon/bot/observer.hpp"

#include "base/failure.hpp"
#include "dungeon/actions/threat.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/input/commands.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/tiles.hpp"

namespace mudlark::dungeon {
namespace {

void add_what_its_kind_tells(const Item& item, SeenItem& seen) {
  seen.is_kind_known = true;
  const std::span<const Effect> effects = item_effects(item.tval);
  for (std::size_t bit = 0; bit < effects.size(); ++bit) {
    if (item.has(bit)) seen.effects.push_back(effects[bit].summary);
  }
  if (item.is_potion()) seen.points = item.to_hit;
  if (item.tval == Tval::food) seen.nourishment = item.p1;
  if (item.tval == Tval::computer) seen.disk_loss = item.disk_loss();
  if (item.is_book()) {
    seen.first_skill = item.ac;
    seen.last_skill = item.to_ac;
  }
}

SeenItem as_seen(const Run& run, const Item& item) {
  SeenItem seen{.tval = item.tval,
                .slot = item.slot(),
                .number = item.number,
                .weight = item.weight,
                .ac = item.is_armour() ? item.ac : 0,
                .dice = item.is_weapon() ? item.dice : Roll(),
                .is_second_hand = item.is_second_hand};
  if (knows_kind(run, item)) add_what_its_kind_tells(item, seen);
  seen.is_fully_known = knows_fully(run, item);
  if (!seen.is_fully_known) return seen;
  if (item.slot() || item.is_charged()) seen.p1 = item.p1;
  if (!item.slot()) return seen;
  seen.traits = Flags<Trait>::from_bits(item.flags);
  seen.to_hit = item.to_hit;
  seen.to_damage = item.to_damage;
  seen.to_ac = item.to_ac;
  return seen;
}

void add_fitness(const Hero& hero, Sheet& sheet) {
  sheet.book = hero.class_info().book;
  sheet.level = hero.level;
  sheet.health = hero.health;
  sheet.max_health = hero.max_health();
  sheet.resources = hero.resources;
  sheet.strength = hero.stat(Stat::strength);
  sheet.dexterity = hero.stat(Stat::dexterity);
  sheet.constitution = hero.stat(Stat::constitution);
  sheet.wisdom = hero.stat(Stat::wisdom);
  sheet.melee = hero.talent(Talent::melee);
  sheet.save = hero.talent(Talent::save);
  sheet.armour = hero.armour();
  sheet.to_hit = hero.plus_to_hit();
  sheet.to_damage = hero.plus_to_damage();
  sheet.speed = hero.speed();
  sheet.cash = hero.cash;
  sheet.max_load = hero.max_load();
  sheet.spare_load = sheet.max_load - hero.load();
  sheet.spare_slots = static_cast<int>(Hero::pack_slots - hero.pack.size());
  for (const Condition condition : all_conditions)
    sheet.conditions.set(condition, hero.is(condition));
  for (const Stat stat : all_stats)
    sheet.drained.set(stat, hero.stats[stat] < hero.peak_stats[stat]);
  sheet.can_berserk = hero.character_class == Class::wrestler && !hero.is(Condition::winded);
  sheet.needs_hospital = !hero.injuries.empty() || hero.diseases > 0;
  sheet.has_light = hero.has_light();
}

}  // namespace

const SeenChoice* SeenMenu::find(std::string_view label) const {
  auto found = std::ranges::find(choices, label, &SeenChoice::label);
  if (found == choices.end())
    found = std::ranges::find_if(
        choices, [&](const SeenChoice& choice) { return choice.label.starts_with(label); });
  return found == choices.end() ? nullptr : &*found;
}

std::optional<SeenMenu> Observer::menu() const {
  std::optional<Dialogue> dialogue = open_dialogue(run_);
  if (!dialogue) return std::nullopt;
  SeenMenu seen{dialogue->kind, std::move(dialogue->title)};
  for (Choice& choice : dialogue->choices) {
    if (!choice.label.empty())
      seen.choices.push_back({choice.key, std::move(choice.label), std::move(choice.detail)});
  }
  return seen;
}

char Observer::key_for(std::string_view command) {
  const auto found = std::ranges::find(commands(), command, &Command::word);
  if (found == commands().end()) throw Failure(fmt::format("there is no command '{}'", command));
  return found->key;
}

bool Observer::was_told(std::string_view words) const {
  return std::any_of(
      run_.messages.end() - static_cast<std::ptrdiff_t>(run_.fresh_messages), run_.messages.end(),
      [&](const Message& message) { return message.text.find(words) != std::string::npos; });
}

Sheet Observer::sheet() const {
  Sheet sheet{.at = run_.at,
              .turn = run_.turn,
              .day = run_.day(),
              .is_night = run_.is_night(),
              .city = run_.city,
              .depth = run_.depth,
              .deepest = run_.deepest,
              .bottom = cities.at(run_.city).deepest,
              .power = run_.power(),
              .boss_beaten = run_.boss_beaten,
              .is_on_a_rune = run_.level[run_.at].ground == Ground::rune,
              .is_hungry = run_.hero.food <= run_.constants().food_hungry};
  add_fitness(run_.hero, sheet);
  return sheet;
}

Terrain Observer::terrain(Point at) const {
  if (!run_.level.contains(at) || !run_.level[at].has(Mark::known)) return Terrain::unknown;
  const Square& square = run_.level[at];
  switch (square.ground) {
    case Ground::up_stairs:
      return Terrain::up_stairs;
    case Ground::down_stairs:
      return Terrain::down_stairs;
    case Ground::shut_door:
      return Terrain::open;
    case Ground::entrance:
      return Terrain::obstacle;
    case Ground::trap:
      return square.has(Mark::revealed) ? Terrain::obstacle : Terrain::open;
    default:
      return square.is_open() ? Terrain::open : Terrain::obstacle;
  }
}

std::vector<SeenFoe> Observer::foes() const {
  std::vector<SeenFoe> seen;
  for (const Monster* monster : monsters_in_view(run_)) {
    if (monster->is_hostile())
      seen.push_back({.name = monster->species->name,
                      .at = monster->at,
                      .is_awake = monster->sleep == 0,
                      .is_nearly_dead = monster->is_nearly_dead(),
                      .looks_dangerous = forecast(run_, *monster).threat >= Threat::dangerous,
                      .is_scum = tile_of(*monster).style.colour == Colour::red,
                      .is_boss = monster->species == &run_.data->boss_of(run_.city)});
  }
  return seen;
}

std::vector<SeenItem> Observer::pack() const {
  std::vector<SeenItem> seen;
  seen.reserve(run_.hero.pack.size());
  for (const Item& item : run_.hero.pack) seen.push_back(as_seen(run_, item));
  return seen;
}

std::string Observer::name_in_pack(std::size_t position) const {
  return name_of(run_, run_.hero.pack.at(position));
}

Gear Observer::gear() const {
  Gear seen;
  for (const Slot slot : enumerators<Slot, slot_count>()) {
    if (run_.hero.worn[slot]) seen[slot] = as_seen(run_, *run_.hero.worn[slot]);
  }
  return seen;
}

std::vector<SeenSkill> Observer::skills() const {
  std::vector<SeenSkill> seen;
  for (const int skill : usable_skills(run_)) {
    const boss::Skill& info = skill_at(run_, skill);
    seen.push_back({info.name, skill_effects(*run_.hero.class_info().book)[skill].summary,
                    info.cost, failure_chance(run_, skill)});
  }
  return seen;
}

bool Observer::can_study() const { return dungeon::can_study(run_); }

std::vector<std::optional<SeenItem>> Observer::wares(const SeenMenu& menu) const {
  std::vector<std::optional<SeenItem>> seen(menu.choices.size());
  run_.level.each_near(run_.at, 1, [&](Point at) {
    const auto store = static_cast<Building>(run_.level[at].detail);
    if (run_.level[at].ground != Ground::entrance || store == Building::offices) return;
    for (const Item& item : run_.stock[store]) {
      if (const SeenChoice* choice = menu.find(name_of(run_, item)))
        seen.at(choice - menu.choices.data()) = as_seen(run_, item);
    }
  });
  return seen;
}

}  // namespace mudlark::dungeon
