#include <algorithm>

#include "base/ranking.hpp"
#include "realm/actions/looking.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/persistence/player_store.hpp"
#include "realm/ruleset/classes.hpp"
#include "session/table.hpp"

// Who is playing, and where.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_whereabouts = 200;
constexpr int hours_until_shown_idle = 4;

bool passes_filter(const Character& other, std::string_view filter) {
  const std::size_t dash = filter.find('-');
  if (const auto min = parse_int(filter.substr(0, dash))) {
    const int max = dash == std::string_view::npos
                        ? level::implementor
                        : parse_int(filter.substr(dash + 1)).value_or(*min);
    return other.level >= *min && other.level <= max;
  }
  return filter.empty() || abbreviates(filter, other.name()) ||
         iequals(filter, name_of(other.character_class()));
}

void do_who(Call& call, const Host& host, const Game& realm) {
  std::vector<const Character*> shown;
  for (const Character& other : call.world.players()) {
    if (other.link && knows_of(call.actor, other) && passes_filter(other, call.rest()))
      shown.push_back(&other);
  }
  std::ranges::sort(shown, {}, [](const Character* one) {
    return std::pair(-one->level, std::string_view(one->name()));
  });
  Table table{{{"Level", true}, {"Class"}, {"Name"}}};
  for (const Character* other : shown) {
    std::string name = titled(*other);
    if (other->has(PlayerFlag::killer)) name += " (killer)";
    if (other->has(PlayerFlag::thief)) name += " (thief)";
    if (other->prefers(Preference::questing)) name += " (questing)";
    if (other->player->idle_hours > hours_until_shown_idle) name += " (idle)";
    table.rows.push_back(
        {std::to_string(other->level),
         other->is_staff() ? "staff" : std::string(name_of(other->character_class())), name});
  }
  call.actor.page(lay_out(table)
                      .line(counted(std::ssize(shown), "player") + " shown.")
                      .add(host.who_else(&realm)));
}

void do_where(Call& call) {
  const Character& actor = call.actor;
  const std::string_view name = call.word();
  Table table{{{}, {}}};
  const auto add = [&](const std::string& what, const Room& room) {
    if (table.rows.size() >= max_whereabouts ||
        (!actor.is_staff() && room.zone != call.room().zone))
      return;
    table.rows.push_back(
        {capitalised(what),
         room.record->name.str() + (actor.is_staff() ? fmt::format(" [{}]", room.vnum()) : "")});
  };
  call.world.characters().each([&](const Character& other) {
    const bool wanted = name.empty()
                            ? !other.is_mob()
                            : call.names(name, other) && (actor.is_staff() || table.rows.empty());
    if (wanted && can_see(actor, other)) add(other.name(), *other.room);
  });
  if (actor.is_staff() && !name.empty()) {
    call.world.objects().each([&](const Object& item) {
      if (call.names(name, item)) add(item.name(), *item.location());
    });
  }
  if (table.rows.empty()) return call.reply("You can find nobody of that name nearby.");
  actor.page(lay_out(table));
}

void do_wizlist(Call& call, const PlayerStore& players) {
  std::vector<PlayerSummary> staff = players.staff();
  std::erase_if(staff,
                [](const PlayerSummary& one) { return one.flags.has(PlayerFlag::no_wizlist); });
  if (staff.empty()) return call.reply("This world has no staff yet.");
  rank_by(staff, &PlayerSummary::level);
  Table table{{{"Name"}, {"Rank"}}};
  for (const PlayerSummary& one : staff)
    table.rows.push_back({one.name, std::string(stock_title(one.character_class, one.level))});
  call.actor.page(lay_out(table));
}

}  // namespace

void add_who_commands(Commands& commands, const Host& host, const Game& realm,
                      const PlayerStore& players) {
  commands.add({
      {.names = "who",
       .run = with(do_who, host, realm),
       .usage = " | NAME | CLASS | 5-10",
       .help = "Lists who is playing."},
      {.names = "where",
       .position = Position::resting,
       .run = do_where,
       .usage = " | NAME",
       .help = "Says where the players in this zone are, or someone that you name."},
      {.names = "wizlist immlist", .run = with(do_wizlist, players), .help = "Lists the staff."},
  });
}

}  // namespace mudlark::realm
