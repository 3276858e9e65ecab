#include "realm/actions/looking.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/mapping.hpp"
#include "realm/actions/offers.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/wearing.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::realm {
namespace {

/// "[3010] [T12] " before a mob or a thing, for staff who have asked to see such numbers.
std::string vnum_tags(const Character& viewer, Vnum vnum, const Script* script) {
  if (!viewer.prefers(Preference::room_flags) || !viewer.world->play().shows_all_vnums) return {};
  std::string tags = vnum == no_vnum ? "" : fmt::format("[{}] ", vnum);
  if (!script) return tags;
  for (const Script::Trigger& one : script->triggers)
    tags += fmt::format("[T{}] ", one.record->vnum);
  return tags;
}

std::string object_auras(const Character& viewer, const Object& object) {
  const auto shows = [&](ItemFlag flag, AffectFlag sense) {
    return object.flags.has(flag) && viewer.has(sense);
  };
  std::string auras;
  if (object.flags.has(ItemFlag::invisible)) auras += " (invisible)";
  if (shows(ItemFlag::bless, AffectFlag::detect_alignment)) auras += " (blessed)";
  if (shows(ItemFlag::magic, AffectFlag::detect_magic)) auras += " (magical)";
  if (object.flags.has(ItemFlag::glow)) auras += " (glowing)";
  if (object.flags.has(ItemFlag::hum)) auras += " (humming)";
  return auras;
}

/// A tap on the line is for `first`, the first of those that it stands for.
template <class Thing>
void add_times(Text& text, Style style, const std::string& line, int count, const Character& viewer,
               const Thing& first) {
  const std::size_t begin = text.str().size() + (line.starts_with("  ") ? 2 : 0);
  count == 1 ? text.line(style, line) : text.line(style, fmt::format("{} (x{})", line, count));
  if (text.links().size() < max_links)
    text.link(begin, text.str().size() - 1, offers_for(viewer, first));
}

template <class Describe>
void list_alike(Text& text, Style style, const Character& viewer,
                const EntityList<const Object>& objects, Describe describe) {
  std::map<std::string, int> counts;
  std::vector<std::pair<const std::pair<const std::string, int>*, const Object*>> lines;
  for (const Object& object : objects) {
    std::string line = can_see(viewer, object) ? describe(object) : "";
    if (line.empty()) continue;
    auto& counted = *counts.try_emplace(std::move(line)).first;
    if (++counted.second == 1) lines.emplace_back(&counted, &object);
  }
  for (const auto& [line, first] : lines)
    add_times(text, style, line->first, line->second, viewer, *first);
}

std::string title_of(const Character& player) {
  const std::string& chosen = player.player->title;
  return chosen.empty() ? std::string(player.ruleset().title(player.character_class(), player.level,
                                                             player.rank()))
                        : as_shown(*player.world, chosen);
}

void add_activity(std::string& line, const Character& viewer, const Character& other) {
  constexpr Names<9> activities{" lies here, dead.",
                                " lies here, close to death.",
                                " lies here, helpless.",
                                " lies here, stunned.",
                                " is asleep here.",
                                " is resting here.",
                                " is sitting here.",
                                " is here, spoiling for a fight.",
                                " is here."};
  const Character* opponent = other.opponent.get();
  if (const Object* seat = other.seat(); seat && other.position >= Position::sleeping) {
    line += fmt::format(" is {} on {}.", name_of(other.position), name_seen(viewer, *seat));
    return;
  }
  if (!opponent) {
    line += activities.at(ordinal(other.position));
    return;
  }
  line += " is here, fighting ";
  line += opponent == &viewer ? "YOU" : name_seen(viewer, *opponent);
  line += '!';
}

void describe_presence(std::string& line, const Character& viewer, const Character& other) {
  const MobRecord* record = other.record;
  if (record && other.position == record->default_position && !other.opponent &&
      !record->room_line.empty() && other.own_name.empty()) {
    line = record->room_line;
  } else {
    line.assign(std::string_view(capitalised(other.name())));  // This keeps the line's buffer.
    if (other.player) line.append(" ").append(title_of(other));
    add_activity(line, viewer, other);
  }
  if (record) line.insert(0, vnum_tags(viewer, record->vnum, other.script.get()));
  if (other.group && viewer.world->play().groups_are_joined) {
    const bool is_own = other.group == viewer.group;
    line +=
        fmt::format(" ({} {} group)", leads_group(other) ? "leads" : "in", is_own ? "your" : "a");
  }
  if (other.prefers(Preference::afk)) line += " (away)";
  if (const Character* riding = other.riding())
    line += fmt::format(" (riding {})", name_seen(viewer, *riding));
  if (const Character* rider = other.rider())
    line += fmt::format(" (ridden by {})", rider == &viewer ? "you" : name_seen(viewer, *rider));
  if (other.player && !other.link) line += " (link lost)";
  if (other.has(AffectFlag::invisible)) line += " (invisible)";
  if (other.has(AffectFlag::hide)) line += " (hidden)";
  if (other.has(AffectFlag::sanctuary)) line += " (haloed in white)";
  if (viewer.has(AffectFlag::detect_alignment) && other.is_evil()) line += " (evil)";
  if (viewer.has(AffectFlag::detect_alignment) && other.is_good()) line += " (good)";
}

/// Those who came one after another, and look alike, share a line.
void list_people(Text& text, const Character& viewer) {
  std::string line;
  std::string last;
  int count = 0;
  const Character* first = nullptr;
  const auto flush = [&] {
    if (count > 0) add_times(text, style::person, last, std::exchange(count, 0), viewer, *first);
  };
  for (const Character& other : viewer.room->people) {
    if (&other == &viewer || !can_see(viewer, other)) continue;
    const Character* rider = other.rider();
    if (rider && rider != &viewer && !other.opponent && can_see(viewer, *rider)) continue;
    describe_presence(line, viewer, other);
    if (line != last) flush();
    last.swap(line);
    if (++count == 1) first = &other;
  }
  flush();
}

std::string exits_line(const Room& room, bool with_closed) {
  // Clients' mappers match on this shape.
  std::string line = "[ Exits: ";
  const std::size_t bare = line.size();
  for (const Exit& exit : room.exits) {
    if (!exit.to || exit.hidden || (exit.closed && !with_closed)) continue;
    const std::string_view initial = room.world->ruleset().directions[exit.direction].initial;
    line += exit.closed ? fmt::format("({})", initial) : initial;
    line += ' ';
  }
  line += line.size() == bare ? "None! ]" : "]";
  return line;
}

/// The line that a thing has in a room. Empty if it is not listed.
std::string floor_line(const Character& viewer, const Object& object) {
  if (viewer.seat() == &object)
    return fmt::format("You are {} on {}.", name_of(viewer.position), object.name());
  const std::string_view line = object.record->room_line;
  const bool is_unlisted = line.starts_with('.') && viewer.world->play().dot_hides_object &&
                           !viewer.prefers(Preference::holy_light);
  if (line.empty() || is_unlisted) return {};
  return vnum_tags(viewer, object.vnum(), object.script.get()).append(line) +
         object_auras(viewer, object);
}

std::string staff_title(const Character& viewer, const Room& room) {
  std::string title = fmt::format("[{}] {} [{}", room.vnum(), room.record->name,
                                  viewer.ruleset().name_of(room.record->sector));
  for (const std::string_view flag : viewer.ruleset().room_flags.names_of(room.record->flags))
    title.append(" ").append(flag);
  return std::string(
      trim_end(fmt::format("{}] {}", title, vnum_tags(viewer, no_vnum, room.script.get()))));
}

}  // namespace

