#include "arena/actions/visitors.hpp"

#include "arena/actions/challenges.hpp"
#include "base/flags.hpp"
#include "session/links.hpp"

namespace mudlark::arena {

void take_character(const World& world, const Visitor& visitor, const Character& character) {
  edit(visitor)->character = character.id;
  edit(character)->visitor = &visitor;
  edit(character)->last_played = world.now();
}

void leave_character(World& world, const Visitor& visitor) {
  const Character* played = std::exchange(edit(visitor)->character, {}).get();
  if (!played) return;
  drop_challenges(*played);
  edit(*played)->visitor = nullptr;
  if (played->is_citizen()) world.characters.erase(*played);
}

void move_to(const World& world, const Visitor& visitor, Place to) {
  const auto tell_those_here = [&](std::string_view news) {
    for (const auto& [account, other] : world.visitors) {
      if (visitor.character && other != &visitor && visitor.is_with(*other))
        other->session.send_line(fmt::format("{} {}.", visitor.name(), news));
    }
  };
  tell_those_here(fmt::format("goes off to the {}", places.at(ordinal(to)).key));
  edit(visitor)->place = to;
  tell_those_here("comes in");
}

void show_place(const World& world, const Visitor& visitor) {
  const PlaceInfo& info = places.at(ordinal(visitor.place));
  Text text;
  // All that a description quotes is a command.
  text.line(style::place, info.name)
      .add(with_quotes_linked(Text().prose(info.description),
                              [](std::string_view) { return true; }));
  text.line(style::exits, fmt::format("[ Exits: {} ]", visitor.place == Place::stands
                                                           ? "n e s w d"
                                                           : info.return_direction.substr(0, 1)));
  for (const auto& [account, other] : world.visitors) {
    if (other != &visitor && other->character && visitor.is_with(*other))
      text.line(style::person, fmt::format("{} the {} is here.", other->name(),
                                           other->character.get()->title(false)));
  }
  visitor.session.send(text);
}

}  // namespace mudlark::arena
