#include "dungeon/hero/health.hpp"

#include "dungeon/hero/ending.hpp"
#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int longest_condition = 10'000;

constexpr EnumArray<Condition, ConditionInfo, all_conditions.size()> conditions{{{
    {.label = "Blind",
     .begins = "Everything goes black.",
     .ends = "The world comes back, no tidier."},
    {.label = "Confused",
     .begins = "Left and right swap places.",
     .ends = "Left and right sort themselves out."},
    {.label = "Afraid",
     .begins = "Your nerve leaves without you.",
     .ends = "Your nerve comes back, looking sheepish."},
    {.label = "Poisoned",
     .begins = "Something nasty is in your blood.",
     .ends = "The poison has run its course."},
    {.label = "Helpless",
     .begins = "You cannot move a muscle.",
     .ends = "Your limbs report for duty."},
    {.label = "Dreaming",
     .begins = "The walls begin to breathe.",
     .ends = "The walls settle down."},
    {.label = "Slow", .begins = "The air turns to treacle.", .ends = "The air thins out again."},
    {.label = "Winded", .ends = "You have your breath back."},
    {.label = "Fast",
     .begins = "Everyone else slows to a crawl.",
     .ends = "Everyone else catches up."},
    {.label = "Heroic",
     .begins = "You feel a theme tune coming on.",
     .ends = "The theme tune fades."},
    {.label = "Legendary",
     .begins = "You could wrestle a bus.",
     .ends = "On reflection, the bus would win."},
    {.label = "Blessed",
     .begins = "Somebody up there has taken an interest.",
     .ends = "Somebody up there has lost interest."},
    {.label = "Shielded",
     .begins = "Your skin rings like a safe.",
     .ends = "Your skin is only skin again."},
    {.label = "Warded",
     .begins = "You look like a plain-clothes detective.",
     .ends = "You look like a victim again."},
    {.label = "Heatproof",
     .begins = "You feel pleasantly cool.",
     .ends = "You feel flammable again."},
    {.label = "Coldproof", .begins = "You feel snug.", .ends = "You notice the draught again."},
    {.label = "Sharp-eyed",
     .begins = "You can see what is not there to be seen.",
     .ends = "Your eyes go back to the obvious."},
    {.label = "Heat sight",
     .begins = "Warm things begin to glow.",
     .ends = "The glow goes out of warm things."},
    {.label = "Recall", .begins = "Far off, something locks on to you."},
    {.label = "Fire ring", .begins = "Flames circle you.", .ends = "The flames gutter out."},
    {.label = "Frost ring", .begins = "Sleet circles you.", .ends = "The sleet lets up."},
}}};

constexpr EnumArray<Injury, InjuryInfo, all_injuries.size()> injuries{{{
    {.name = "concussion", .effect = "skills and devices fail more"},
    {.name = "broken arm", .effect = "-5 to hit"},
    {.name = "cracked rib", .effect = "you heal at half speed"},
    {.name = "torn knee", .effect = "-5 armour, -2 stealth"},
    {.name = "black eye", .effect = "-4 charisma"},
}}};

constexpr EnumArray<Stat, std::string_view, 6> rising{
    {"stronger", "cleverer", "wiser", "nimbler", "hardier", "better-looking"}};
constexpr EnumArray<Stat, std::string_view, 6> falling{
    {"weaker", "dimmer", "rasher", "clumsier", "frailer", "plainer"}};

bool resists(const Hero& hero, Element element) {
  switch (element) {
    case Element::lightning:
      return hero.has(Trait::resist_lightning);
    case Element::gas:
      return hero.has(Trait::resist_gas);
    case Element::acid:
      return hero.has(Trait::resist_acid);
    case Element::frost:
      return hero.has(Trait::resist_cold) || hero.is(Condition::coldproof);
    case Element::fire:
      return hero.has(Trait::resist_fire) || hero.is(Condition::heatproof);
    default:
      return false;
  }
}

}  // namespace

const ConditionInfo& info_of(Condition condition) { return conditions[condition]; }
const InjuryInfo& info_of(Injury injury) { return injuries[injury]; }

void hurt(Run& run, int damage, std::string_view cause) {
  Hero& hero = run.hero;
  if (damage <= 0 || run.is_over()) return;
  const int before = hero.health;
  hero.health -= hero.is(Condition::invulnerable) ? damage / 2 : damage;
  run.is_disturbed = true;
  const int low = hero.max_health() / 4;
  if (hero.health < 0) {
    end_run(run, fmt::format("Killed by {}", cause));
  } else if (hero.health <= low && before > low) {
    run.say_bad("YOU ARE BADLY HURT.");
  }
}

