#include "dungeon/view/monster_pages.hpp"

#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "dungeon/monsters/attacks.hpp"
#include "dungeon/view/descriptions.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t max_local_monsters = 15;

/// By an attack's type, from 1.
constexpr std::array<std::string_view, boss::Attack::types> attack_verbs{
    "hits",
    "drains strength",
    "confuses",
    "frightens",
    "burns",
    "splashes acid",
    "freezes",
    "shocks",
    "corrodes armour",
    "blinds",
    "paralyses",
    "steals cash",
    "steals from your pack",
    "poisons",
    "drains dexterity",
    "drains constitution",
    "drains intelligence",
    "drains wisdom",
    "drains experience",
    "wakes the neighbours",
    "disenchants",
    "eats your food",
    "drains your light",
    "drains charges",
    "drains experience and strength",
    "petrifies",
    "wipes out intelligence",
    "blinds and confuses",
    "lowers your health for good",
    "infects",
    "drains charisma"};

template <class Flag>
using Phrase = std::pair<Flag, std::string_view>;

constexpr auto spell_phrases = std::to_array<Phrase<Spell>>({
    {Spell::blink, "hop aside"},
    {Spell::teleport, "teleport"},
    {Spell::pull, "pull you in"},
    {Spell::wound, "shoot (2d8)"},
    {Spell::great_wound, "shoot (8d8)"},
    {Spell::paralyse, "paralyse"},
    {Spell::blind, "blind"},
    {Spell::confuse, "confuse"},
    {Spell::scare, "frighten"},
    {Spell::summon, "summon help"},
    {Spell::summon_mutant, "summon a mutant"},
    {Spell::slow, "slow you"},
    {Spell::drain, "drain resources"},
    {Spell::lightning, "loose lightning"},
    {Spell::gas, "loose gas"},
    {Spell::acid, "loose acid"},
    {Spell::frost, "loose frost"},
    {Spell::fire, "loose fire"},
});

constexpr auto kind_phrases = std::to_array<Phrase<Nature>>({
    {Nature::innocent, "innocent"},
    {Nature::scum, "scum"},
    {Nature::alien, "alien"},
    {Nature::mutant, "mutant"},
    {Nature::robot, "robot"},
    {Nature::creature, "creature"},
});

constexpr auto weakness_phrases = std::to_array<Phrase<Nature>>({
    {Nature::weak_to_frost, "frost"},
    {Nature::weak_to_fire, "fire"},
    {Nature::weak_to_gas, "gas"},
    {Nature::weak_to_acid, "acid"},
    {Nature::weak_to_light, "light and lightning"},
    {Nature::dissolves, "whatever dissolves walls"},
});

constexpr auto habit_phrases = std::to_array<Phrase<Habit>>({
    {Habit::stays_put, "never moves"},
    {Habit::invisible, "is invisible"},
    {Habit::opens_doors, "opens doors"},
    {Habit::passes_walls, "goes through walls"},
    {Habit::eats_monsters, "eats lesser monsters"},
    {Habit::destroys_items, "tramples what is on the floor"},
    {Habit::drops_items, "may drop things"},
    {Habit::drops_cash, "may drop cash"},
});

template <class Flag, std::size_t Size>
std::vector<std::string> phrases_for(Flags<Flag> flags, const std::array<Phrase<Flag>, Size>& all) {
  std::vector<std::string> found;
  for (const auto& [flag, phrase] : all) {
    if (flags.has(flag)) found.emplace_back(phrase);
  }
  return found;
}

void add_fact(Text& text, std::string_view label, const std::vector<std::string>& parts) {
  if (!parts.empty())
    text.add(style::exits, fmt::format("{}: ", label)).line(join(parts, ", ") + ".");
}

std::string describe_speed(int speed) {
  if (speed == 1) return "normal speed";
  return speed > 1 ? fmt::format("{} moves to your 1", speed)
                   : fmt::format("1 move to your {}", 2 - speed);
}

