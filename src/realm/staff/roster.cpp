#include "realm/staff/any_player.hpp"
#include "realm/staff/inspection.hpp"
#include "realm/staff/staff.hpp"
#include "session/table.hpp"

// Looking at players, whether they are here or away.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_players_listed = 200;

void list_stored(Text& text, const World& world, const std::vector<StoredObject>& items,
                 std::size_t depth) {
  for (const StoredObject& item : items) {
    const ObjectRecord* record = world.lib().objects.find(item.vnum.value_or(no_vnum));
    std::string name = record ? record->name : "something that is not in the world now";
    if (item.record) name = item.record->name;
    if (item.altered) name = item.altered->name.value_or(name);
    text.line(fmt::format("{:>7} {}{}{}", item.vnum ? std::to_string(*item.vnum) : "",
                          std::string(2 * depth, ' '), name,
                          item.slot.empty() ? "" : " (" + item.slot + ")"));
    list_stored(text, world, item.contents, depth + 1);
  }
}

bool stat_player(Call& call, AnyPlayer& players) {
  std::string_view rest = call.rest();
  const Character* present = call.world.player_named(take_word(rest));
  if (present && knows_of(call.actor, *present)) return false;
  const auto name = players.take_name(call);
  if (name) players.with(call, *name, AnyPlayer::Purpose::look, stat_character);
  return name.has_value();
}

void show_player(Call& call, const Character& character) {
  const Player& player = *character.player;
  const Instant now = call.world.now();
  Text text;
  text.line(style::heading,
            fmt::format("{}, a level {} {}, of the account {}", character.name(), character.level,
                        character.race_and_class(), player.account));
  text.line(fmt::format("Gold {}   Bank {}   Experience {}   Alignment {}   Practices {}",
                        with_commas(character.gold), with_commas(player.bank),
                        with_commas(character.experience), character.alignment, player.practices));
  text.line(fmt::format("Began at {}, and has played for {}.", describe(player.born),
                        describe(player.played + (character.room ? now - player.last_seen : 0ms))));
  text.line(character.room ? "Is here now."
                           : fmt::format("Was last seen at {}.", describe(player.last_seen)));
  call.actor.page(text);
}

void show_rent(Call& call, const Character& character) {
  const Coins per_day = character.player->rent_per_day;
  Text text;
  text.line(style::heading,
            fmt::format("{} pays {}.", character.name(),
                        per_day == 0 ? "no rent" : counted(per_day, "coin") + " a day"));
  list_belongings(text, character);
  call.actor.page(text);
}

bool show_on_player(Call& call, AnyPlayer& players) {
  const std::string_view what = call.word();
  const bool is_rent = abbreviates(what, "rent");
  if (!is_rent && !abbreviates(what, "player")) return false;
  if (call.actor.command_rank() < Rank::god) {
    call.reply("You may not see that.");
  } else {
    players.with(call, call.word(), AnyPlayer::Purpose::look, is_rent ? show_rent : show_player);
  }
  return true;
}

/// From "5" or "5-10".
struct Span {
  bool read(std::string_view range) {
    const std::size_t dash = range.find('-');
    const auto first = parse_int(range.substr(0, dash));
    const auto last = dash == std::string_view::npos ? first : parse_int(range.substr(dash + 1));
    *this = {first.value_or(0), last.value_or(0)};
    return first && last;
  }
  bool has(std::int64_t number) const { return number >= low && number <= high; }

  int low = 0;
  int high = std::numeric_limits<int>::max();
};

struct PlayerFilter {
  /// Returns whether the option made sense.
  bool read_option(Call& call) {
    const std::string_view word = call.raw_word();
    if (word == "-l") return levels.read(call.raw_word());
    if (word == "-d") return days.read(call.raw_word());
    if (word == "-h") return hours.read(call.raw_word());
    if (word == "-n") {
      name = call.raw_word();
    } else if (word == "-i") {
      levels.low = call.world.levels().of(Rank::immortal);
    } else if (word == "-m") {
      levels.high = call.world.levels().last_mortal();
    } else {
      return levels.read(word);
    }
    return true;
  }

  bool passes(const PlayerSummary& player, Duration away) const {
    away = std::max(away, 0ms);
    return levels.has(player.level) && days.has(away / 24h) && hours.has(away / 1h);
  }

  std::string_view name;
  Span levels;
  Span days;
  Span hours;
};

void do_plist(Call& call, const PlayerStore& store) {
  PlayerFilter filter;
  while (!call.rest().empty()) {
    if (!filter.read_option(call)) return call.usage();
  }
  Table table{{{"No.", true}, {"Level", true}, {"Name"}, {"Account"}, {"Last seen"}}};
  std::int64_t matches = 0;
  for (auto at = store.all().lower_bound(filter.name);
       at != store.all().end() && (filter.name.empty() || abbreviates(filter.name, at->name));
       ++at) {
    if (!filter.passes(*at, call.world.now() - at->last_seen) ||
        std::cmp_greater(++matches, max_players_listed))
      continue;
    table.rows.push_back({std::to_string(at->number), std::to_string(at->level), at->name,
                          at->account == at->name ? "" : at->account, describe(at->last_seen)});
  }
  Text text = table.rows.empty() ? Text() : lay_out(table);
  call.actor.page(
      text.line(fmt::format("{} of {} shown.", table.rows.size(), counted(matches, "player"))));
}

}  // namespace

void list_belongings(Text& text, const Character& player) {
  const StoredCharacter stored = to_stored(player);
  const World& world = *player.world;
  text.line(stored.objects.empty() ? "Has nothing." : "Has:");
  list_stored(text, world, stored.objects, 0);
  list_stored(text, world, stored.player.orphans, 0);
  for (const StoredPet& pet : stored.player.absent_pets) {
    const MobRecord* record = world.lib().mobs.find(pet.vnum);
    text.line(fmt::format("Keeps {} [{}]", record ? record->name : "a pet", pet.vnum));
    list_stored(text, world, pet.objects, 1);
  }
}

void add_staff_roster_commands(Interpreter& interpreter, AnyPlayer& players,
                               const PlayerStore& store) {
  interpreter.intercept("stat", with(stat_player, players));
  interpreter.intercept("show", with(show_on_player, players));
  interpreter.commands.add({.names = "plist",
                            .who = Who::gods,
                            .run = with(do_plist, store),
                            .usage = "[LEVELS] [-i] [-m] [-n NAME] [-d DAYS] [-h HOURS]",
                            .help = "Lists characters, here or away: by level, staff (-i) or "
                                    "mortals (-m), by the start of the name, or by how long they "
                                    "have been away. Each number may be a range, as in 5-10."});
}

}  // namespace mudlark::realm