std::string name_with_auras(const Character& viewer, const Object& object) {
  return object.name() + object_auras(viewer, object);
}

void list_objects(Text& text, const Character& viewer, const EntityList<const Object>& objects) {
  const std::size_t before = text.str().size();
  list_alike(text, style::plain, viewer, objects, [&](const Object& object) {
    return "  " + vnum_tags(viewer, object.vnum(), object.script.get()) +
           name_with_auras(viewer, object);
  });
  if (text.str().size() == before)
    text.line(objects.empty() ? "  nothing" : "  nothing that you can see");
}

void list_equipment(Text& text, const Character& viewer, const Character& wearer) {
  for (const Object* item : wearer.equipment) {
    text.add(fmt::format("  {:<15} ", wearer.ruleset().slots[*item->slot].label));
    can_see(viewer, *item)
        ? text.add_link(style::plain, name_with_auras(viewer, *item), offers_for(viewer, *item))
              .line()
        : text.line("something");
  }
  if (wearer.equipment.empty()) text.line("  nothing");
}

void show_room(World& world, const Character& viewer, LookKind kind) {
  if (!viewer.link) return;
  const Room& room = *viewer.room;
  if (!can_see_in(viewer, room)) {
    return viewer.has(AffectFlag::blind) ? viewer.tell("You are blind, and see nothing.")
                                         : viewer.tell("It is too dark to see.");
  }
  world.events.did_show_room.announce({room});

  Text text;
  text.reserve(1000);
  viewer.prefers(Preference::room_flags) ? text.line(style::place, staff_title(viewer, room))
                                         : text.line(style::place, room.record->name);
  const bool brief = kind == LookKind::in_passing && viewer.prefers(Preference::brief) &&
                     !room.has(RoomFlag::death);
  if (!brief && viewer.prefers(Preference::auto_map)) {
    text.add(beside_small_map(viewer, room.record->description));
  } else if (!brief && takes_links(viewer)) {
    text.add(with_commands_linked(viewer, Text().prose(room.record->description)));
  } else if (!brief) {
    text.prose(room.record->description);
  }
  if (viewer.is_mob() || viewer.prefers(Preference::auto_exits)) {
    text.line(style::exits, exits_line(room, world.rules().show_closed_doors));
  }
  list_alike(text, style::thing, viewer, room.objects,
             [&](const Object& object) { return floor_line(viewer, object); });
  list_people(text, viewer);
  viewer.send(text);
}

