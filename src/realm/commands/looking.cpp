#include "realm/actions/looking.hpp"

#include "realm/actions/mapping.hpp"
#include "realm/actions/offers.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/login/roaming.hpp"
#include "session/table.hpp"

// Looking at the room, at people and at things.
namespace mudlark::realm {
namespace {

constexpr int scan_range = 3;

void look_along(Call& call, Direction direction) {
  const Exit* exit = call.room().exit(direction);
  if (!exit || exit->hidden) return call.reply("There is nothing to see that way.");
  Text text;
  if (!exit->record->description.empty()) {
    text.prose(exit->record->description);
  } else if (exit->is_open() && can_see_in(call.actor, *exit->to)) {
    text.line(fmt::format("That way lies: {}.", exit->to->record->name));
  } else if (!exit->closed) {
    text.line("You can make out nothing that way.");
  }
  if (exit->closed || exit->record->door)
    text.line(fmt::format("The {} is {}.", exit->door_name(), exit->closed ? "closed" : "open"));
  call.actor.send(text);
}

void show_object(Call& call, const Object& item, const SharedText* extra, bool inside_too) {
  if (!call.world.events.will_look_at.allows({call.actor, item})) return;
  const bool holds_things = item.is_vessel() || item.is(ItemType::container);
  const std::string_view writing = item.writing.empty() ? item.record->action.view() : item.writing;
  if (extra) call.actor.page(Text().prose(*extra));
  if (item.is(ItemType::note) && !writing.empty()) {
    call.actor.page(Text().line(writing));
  } else if (holds_things && (inside_too || !extra)) {
    show_contents(call.actor, item);
  } else if (!extra) {
    call.reply("It is {}, and {}.", name_with_auras(call.actor, item),
               item.is(ItemType::note) ? "it is blank" : "no more than that");
  }
}

/// People, then the room's details, then each thing's details or the thing itself.
bool look_at(Call& call, Selector wanted, bool inside_too) {
  if (const Character* other = call.find_person(wanted)) {
    show_character(call.actor, *other);
    if (other != &call.actor)
      Act(call.actor)
          .at(*other)
          .only_if_seen()
          .ignorable()
          .to_target("$n looks you over.")
          .to_room("$n looks $N over.");
    return true;
  }
  if (const SharedText* extra = find_extra(call.world, wanted, call.room().record->extras)) {
    call.actor.page(with_commands_linked(call.actor, Text().prose(*extra)));
    // The same word often names a thing that stands here, such as a board or a chest.
    const Object* item = call.find_thing(wanted = Selector(wanted.name), {Reach::floor});
    if (item && call.world.events.will_look_at.allows({call.actor, *item}) && inside_too &&
        (item->is_vessel() || item->is(ItemType::container)))
      show_contents(call.actor, *item);
    return true;
  }
  for (const Object* item : call.worn_first()) {
    Selector first(wanted.name);
    const SharedText* extra = find_extra(call.world, first, item->record->extras);
    const bool named = call.names(wanted.name, *item);
    if ((!extra && !named) || !can_see(call.actor, *item) || wanted.skip-- > 0) continue;
    if (named) {
      show_object(call, *item, extra, inside_too);
    } else {
      call.actor.page(Text().prose(*extra));
    }
    return true;
  }
  return false;
}

void look_or_examine(Call& call, bool inside_too) {
  if (call.rest().empty() || !can_see_in(call.actor, call.room()))
    return show_room(call.world, call.actor, LookKind::deliberate);
  if (std::string_view rest = call.rest(); position_of(take_word(rest), Names<2>{"in", "into"})) {
    if (const Object* item = call.thing(within_reach)) show_contents(call.actor, *item);
    return;
  }
  const Selector wanted(call.word());
  const auto direction = call.world.ruleset().direction_named(wanted.name);
  const auto& ways = call.world.ruleset().directions;
  const bool surely_a_way = direction && (iequals(wanted.name, ways[*direction].name) ||
                                          iequals(wanted.name, ways[*direction].initial));
  if (!surely_a_way && look_at(call, wanted, inside_too)) return;
  if (direction) return look_along(call, *direction);
  for (const Exit& exit : call.room().exits) {
    if (!exit.hidden && call.names(wanted.name, exit.record->keywords))
      return look_along(call, exit.direction);
  }
  if (position_of(wanted.name, Names<2>{"around", "room"}))
    return show_room(call.world, call.actor, LookKind::deliberate);
  if (call.world.events.will_find_nothing.allows({call.actor, wanted.name, wanted.skip}))
    call.reply("You see nothing of that name here.");
}

void do_look(Call& call) { look_or_examine(call, false); }

void do_examine(Call& call) {
  if (call.rest().empty()) return call.usage();
  look_or_examine(call, true);
}

void do_read(Call& call) { call.rest().empty() ? call.usage() : do_look(call); }

void do_exits(Call& call) {
  if (call.actor.has(AffectFlag::blind)) return call.reply("You are blind, and see nothing.");
  Table table{{{}, {}}};
  for (const Exit& exit : call.room().exits) {
    if (!exit.to || exit.hidden || (exit.closed && !call.world.rules().show_closed_doors)) continue;
    std::string beyond =
        can_see_in(call.actor, *exit.to) ? exit.to->record->name.str() : "(darkness)";
    if (exit.closed) beyond = fmt::format("(closed {})", exit.door_name());
    if (call.actor.is_staff()) beyond += fmt::format(" [{}]", exit.to->vnum());
    table.rows.push_back({capitalised(call.world.ruleset().name_of(exit.direction)), beyond});
  }
  if (table.rows.empty()) return call.reply("You see no way out.");
  call.actor.page(lay_out(table));
}

void do_scan(Call& call) {
  if (call.actor.has(AffectFlag::blind)) return call.reply("You are blind, and see nothing.");
  constexpr Names<scan_range> distances{"close by", "some way off", "far off"};
  Text text;
  std::vector<std::string_view> dark_ways;
  for (const Exit& first : call.room().exits) {
    const Direction direction = first.direction;
    const Room* room = &call.room();
    for (const std::string_view distance : distances) {
      const Exit* exit = room->exit(direction);
      if (!exit || !exit->is_open() || exit->hidden || exit->to == &call.room()) break;
      room = exit->to;
      if (!can_see_in(call.actor, *room)) {
        dark_ways.push_back(call.world.ruleset().name_of(direction));
        break;
      }
      std::vector<std::string_view> seen;
      for (const Character& other : room->people) {
        if (knows_of(call.actor, other) && !other.has(AffectFlag::hide))
          seen.emplace_back(other.name());
      }
      if (!seen.empty())
        text.add(fmt::format("{}, {}: ", capitalised(call.world.ruleset().name_of(direction)),
                             distance))
            .line(style::person, join(seen, ", "));
    }
  }
  if (text.empty()) text.line("You see nobody in any direction.");
  if (!dark_ways.empty())
    text.line(fmt::format("Darkness cuts the view short: {}.", join(dark_ways, ", ")));
  call.actor.page(text);
}

void do_map(Call& call) {
  if (!may_see_map(call.actor)) return call.reply("In this world you must make your own maps.");
  if (!can_see_in(call.actor, call.room()))
    return show_room(call.world, call.actor, LookKind::deliberate);
  const auto reach = call.rest().empty() ? call.world.rules().map_size : parse_int(call.word());
  if (!reach) return call.usage();
  // To tbaMUD, a minus sign only changes the map's outline.
  const int rooms = std::max(std::abs(std::clamp(*reach, -max_map_reach, max_map_reach)), 1);
  call.actor.send(
      Text().line(style::place, call.room().record->name).add(neighbourhood(call.actor, rooms)));
}

void do_roam(Call& call) {
  Session* session = call.own_session();
  if (!session) return;
  if (!may_see_map(call.actor)) return do_map(call);
  if (!session->client().can_show_screens()) {
    call.reply("Your client cannot take a key at a time, so here is the map as it stands.");
    return do_map(call);
  }
  session->push<Roaming>(*session, session->top(), call.actor);
  show_room(call.world, call.actor, LookKind::deliberate);
}

void do_diagnose(Call& call) {
  if (const Character* patient =
          call.rest().empty() && !call.actor.opponent ? &call.actor : call.foe())
    call.reply("{} {}.", patient->name(), condition_of(*patient));
}

void do_consider(Call& call) {
  constexpr auto verdicts = std::to_array<std::pair<int, std::string_view>>({
      {-10, "$N is hardly worth bending down for."},
      {-4, "$N would give you no trouble."},
      {-1, "You should have the better of $N."},
      {0, "$N is an even match for you."},
      {2, "$N has the edge on you. Be rested first."},
      {5, "$N would probably win."},
      {10, "$N would certainly win."},
      {1'000'000, "$N would not notice that there had been a fight."},
  });
  const Character* other = call.person();
  if (!other) return;
  if (other == &call.actor) return call.reply("It would be a close thing.");
  for (const auto& [max, verdict] : verdicts) {
    if (other->level - call.actor.level > max) continue;
    Act(call.actor).at(*other).to_actor(verdict);
    return;
  }
}

}  // namespace

void add_looking_commands(Commands& commands) {
  commands.add({
      {.names = "look",
       .position = Position::resting,
       .run = do_look,
       .usage = " | THING | DIRECTION | in CONTAINER",
       .help =
           "Shows the room, or anything in it. Much that a description mentions can be looked at."},
      {.names = "examine",
       .position = Position::sitting,
       .run = do_examine,
       .usage = "THING",
       .help = "Looks at something, and into it."},
      {.names = "read",
       .position = Position::resting,
       .run = do_read,
       .usage = "THING | NUMBER",
       .help = "Reads a sign or a note, or a post on a board."},
      {.names = "exits",
       .position = Position::resting,
       .run = do_exits,
       .help = "Lists the open ways out, and where they lead."},
      {.names = "scan",
       .position = Position::resting,
       .run = do_scan,
       .help = "Shows who is within three rooms, in a straight line."},
      {.names = "map",
       .position = Position::resting,
       .run = do_map,
       .usage = " | DISTANCE",
       .help = "Draws the rooms round about, with north at the top."},
      {.names = "roam",
       .position = Position::resting,
       .run = do_roam,
       .help =
           "Fills the window with the map, and lets you walk it with the arrow keys. q ends it."},
      {.names = "diagnose",
       .position = Position::resting,
       .run = do_diagnose,
       .usage = " | SOMEONE",
       .help = "Says how badly hurt someone is."},
      {.names = "consider",
       .position = Position::resting,
       .run = do_consider,
       .usage = "SOMEONE",
       .help = "Says how a fight would probably go. It judges by level alone."},
  });
}

}  // namespace mudlark::realm
