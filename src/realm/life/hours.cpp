#include "realm/life/hours.hpp"

#include "realm/actions/carrying.hpp"
#include "realm/combat/fight.hpp"
#include "realm/life/departure.hpp"
#include "realm/magic/affects.hpp"
#include "realm/rules/growth.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/town/quests.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

constexpr int hours_until_spirited_away = 8;
constexpr int hours_until_logged_out = 48;
/// An hour may cost a message and a save for each, so a crowd's passes in slices.
constexpr int players_at_a_time = 50;

/// Of the sun, and of the weather.
using News = std::array<std::string_view, 2>;

void tell_if_outdoors(const Character& player, std::string_view news) {
  if (!news.empty() && player.is_awake() && !player.room->has(RoomFlag::indoors))
    player.tell("{}", news);
}

void heal_or_bleed(Realm& realm, Character& character) {
  if (character.position < Position::stunned) {
    hurt(realm, character, character, character.position == Position::incapacitated ? 1 : 2,
         cause::bleeding);
    return;
  }
  const bool was_stunned = character.position == Position::stunned;
  recover(character, hourly_recovery(character, age_in_years(character, realm.now())));
  if (was_stunned && character.is_awake()) {
    Scene(character).to_actor("You come to your senses.").to_room("$n comes round.");
    const auto is_foe = [&](const Character& other) { return other.opponent == character.id; };
    if (Character* foe = character.room->people.find(is_foe))
      start_fighting(realm, character, *foe);
  }
  if (character.has(AffectFlag::poison)) hurt(realm, character, character, 2, spell::poison);
}

void grow_hungry(Character& character) {
  Player& player = *character.player;
  if (player.fullness > 0) --player.fullness;
  if (player.thirst > 0) --player.thirst;
  if (player.fullness == 0) character.tell("Your stomach is empty.");
  if (player.thirst == 0) character.tell("Your throat is dry.");
  if (player.drunkenness == 1) character.tell("Your head has cleared.");
  if (player.drunkenness > 0) --player.drunkenness;
}

void burn_light(Realm& realm, Character& holder) {
  Object* light = holder.worn(Slot::light);
  if (!light || !light->is(ItemType::light) || light->hours_of_light() <= 0) return;
  Scene scene(holder);
  scene.with(*light);
  if (light->hours_of_light() == 2) scene.to_actor("$p is guttering.");
  if (light->hours_of_light() == 1) scene.to_actor("$p goes out.").to_room("$n's light goes out.");
  --light->hours_of_light();
  realm.world.changed(*light);
}

void pass_players_hour(Realm& realm, Character& character) {
  if (!character.is_staff()) grow_hungry(character);
  burn_light(realm, character);
  pass_quest_hour(realm, character);
  // Healing shows no text, but it moves a client's gauges.
  if (Session* session = character.session()) session->refresh();
  if (character.level >= level::god && character.link) return;
  const int idle = ++character.player->idle_hours;
  if (idle > hours_until_logged_out) {
    depart(realm, character, Leaving::idled);
  } else if (idle > hours_until_spirited_away) {
    spirit_away(realm, character);
  }
}

void live_an_hour(Realm& realm, Character& character, const News& news) {
  if (character.player) {
    for (const std::string_view line : news) tell_if_outdoors(character, line);
  }
  age_affects(character);
  heal_or_bleed(realm, character);
  if (character.player && character.id) pass_players_hour(realm, character);
}

void catch_up(Realm& realm, std::vector<Id<Character>> waiting, const News& news) {
  if (waiting.empty()) return;
  realm.hub.after_a_pause([&realm, waiting = std::move(waiting), news]() mutable {
    for (int done = 0; done < players_at_a_time && !waiting.empty(); ++done) {
      if (Character* player = waiting.back().get()) live_an_hour(realm, *player, news);
      waiting.pop_back();
    }
    catch_up(realm, std::move(waiting), news);
  });
}

void count_down(Realm& realm, Object& item) {
  if (item.timer <= 0 || item.is_corpse()) return;
  realm.world.changed(item);
  if (--item.timer == 0) trigger::timer(realm, item);
}

void decay(Realm& realm, Object& item) {
  Room* room = item.location();
  if (item.is_corpse() && item.own_record) {
    realm.world.changed(item);
    if (--item.timer > 0) return;
    if (item.room) announce(*room, item.name() + " crumbles away.");
    if (const Character* carrier = item.carrier.get())
      carrier->tell("{} falls apart in your arms.", item.name());
    return spill(realm, item);
  }
  if (!item.kept_until || *item.kept_until > realm.now() || !item.outermost().room ||
      realm.houses.at(*room))
    return;
  for (const Object* outer = item.container.get(); outer; outer = outer->container.get()) {
    if (outer->kept_until) return;  // It lasts as long as what it is in.
  }
  if (item.room) announce(*room, item.name() + " has lain here too long, and is swept away.");
  realm.world.destroy(item);
}

void pass_hour(Realm& realm) {
  const Date date = realm.date();
  realm.world.night = date.is_night();
  realm.world.month = date.month;
  const News news{date.sun_news(), realm.weather.pass_hour(realm.dice)};
  realm.archive.save_calendar(realm.epoch, realm.weather);

  int players = 0;
  std::vector<Id<Character>> waiting;
  realm.world.characters.each([&](Character& character) {
    if (character.player && ++players > players_at_a_time) return waiting.push_back(character.id);
    live_an_hour(realm, character, news);
  });
  catch_up(realm, std::move(waiting), news);
  realm.world.objects.each([&](Object& item) {
    count_down(realm, item);
    if (item.id) decay(realm, item);
  });
  trigger::pass_hour(realm);
}

}  // namespace

void start_hours(Realm& realm) {
  const Duration into_the_hour = (realm.now() - realm.epoch) % game_hour;
  realm.hub.timers.after(game_hour - into_the_hour, [&realm] {
    start_hours(realm);
    pass_hour(realm);
  });
}

void tell_outdoors(const Realm& realm, std::string_view news) {
  for (const Character& player : realm.world.players) tell_if_outdoors(player, news);
}

}  // namespace mudlark::realm