void hurt_with_element(Run& run, Element element, int damage, std::string_view cause) {
  const bool resisted = resists(run.hero, element);
  if (!resisted && element == Element::acid && run.dice.one_in(3)) corrode_armour(run);
  if (!resisted && element == Element::gas)
    add_condition(run, Condition::poisoned, run.roll_die(12));
  hurt(run, resisted ? damage / 2 : damage, cause);
}

bool heal(Run& run, int amount) {
  Hero& hero = run.hero;
  if (run.is_over() || hero.health >= hero.max_health()) return false;
  hero.health = std::min(hero.health + amount, hero.max_health());
  run.say_good("{}",
               hero.health == hero.max_health() ? "You are as good as new." : "That hurts less.");
  return true;
}

void cap_vitals(Hero& hero) {
  hero.health = std::min(hero.health, hero.max_health());
  hero.resources = std::min(hero.resources, hero.max_resources());
}

bool add_condition(Run& run, Condition condition, int turns) {
  Hero& hero = run.hero;
  const bool is_brave = hero.is(Condition::heroic) || hero.is(Condition::superheroic);
  if (condition == Condition::afraid && is_brave) return false;
  const int max_before = hero.max_health();
  const bool is_new = !hero.is(condition);
  hero.conditions[condition] = std::min(hero.conditions[condition] + turns, longest_condition);
  hero.health += hero.max_health() - max_before;
  if (is_new && !conditions[condition].begins.empty())
    run.tell(is_beneficial(condition) ? Tone::good : Tone::bad, conditions[condition].begins);
  if (condition == Condition::heroic || condition == Condition::superheroic)
    cure(run, Condition::afraid);
  return true;
}

bool cure(Run& run, Condition condition) {
  if (std::exchange(run.hero.conditions[condition], 0) == 0) return false;
  if (!conditions[condition].ends.empty()) run.tell(Tone::plain, conditions[condition].ends);
  cap_vitals(run.hero);
  return true;
}

bool paralyse(Run& run, int turns) {
  if (run.hero.has(Trait::free_action)) {
    run.say("You stiffen, and shrug it off.");
    return true;
  }
  // It does not add up, or one floating eye could hold the hero for ever.
  return run.hero.is(Condition::paralysed) || add_condition(run, Condition::paralysed, turns);
}

void injure(Run& run) {
  const Injury injury = run.dice.pick(all_injuries);
  if (run.hero.injuries.has(injury)) return;
  run.hero.injuries.set(injury);
  run.say_bad("You have a {} ({}). That needs the hospital.", injuries[injury].name,
              injuries[injury].effect);
  cap_vitals(run.hero);
}

bool change_stat(Run& run, Stat stat, int points) {
  Hero& hero = run.hero;
  if (points < 0 && hero.sustains(stat)) {
    run.say("You feel {} for a moment, and it passes.", falling[stat]);
    return true;
  }
  hero.stats[stat] = std::clamp(hero.stats[stat] + points, min_stat, max_stat);
  if (points > 0) hero.peak_stats[stat] = std::min(hero.peak_stats[stat] + points, max_stat);
  run.tell(points < 0 ? Tone::bad : Tone::good,
           fmt::format("You feel {}.", (points < 0 ? falling : rising)[stat]));
  cap_vitals(hero);
  return true;
}

bool restore_stat(Run& run, Stat stat) {
  Hero& hero = run.hero;
  if (hero.stats[stat] >= hero.peak_stats[stat]) return false;
  hero.stats[stat] = hero.peak_stats[stat];
  run.say_good("Your {} is back where it was.", stat_names[stat]);
  return true;
}

bool makes_save(Run& run) { return run.roll_die(120) <= run.hero.talent(Talent::save); }

bool corrode_armour(Run& run) {
  std::vector<Item*> exposed;
  for (std::optional<Item>& item : run.hero.worn.all) {
    if (item && item->is_armour() && item->ac + item->to_ac > 0) exposed.push_back(&*item);
  }
  if (exposed.empty()) return false;
  Item& piece = *run.dice.pick(exposed);
  if (!piece.has(Trait::resist_acid)) {
    --piece.to_ac;
    run.say_bad("A hole appears in your {}.", short_name(run, piece));
  }
  return true;
}

}  // namespace mudlark::dungeon
