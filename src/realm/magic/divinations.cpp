#include <array>
#include <ranges>

#include "base/strings.hpp"
#include "formats/circle/keywords.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/sight.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"

// Spells that show what is hidden.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;

template <AffectFlag Sense>
void grant_sense(const Casting& casting) {
  const int hours = Sense == AffectFlag::sense_life ? casting.caster.level : 12 + casting.level;
  affect_victim(
      casting,
      {.hours = hours, .flags = {Sense}, .to_victim = "You blink, and there is more to see."});
}

void detect_poison(const Casting& casting) {
  const Object* item = casting.target.object;
  const bool poisoned = item ? item->is_poisoned() : casting.victim().has(AffectFlag::poison);
  const std::string_view verdict = poisoned ? "poisoned" : "free of poison";
  if (casting.target.character == &casting.caster)
    return casting.caster.tell("You are {}.", verdict);
  casting.caster.tell("{} is {}.", item ? item->name() : casting.victim().name(), verdict);
}

void identify(const Casting& casting) {
  if (casting.target.object) return casting.caster.send(appraise(*casting.target.object));
  const Character& victim = casting.victim();
  casting.caster.tell(style::heading, "{}, level {}, height {}, weight {}", victim.name(),
                      victim.level, victim.stat(Stat::height), victim.stat(Stat::weight));
  casting.caster.send(appraise(victim));
}

std::string location_of(const Character& seeker, const Object& item) {
  if (const Object* container = item.container.get()) return "inside " + container->name();
  if (const Character* carrier = item.carrier.get()) {
    return fmt::format("with {}", knows_of(seeker, *carrier) ? carrier->name() : "someone");
  }
  return "in " + item.room->record->name.str();
}

void locate_object(const Casting& casting) {
  const Character& seeker = casting.caster;
  const auto found = newest_first(casting.world.objects(), [&](const Object& item) {
    return names(casting.world, casting.target.words, item.record->keywords) &&
           can_see(seeker, item);
  });
  if (found.empty()) seeker.tell("You sense nothing of that name anywhere.");
  for (const Object* item : found | std::views::take(std::max(casting.level / 2, 1)))
    seeker.tell("{} is {}.", item->name(), location_of(seeker, *item));
}

constexpr auto divination_table = std::to_array<Spell>({
    {.skill = {.number = 18, .name = "detect alignment", .levels = {.cleric = 4}},
     .cost = {.highest = 20, .lowest = 10, .step = 2},
     .traits = {at_self},
     .effect = grant_sense<AffectFlag::detect_alignment>,
     .help = "Shows who is good or evil, and what is blessed."},
    {.skill = {.number = 19, .name = "detect invisibility", .levels = {.mage = 2, .cleric = 6}},
     .cost = {.highest = 20, .lowest = 10, .step = 2},
     .traits = {at_self},
     .effect = grant_sense<AffectFlag::detect_invisible>,
     .help = "Shows invisible people and things."},
    {.skill = {.number = 20, .name = "detect magic", .levels = {.mage = 2}},
     .cost = {.highest = 20, .lowest = 10, .step = 2},
     .traits = {at_self},
     .effect = grant_sense<AffectFlag::detect_magic>,
     .help = "Shows which items are magical."},
    {.skill = {.number = 21, .name = "detect poison", .levels = {.mage = 10, .cleric = 3}},
     .cost = {.highest = 15, .lowest = 5, .step = 1},
     .traits = {at_self, at_others, at_carried, at_floor},
     .effect = detect_poison,
     .help = "Tests a person, food or drink."},
    {.skill = {.number = 31, .name = "locate object", .levels = {.mage = 6}},
     .cost = {.highest = 25, .lowest = 20, .step = 1},
     .effect = locate_object,
     .help = "Tells where things of a name are: one for every two levels."},
    {.skill = {.number = 44, .name = "sense life", .levels = {.cleric = 18}},
     .cost = {.highest = 20, .lowest = 10, .step = 2},
     .traits = {at_self},
     .effect = grant_sense<AffectFlag::sense_life>,
     .help = "Shows those who are hiding."},
    {.skill = {.number = 50, .name = "infravision", .levels = {.mage = 3, .cleric = 7}},
     .cost = {.highest = 25, .lowest = 10, .step = 1},
     .traits = {at_self},
     .effect = grant_sense<AffectFlag::infravision>,
     .help = "Lets you see in the dark."},
    {.skill = {.number = identify_spell, .name = "identify", .levels = {.mage = 20, .cleric = 11}},
     .cost = {.highest = 50, .lowest = 25, .step = 5},
     .traits = {at_self, at_others, at_carried, at_worn, at_floor},
     .effect = identify,
     .help = "Shows the numbers behind an item or a person."},
});

}  // namespace

std::span<const Spell> divinations() { return divination_table; }

}  // namespace mudlark::realm
