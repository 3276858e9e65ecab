#include <array>

#include "base/strings.hpp"
#include "formats/circle/keywords.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/magic/casting.hpp"
#include "realm/magic/enchanting.hpp"
#include "realm/world/sight.hpp"

// Spells that show what is hidden.
namespace mudlark::realm {
namespace {

using enum Spell::Trait;
constexpr int never = Skill::never;

template <AffectFlag Sense>
void sharpen(const Casting& casting) {
  const int hours = Sense == AffectFlag::sense_life ? casting.caster.level : 12 + casting.level;
  enchant(casting, {hours, {Sense}, {}, "You blink, and there is more to see."});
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
  const Character& subject = casting.victim();
  casting.caster.tell(style::heading, "{}, level {}, height {}, weight {}", subject.name(),
                      subject.level, subject.stat(Stat::height), subject.stat(Stat::weight));
  casting.caster.send(appraise(subject));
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
  int left = std::max(casting.level / 2, 1);
  bool found = false;
  casting.realm.world.objects.each([&](const Object& item) {
    if (left == 0 || !has_keyword(item.record->keywords, casting.target.words) ||
        !can_see(seeker, item))
      return;
    seeker.tell("{} is {}.", item.name(), location_of(seeker, item));
    found = true;
    --left;
  });
  if (!found) seeker.tell("You sense nothing of that name anywhere.");
}

// clang-format off
constexpr auto spells = std::to_array<Spell>({
  {{18, "detect alignment", {never, 4, never, never}}, {20, 10, 2}, {at_self},
   sharpen<AffectFlag::detect_alignment>, "Shows who is good or evil, and what is blessed."},
  {{19, "detect invisibility", {2, 6, never, never}}, {20, 10, 2}, {at_self},
   sharpen<AffectFlag::detect_invisible>, "Shows invisible people and things."},
  {{20, "detect magic", {2, never, never, never}}, {20, 10, 2}, {at_self},
   sharpen<AffectFlag::detect_magic>, "Shows which items are magical."},
  {{21, "detect poison", {10, 3, never, never}}, {15, 5, 1},
   {at_self, at_others, at_carried, at_floor}, detect_poison, "Tests a person, food or drink."},
  {{31, "locate object", {6, never, never, never}}, {25, 20, 1}, {}, locate_object,
   "Tells where things of a name are: one for every two levels."},
  {{44, "sense life", {never, 18, never, never}}, {20, 10, 2}, {at_self},
   sharpen<AffectFlag::sense_life>, "Shows those who are hiding."},
  {{50, "infravision", {3, 7, never, never}}, {25, 10, 1}, {at_self},
   sharpen<AffectFlag::infravision>, "Lets you see in the dark."},
  {{identify_spell, "identify", {20, 11, never, never}, Dialect::tba}, {50, 25, 5},
   {at_self, at_others, at_carried, at_worn, at_floor}, identify,
   "Shows the numbers behind an item or a person."},
});
// clang-format on

}  // namespace

std::span<const Spell> divinations() { return spells; }

}  // namespace mudlark::realm
