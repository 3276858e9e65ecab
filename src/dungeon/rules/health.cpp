#include "dungeon/rules/health.hpp"

#include "dungeon/items/naming.hpp"
#include "dungeon/rules/ending.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int longest_condition = 10'000;

// clang-format off
constexpr Per<Condition, ConditionLore, all_conditions.size()> conditions{{{
  {"Blind",     "Everything goes black.",                      "The world comes back, no tidier."},
  {"Confused",  "Left and right swap places.",                 "Left and right sort themselves out."},
  {"Afraid",    "Your nerve leaves without you.",              "Your nerve comes back, looking sheepish."},
  {"Poisoned",  "Something nasty is in your blood.",           "The poison has run its course."},
  {"Helpless",  "You cannot move a muscle.",                   "Your limbs report for duty."},
  {"Dreaming",  "The walls begin to breathe.",                 "The walls settle down."},
  {"Slow",      "The air turns to treacle.",                   "The air thins out again."},
  {"Winded",    "",                                            "You have your breath back."},
  {"Fast",      "Everyone else slows to a crawl.",             "Everyone else catches up."},
  {"Heroic",    "You feel a theme tune coming on.",            "The theme tune fades."},
  {"Legendary", "You could wrestle a bus.",                    "On reflection, the bus would win."},
  {"Blessed",   "Somebody up there has taken an interest.",    "Somebody up there has lost interest."},
  {"Shielded",  "Your skin rings like a safe.",                "Your skin is only skin again."},
  {"Warded",    "You look like a plain-clothes detective.",    "You look like a victim again."},
  {"Heatproof", "You feel pleasantly cool.",                   "You feel flammable again."},
  {"Coldproof", "You feel snug.",                              "You notice the draught again."},
  {"Sharp-eyed","You can see what is not there to be seen.",   "Your eyes go back to the obvious."},
  {"Heat sight","Warm things begin to glow.",                  "The glow goes out of warm things."},
  {"Recall",    "Far off, something locks on to you.",         ""},
  {"Fire ring", "Flames circle you.",                          "The flames gutter out."},
  {"Frost ring","Sleet circles you.",                          "The sleet lets up."},
}}};

constexpr Per<Injury, InjuryLore, all_injuries.size()> injuries{{{
  {"concussion",   "skills and devices fail more"},
  {"broken arm",   "-5 to hit"},
  {"cracked rib",  "you heal at half speed"},
  {"torn knee",    "-5 armour, -2 stealth"},
  {"black eye",    "-4 charisma"},
}}};
// clang-format on

constexpr Per<Stat, std::string_view, 6> rising{
    {"stronger", "cleverer", "wiser", "nimbler", "hardier", "better-looking"}};
constexpr Per<Stat, std::string_view, 6> falling{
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

const ConditionLore& lore_of(Condition condition) { return conditions[condition]; }
const InjuryLore& lore_of(Injury injury) { return injuries[injury]; }

void hurt(Run& run, int damage, std::string_view cause) {
  Hero& hero = run.hero;
  if (damage <= 0 || run.is_over()) return;
  const int before = hero.health;
  hero.health -= hero.is(Condition::invulnerable) ? damage / 2 : damage;
  run.is_disturbed = true;
  const int low = hero.most_health() / 4;
  if (hero.health < 0) {
    end_run(run, fmt::format("Killed by {}", cause));
  } else if (hero.health <= low && before > low) {
    run.warn("YOU ARE BADLY HURT.");
  }
}

void expose(Run& run, Element element, int damage, std::string_view cause) {
  const bool resisted = resists(run.hero, element);
  if (!resisted && element == Element::acid && run.dice.one_in(3)) corrode_armour(run);
  if (!resisted && element == Element::gas) afflict(run, Condition::poisoned, run.die(12));
  hurt(run, resisted ? damage / 2 : damage, cause);
}

bool heal(Run& run, int amount) {
  Hero& hero = run.hero;
  if (run.is_over() || hero.health >= hero.most_health()) return false;
  hero.health = std::min(hero.health + amount, hero.most_health());
  run.cheer("{}",
            hero.health == hero.most_health() ? "You are as good as new." : "That hurts less.");
  return true;
}

void cap_vitals(Hero& hero) {
  hero.health = std::min(hero.health, hero.most_health());
  hero.resources = std::min(hero.resources, hero.most_resources());
}

bool afflict(Run& run, Condition condition, int turns) {
  Hero& hero = run.hero;
  const bool is_brave = hero.is(Condition::heroic) || hero.is(Condition::superheroic);
  if (condition == Condition::afraid && is_brave) return false;
  const int most_before = hero.most_health();
  const bool is_new = !hero.is(condition);
  hero.conditions[condition] = std::min(hero.conditions[condition] + turns, longest_condition);
  hero.health += hero.most_health() - most_before;
  if (is_new && !conditions[condition].begins.empty())
    run.tell(is_welcome(condition) ? Tone::good : Tone::bad, conditions[condition].begins);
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
  return run.hero.is(Condition::paralysed) || afflict(run, Condition::paralysed, turns);
}

void injure(Run& run) {
  const Injury injury = run.dice.pick(all_injuries);
  if (run.hero.injuries.has(injury)) return;
  run.hero.injuries.set(injury);
  run.warn("You have a {} ({}). That needs the hospital.", injuries[injury].name,
           injuries[injury].effect);
  cap_vitals(run.hero);
}

bool change_stat(Run& run, Stat stat, int points) {
  Hero& hero = run.hero;
  if (points < 0 && hero.sustains(stat)) {
    run.say("You feel {} for a moment, and it passes.", falling[stat]);
    return true;
  }
  hero.stats[stat] = std::clamp(hero.stats[stat] + points, least_stat, most_stat);
  if (points > 0) hero.peak_stats[stat] = std::min(hero.peak_stats[stat] + points, most_stat);
  run.tell(points < 0 ? Tone::bad : Tone::good,
           fmt::format("You feel {}.", (points < 0 ? falling : rising)[stat]));
  cap_vitals(hero);
  return true;
}

bool restore_stat(Run& run, Stat stat) {
  Hero& hero = run.hero;
  if (hero.stats[stat] >= hero.peak_stats[stat]) return false;
  hero.stats[stat] = hero.peak_stats[stat];
  run.cheer("Your {} is back where it was.", stat_names[stat]);
  return true;
}

bool makes_save(Run& run) { return run.die(120) <= run.hero.talent(Talent::save); }

bool corrode_armour(Run& run) {
  std::vector<Item*> exposed;
  for (std::optional<Item>& item : run.hero.worn.all) {
    if (item && item->is_armour() && item->ac + item->to_ac > 0) exposed.push_back(&*item);
  }
  if (exposed.empty()) return false;
  Item& piece = *run.dice.pick(exposed);
  if (!piece.has(Trait::resist_acid)) {
    --piece.to_ac;
    run.warn("A hole appears in your {}.", short_name(run, piece));
  }
  return true;
}

}  // namespace mudlark::dungeon
