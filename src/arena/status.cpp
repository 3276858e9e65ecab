#include "arena/status.hpp"

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "session/reports.hpp"

namespace mudlark::arena {
namespace {

RoomInfo room_info_of(Place place) {
  const auto number_of = [](Place one) { return RoomInfo::first_of_arena + static_cast<int>(one); };
  const PlaceInfo& info = places.at(ordinal(place));
  RoomInfo room{number_of(place), info.name, "The Arena"};
  if (place != Place::stands) {
    room.exits.emplace_back(info.return_direction.substr(0, 1), number_of(Place::stands));
    return room;
  }
  for (const Place other : enumerators<Place, places.size()>()) {
    if (other != place)
      room.exits.emplace_back(places.at(ordinal(other)).direction.substr(0, 1), number_of(other));
  }
  return room;
}

}  // namespace

Prompt status_prompt(const World& world, const Visitor& visitor) {
  const Character* played = visitor.character.get();
  if (!played || world.is_classic()) return {.text = {style::plain, "> "}, .spaced = true};
  if (played->is_citizen())
    return {.text = {style::plain,
                     fmt::format("{} to spend > ",
                                 counted(points_in_a_build - played->build.points(), "point"))},
            .spaced = true};
  const Fighter* self = visitor.fighter();
  if (!self) {
    const int life = full_life(played->build);
    const std::string health =
        played->is_noble ? ""
                         : fmt::format("{}/{} life, ", life - played->wounds_at(world.now()), life);
    return {.text = {style::plain, fmt::format("{}{} > ", health, counted(played->purse, "coin"))},
            .spaced = true};
  }
  constexpr std::array<std::string_view, 3> breath{"", " tired", " spent"};
  const Bout& bout = *played->bout.get();
  const Fighter& enemy = bout.melee->fighters[self->target];
  Text text(self->pain() > 0 ? style::harm : style::good, fmt::format("{}%", self->percent_left()));
  text.add(fmt::format(
      " {} wind {}{} | {} {}% {} ", self->wind, stance_names.at(ordinal(self->stance)),
      breath.at(static_cast<std::size_t>(self->fatigue())), bout.entrants[self->target].name,
      std::max(enemy.percent_left(), enemy.out ? 0 : 1), stance_names.at(ordinal(enemy.stance))));
  if (const auto threat = bout.melee->threat_to(bout.position_of(*played));
      threat && self->reflexes == 0) {
    const Move move = bout.melee->fighters[*threat].signal->move;
    text.add("| ").add(style::notice,
                       fmt::format("{}! 1 dodge 2 block 3 counter ", moves.at(ordinal(move)).name));
  }
  text.add("> ");
  return {.text = text, .spaced = true};
}

void report_visitor(const World& world, const Visitor& visitor, Client& client) {
  const Character* character = visitor.character.get();
  if (!world.is_classic()) report_room_info(client, room_info_of(visitor.place));
  static const CharacterState nobody;
  const CharacterState& played = character ? *character : nobody;
  const Fighter* self = visitor.fighter();
  const int life = world.is_classic() ? played.build.health() : full_life(played.build);
  const int resting = world.is_classic() ? played.wounds : played.wounds_at(world.now());
  const int wind = Fighter{played.build}.max_wind();
  Vitals vitals{
      .health = {life - (self ? self->wounds : resting), life},
      .moves = {wind, wind},
      .progress_percent = std::int64_t{100} * played.champions_beaten / std::ssize(champions())};
  CharacterStatus status{
      .name = character ? character->name : visitor.identity.name,
      .level = played.champions_beaten,
      .character_class = character ? played.title(world.is_classic()) : "Spectator",
      .experience = played.renown,
      .money = played.purse,
      .position = self ? "fighting" : "standing"};
  // Classic rules show no numbers of an enemy.
  if (self && !world.is_classic()) {
    const Bout& bout = *played.bout.get();
    vitals.moves.current = self->wind;
    vitals.enemy_percent = std::max(bout.melee->fighters[self->target].percent_left(), 0);
    status.enemy = bout.entrants[self->target].name;
  }
  report_vitals(client, vitals);
  report_status(client, status);
}

}  // namespace mudlark::arena
