#include "realm/login/buttons.hpp"

#include "realm/actions/offers.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/skills.hpp"
#include "realm/combat/death.hpp"
#include "realm/ruleset/spell_ids.hpp"

namespace mudlark::realm {
namespace {

bool knows(const Character& fighter, std::string_view id) {
  return fighter.player != nullptr && may_use_skill(fighter, id) && skill_percent(fighter, id) > 0;
}

Offers buttons_for_fight(const Character& fighter) {
  Offers buttons{"flee"};
  if (fighter.position < Position::fighting) buttons.emplace_back("stand");
  for (const std::string_view id : {skill::kick, skill::bash, skill::whirlwind}) {
    if (knows(fighter, id)) buttons.emplace_back(id);
  }
  for (const Spell& spell : fighter.ruleset().spells) {
    if (spell.in_fight && (spell.damage || spell.heals) && knows(fighter, spell.id))
      buttons.push_back(fmt::format("cast '{}'", spell.name));
  }
  return buttons;
}

void add_buttons_for_things(Offers& buttons, const Character& viewer) {
  const Object* corpse = viewer.room->objects.find([&](const Object& item) {
    return item.is_corpse() && !item.contents.empty() && can_see(viewer, item);
  });
  if (corpse) buttons.push_back("get all from " + handle_of(viewer, *corpse));
  if (can_see_in(viewer, *viewer.room)) return;
  if (viewer.room->objects.find(
          [&](const Object& item) { return is_corpse_of(item, viewer) && !item.contents.empty(); }))
    buttons.emplace_back("get all from corpse");
  if (const Object* light =
          viewer.inventory.find([](const Object& item) { return item.is_burning(); }))
    buttons.push_back("hold " + handle_of(viewer, *light));
}

void add_buttons_for_services(Offers& buttons, const Character& customer,
                              std::span<const std::string_view> amenities) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> commands{
      {{"shop", "list"},
       {"guild", "practice"},
       {"bank", "balance"},
       {"post", "receive"},
       {"inn", "offer"}}};

  for (const auto& [amenity, command] : commands) {
    if (std::ranges::find(amenities, amenity) != amenities.end()) buttons.emplace_back(command);
  }
  if (customer.room->people.find(
          [&](const Character& mob) { return can_see(customer, mob) && gives_quests(mob); }))
    buttons.emplace_back("quest list");
}

}  // namespace

Offers buttons_for(const Character& character, std::span<const std::string_view> amenities) {
  if (character.opponent) return buttons_for_fight(character);
  if (character.position == Position::sleeping) return {"wake"};
  Offers buttons;
  if (character.position < Position::standing) {
    buttons = {"stand", "sleep"};
  } else if (character.health < character.stat(Stat::health)) {
    buttons = {"rest"};
  }
  add_buttons_for_things(buttons, character);
  if (can_see_in(character, *character.room))
    add_buttons_for_services(buttons, character, amenities);
  buttons.insert(buttons.end(), {"look", "score"});
  // Late, so that it is not under a thumb that was tapping for something else when a fight ended.
  if (const Character* prey = character.room->people.find([&](const Character& mob) {
        return mob.level <= character.level && is_fair_game(character, mob);
      }))
    buttons.push_back("kill " + handle_of(character, *prey));
  buttons.insert(buttons.end(), {"help", "quit"});

  return buttons;
}

}  // namespace mudlark::realm