std::string_view condition_of(const Character& character) {
  constexpr std::array<std::pair<int, std::string_view>, 7> conditions{{
      {100, "is unhurt"},
      {90, "is barely scratched"},
      {75, "is cut and bruised"},
      {50, "is wounded"},
      {30, "is badly wounded"},
      {15, "is in a dreadful state"},
      {1, "can hardly stand"},
  }};
  const std::int64_t whole = character.stat(Stat::health);
  const std::int64_t percent = (std::int64_t{100} * character.health + whole - 1) / whole;
  for (const auto& [min, words] : conditions) {
    if (percent >= min) return words;
  }
  return "is at death's door";
}

void show_character(const Character& viewer, const Character& other) {
  Text text;
  other.record ? text.prose(other.record->description)
               : text.prose(as_shown(*other.world, other.player->description));
  text.line(fmt::format("{} {}.", capitalised(other.name()), condition_of(other)));
  if (!other.equipment.empty()) {
    list_equipment(text.line(capitalised(other.name()) + " is using:"), viewer, other);
  }
  const bool peeks = viewer.player && (figure(viewer, Figure::peeks) != 0 || viewer.is_staff());
  if (peeks && &viewer != &other) {
    list_objects(text.line("A practised glance at the pockets finds:"), viewer, other.inventory);
  }
  viewer.send(text);
}

void show_contents(const Character& viewer, const Object& object) {
  if (object.is_vessel()) {
    if (object.units() == 0) return viewer.tell("{} is empty.", object.name());
    constexpr Names<6> fullness{"nearly empty", "partly full", "half full",
                                "mostly full",  "nearly full", "full"};
    const auto fifths = std::min(5, 5 * object.units() / std::max(object.capacity(), 1));
    return viewer.tell("{} holds {}, and is {}.", object.name(), object.liquid_name(),
                       fullness.at(static_cast<std::size_t>(fifths)));
  }
  if (!object.is(ItemType::container)) return viewer.tell("{} has no inside.", object.name());
  if (object.lid(ContainerFlag::closed)) return viewer.tell("{} is closed.", object.name());
  Text text;
  list_objects(text.line(capitalised(object.name()) + " holds:"), viewer, object.contents);
  viewer.send(text);
}

std::string direction_phrase(const Ruleset& rules, Direction direction) {
  if (direction == Direction::up) return "above";
  if (direction == Direction::down) return "below";
  return fmt::format("{} {}", is_own_term(direction) ? "that leads" : "to the",
                     rules.name_of(direction));
}

std::string as_shown(const World& world, std::string_view typed) {
  return world.play().players_use_colour ? with_player_colour(typed) : std::string(typed);
}

std::string titled(const Character& character) {
  return fmt::format("{} {}", character.name(), title_of(character));
}

}  // namespace mudlark::realm