void add_ways(Text& text, const Species& species) {
  add_fact(text, "Build",
           {fmt::format("about {} health", typical(species).health),
            fmt::format("armour {}", species.ac), describe_speed(species.speed)});
  std::vector<std::string> attacks;
  for (const auto& [type, verb, dice] : species.attacks) {
    const bool hurts = dice.count > 0 && dice.sides > 0;
    if (hurts || type != 1)
      attacks.push_back(fmt::format("{}{}", attack_verbs.at(type - 1),
                                    hurts ? fmt::format(" ({}d{})", dice.count, dice.sides) : ""));
  }
  add_fact(text, "Up close", attacks);
  if (species.casts_one_in > 0)
    add_fact(text, fmt::format("At range, 1 move in {}, it may", species.casts_one_in),
             phrases_for(species.spells, spell_phrases));
  std::vector<std::string> habits = phrases_for(species.habits, habit_phrases);
  if (species.breeding > 0) habits.emplace_back("breeds");
  if (species.is(Nature::unshakeable)) habits.emplace_back("resists sleep and confusion");
  add_fact(text, "Habits", habits);
  add_fact(text, "Weak to", phrases_for(species.nature, weakness_phrases));
}

Encounters encounters_with(const Species& species, const Lore& lore) {
  const auto found = lore.find(species.name);
  return found == lore.end() ? Encounters() : found->second;
}

/// A run that has no player behind it, such as a replay, knows only its own kills.
Lore lore_of(const Run& run) {
  if (run.lore) return *run.lore;
  Lore own;
  for (const auto& [name, number] : run.kills) own[name].beaten = number;
  return own;
}

Text threat_in_words(const Run& run, const Monster& monster) {
  const Hero& hero = run.hero;
  if (monster.is_ally) return Text().line(style::good, "It is on your side.");
  if (!monster.is_hostile())
    return Text().line(style::good,
                       "It is innocent. Killing it costs experience, and may bring the police.");
  const Forecast fight = forecast(run, monster);
  std::string warning;
  if (!only_hurts(*monster.species)) warning = " It has other tricks too.";
  if (can_paralyse(*monster.species) && !hero.has(Trait::free_action))
    warning = " It could paralyse you.";
  Text text(style::exits, "Threat: ");
  text.add(style_of(fight.threat), threat_names[fight.threat])
      .line(fmt::format(". A fight would take about {}, and {} of your {} health.{}",
                        counted(fight.turns, "turn"), with_commas(fight.damage), hero.health,
                        warning));
  return text;
}

Text file_with(const Species& species, const Lore& lore, const Text& threat) {
  const Encounters record = encounters_with(species, lore);
  Text text;
  text.line(species.description).line().add(threat);
  std::vector<std::string> kind = phrases_for(species.nature, kind_phrases);
  kind.push_back(fmt::format("level {}", species.level));
  add_fact(text, "Kind", kind);
  if (!record.has_shown_its_ways())
    return std::move(
        text.line("Beat one, or be killed by one, and you will know its ways for good."));
  add_ways(text, species);
  add_fact(text, "In all your runs",
           {fmt::format("you have beaten {}", with_commas(record.beaten)),
            record.deaths > 0 ? "and it has killed you " + counted(record.deaths, "time")
                              : "and it has never killed you"});
  return text;
}

}  // namespace

Text monster_file(const Species& species, const Lore& lore) { return file_with(species, lore, {}); }

Dialogue monster_page(const Run& run, const Monster& monster) {
  if (run.hero.is(Condition::hallucinating))
    return {Dialogue::Kind::page, "Something",
            Text().line("It will not keep to one shape for long enough to be sized up.")};
  return {Dialogue::Kind::page, capitalised(monster.species->name),
          file_with(*monster.species, lore_of(run), threat_in_words(run, monster))};
}

Dialogue local_monsters_page(const Run& run) {
  const Lore lore = lore_of(run);
  std::vector<const Species*> known;
  for (const Species* species : run.data->wanderers_to(run.power() + 2)) {
    if (lore.contains(species->name)) known.push_back(species);
  }
  rank_by(known, &Species::level, max_local_monsters);
  Text text;
  text.line(known.empty() ? "You remember nobody from these depths."
                          : "You remember these from about this depth:");
  for (const Species* species : known) {
    const Threat threat = forecast(run, typical(*species)).threat;
    text.add(capitalised(species->name) + ": ").line(style_of(threat), threat_names[threat]);
  }
  return {Dialogue::Kind::page, "Nobody is in view", std::move(text)};
}

}  // namespace mudlark::dungeon
