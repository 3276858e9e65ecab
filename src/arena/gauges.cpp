#include "arena/arena.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "session/reports.hpp"

// How a visitor stands: in the prompt, and as data.
namespace mudlark::arena {
namespace {

RoomInfo locale_of(Place place) {
  const auto number_of = [](Place one) { return RoomInfo::first_of_arena + static_cast<int>(one); };
  const PlaceLore& lore = places.at(ordinal(place));
  RoomInfo locale{number_of(place), lore.name, "The Arena"};
  if (place != Place::stands) {
    locale.exits.emplace_back(lore.way_back.substr(0, 1), number_of(Place::stands));
    return locale;
  }
  for (const Place other : enumerators<Place, places.size()>()) {
    if (other != place)
      locale.exits.emplace_back(places.at(ordinal(other)).way_in.substr(0, 1), number_of(other));
  }
  return locale;
}

}  // namespace

const Fighter* Visitor::fighter() const {
  const Bout* bout = person ? person.get()->bout.get() : nullptr;
  return bout && bout->melee ? &bout->melee->fighters[bout->position_of(*person.get())] : nullptr;
}

Prompt Visitor::prompt() const {
  const Person* played = person.get();
  if (!played || arena.is_classic()) return {{style::plain, "> "}, false, true};
  if (played->is_citizen())
    return {
        {style::plain, fmt::format("{} to spend > ",
                                   counted(points_in_a_build - played->build.points(), "point"))},
        false,
        true};
  const Fighter* self = fighter();
  if (!self) {
    const int life = full_life(played->build);
    const std::string health =
        played->is_noble ? ""
                         : fmt::format("{}/{} life, ", life - played->wounds_at(arena.now()), life);
    return {{style::plain, fmt::format("{}{} > ", health, counted(played->purse, "coin"))},
            false,
            true};
  }
  constexpr std::array<std::string_view, 3> breath{"", " tired", " spent"};
  const Bout& bout = *played->bout.get();
  const Fighter& foe = bout.melee->fighters[self->target];
  Text text(self->pain() > 0 ? style::harm : style::good, fmt::format("{}%", self->percent_left()));
  text.add(fmt::format(
      " {}{} | {} {}% {} > ", stance_names.at(ordinal(self->stance)),
      breath.at(static_cast<std::size_t>(self->fatigue())), bout.entrants[self->target].name,
      std::max(foe.percent_left(), foe.out ? 0 : 1), stance_names.at(ordinal(foe.stance))));
  return {text, false, true};
}

void Visitor::report(Client& client) const {
  if (!arena.is_classic()) report_room_info(client, locale_of(place));
  static const Person nobody;
  const Person& played = person ? *person.get() : nobody;
  const Fighter* self = fighter();
  const int life = arena.is_classic() ? played.build.health() : full_life(played.build);
  const int resting = arena.is_classic() ? played.wounds : played.wounds_at(arena.now());
  const int wind = Fighter{played.build}.most_wind();
  Vitals vitals{.health = {life - (self ? self->wounds : resting), life},
                .moves = {wind, wind},
                .progress_percent = std::int64_t{100} * played.rung / std::ssize(champions())};
  CharacterStatus standing{
      .name = person ? played.name : who.name,
      .level = played.rung,
      .character_class = person ? played.title(arena.is_classic()) : "Spectator",
      .experience = played.renown,
      .money = played.purse,
      .position = self ? "fighting" : "standing"};
  // Classic rules show no numbers of an enemy.
  if (self && !arena.is_classic()) {
    const Bout& bout = *played.bout.get();
    vitals.moves.current = self->wind;
    vitals.enemy_percent = std::max(bout.melee->fighters[self->target].percent_left(), 0);
    standing.enemy = bout.entrants[self->target].name;
  }
  report_vitals(client, vitals);
  report_status(client, standing);
}

}  // namespace mudlark::arena
