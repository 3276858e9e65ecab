#include "realm/ticks/hour.hpp"

#include "realm/actions/act.hpp"
#include "realm/actions/affects.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/combat/fight.hpp"
#include "realm/magic/expiry.hpp"
#include "realm/ticks/recovery.hpp"

namespace mudlark::realm {
namespace {

/// An hour may cost a message and a save for each, so a crowd's passes in slices.
constexpr int players_at_a_time = 50;

/// Of the sun, and of the weather.
using News = std::array<std::string_view, 2>;

void heal_or_bleed(World& world, const Character& character) {
  if (character.position < Position::stunned) {
    deal_damage(world, character, character, character.position == Position::incapacitated ? 1 : 2,
                cause::bleeding);
    return;
  }
  const bool was_stunned = character.position == Position::stunned;
  recover(character, recovers_between_hours(character) ? Recovery() : hourly_recovery(character));
  if (was_stunned && character.is_awake()) {
    Act(character).to_actor("You come to your senses.").to_room("$n comes round.");
    const auto is_foe = [&](const Character& other) { return other.opponent == character.id; };
    if (const Character* foe = character.room->people.find(is_foe))
      start_fighting(world, character, *foe);
  }
  if (character.has(AffectFlag::poison))
    deal_damage(world, character, character, 2, cause::skill(spell::poison));
}

void grow_hungry(const Character& character) {
  const auto player = edit_player(character);
  if (player->fullness > 0) --player->fullness;
  if (player->thirst > 0) --player->thirst;
  if (player->fullness == 0) character.tell("Your stomach is empty.");
  if (player->thirst == 0) character.tell("Your throat is dry.");
  if (player->drunkenness == 1) character.tell("Your head has cleared.");
  if (player->drunkenness > 0) --player->drunkenness;
}

void burn_light(const Character& holder) {
  const Object* light = holder.worn(Slot::light);
  if (!light || !light->is(ItemType::light) || light->hours_of_light() <= 0) return;
  Act act(holder);
  act.with(*light);
  if (light->hours_of_light() == 2) act.to_actor("$p is guttering.");
  if (light->hours_of_light() == 1) act.to_actor("$p goes out.").to_room("$n's light goes out.");
  --edit(*light)->hours_of_light();
}

void pass_players_hour(World& world, const Character& character) {
  if (!character.is_staff()) grow_hungry(character);
  burn_light(character);
  world.events.did_live_hour.announce({character});
}

void live_an_hour(World& world, const Character& character, const News& news) {
  if (character.player) {
    for (const std::string_view line : news) tell_if_outdoors(character, line);
  }
  age_affects(character);
  heal_or_bleed(world, character);
  if (character.player && character.id) pass_players_hour(world, character);
}

void catch_up(World& world, Hub& hub, std::vector<Id<const Character>> waiting, const News& news) {
  if (waiting.empty()) return;
  hub.after_a_pause([&world, &hub, waiting = std::move(waiting), news]() mutable {
    for (int done = 0; done < players_at_a_time && !waiting.empty(); ++done) {
      if (const Character* player = waiting.back().get()) live_an_hour(world, *player, news);
      waiting.pop_back();
    }
    catch_up(world, hub, std::move(waiting), news);
  });
}

void count_down(World& world, const Object& item) {
  if (item.timer <= 0 || item.is_corpse()) return;
  if (--edit(item)->timer == 0) world.events.did_time_out.announce({item});
}

void decay(World& world, const Object& item) {
  const Room* room = item.location();
  if (item.is_corpse() && item.own_record) {
    if (--edit(item)->timer > 0) return;
    if (item.room) send_to_room(*room, item.name() + " crumbles away.");
    if (const Character* carrier = item.carrier.get()) {
      carrier->tell("{} falls apart in your arms.", item.name());
      carrier->player ? leave_on_floor(world, item, *room) : world.move(item, *room);
    }
    return spill(world, item);
  }
  if (!item.kept_until || *item.kept_until > world.now() || !item.outermost().room ||
      !world.events.may_sweep.allows({*room}))
    return;
  for (const Object* outer = item.container.get(); outer; outer = outer->container.get()) {
    if (outer->kept_until) return;  // It lasts as long as what it is in.
  }
  if (item.room) send_to_room(*room, item.name() + " has lain here too long, and is swept away.");
  world.destroy(item);
}

void pass_hour(World& world, Hub& hub) {
  Calendar calendar = world.calendar();
  const News news{world.date().sun_news(), calendar.weather.pass_hour(world.dice)};
  world.set_calendar(calendar);

  int players = 0;
  std::vector<Id<const Character>> waiting;
  world.characters().each([&](const Character& character) {
    if (character.player && ++players > players_at_a_time) return waiting.push_back(character.id);
    live_an_hour(world, character, news);
  });
  catch_up(world, hub, std::move(waiting), news);
  world.objects().each([&](const Object& item) {
    count_down(world, item);
    if (item.id) decay(world, item);
  });
  world.events.did_pass_hour.announce({});
}

}  // namespace

void start_hours(World& world, Hub& hub) {
  const Duration into_the_hour = (world.now() - world.calendar().epoch) % game_hour;
  // Not World::after, since the clock must go on even if an hour is undone.
  hub.timers.after(game_hour - into_the_hour, [&world, &hub] {
    start_hours(world, hub);
    pass_hour(world, hub);
  });
}

}  // namespace mudlark::realm
