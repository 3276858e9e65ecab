#include <algorithm>

#include "base/ranking.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/narrow.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/level_span.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/model/colour.hpp"
#include "realm/persistence/message_store.hpp"
#include "realm/persistence/player_store.hpp"
#include "session/table.hpp"

// Who is playing, and where.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_whereabouts = 200;
constexpr int hours_until_shown_idle = 4;

/// What may follow `who`: the flags of CircleMUD and tbaMUD, and plain words.
class WhoFilter {
 public:
  /// Takes one option. Returns whether it was one.
  bool read(Call& call) {
    const std::string_view word = call.raw_word();
    if (word.size() == 2 && word[0] == '-' && is_letter(word[1]))
      return read_flag(call, to_lower(word[1]));
    if (const auto span = parse_level_span(word)) {
      // A number alone is the least level.
      levels_ = parse_int(word) > 0 ? LevelSpan{.min = span->min} : *span;
    } else if (const auto* named = find_by_id(call.world.ruleset().classes, word)) {
      classes_.insert(named);
    } else {
      name_start_ = word;
    }
    return word[0] != '-' || is_digit(word.back());
  }

  bool passes(const Character& asker, const Character& other) const {
    const auto unless = [&](char flag, bool holds) { return !has(flag) || holds; };
    return levels_.has(other.level) &&
           (classes_.empty() || classes_.contains(&other.character_class())) &&
           (name_start_.empty() || abbreviates(name_start_, other.name())) &&
           unless('n', icontains(without_colour(titled(other)), sought_)) &&
           unless('k', other.is_outlaw()) && unless('o', other.is_outlaw()) &&
           unless('q', other.prefers(Preference::questing)) &&
           unless('r', other.room == asker.room) &&
           unless('z', other.room->zone == asker.room->zone) &&
           unless('g', other.group != nullptr) && unless('l', leads_group(other));
  }

  bool has(char flag) const { return flags_.find(flag) != std::string::npos; }

 private:
  bool read_flag(Call& call, char flag) {
    // To CircleMUD, -l introduces levels. To tbaMUD, it means leaders.
    if (flag == 'l' && !call.rest().empty() && is_digit(call.rest()[0])) return true;
    flags_ += flag;
    if (flag == 'n') return !(sought_ = lowered(call.raw_word())).empty();
    if (flag == 'c') return read_classes(call.world.ruleset(), call.raw_word());
    return std::string_view("koqrzgls").find(flag) != std::string_view::npos;
  }

  /// A class's name, or the initials of several.
  bool read_classes(const Ruleset& rules, std::string_view word) {
    if (const auto* named = find_by_id(rules.classes, word)) {
      classes_.insert(named);
      return true;
    }
    for (const char initial : word) {
      const CharacterClass* which = rules.class_named({&initial, 1});
      if (!which) return false;
      classes_.insert(which);
    }
    return !word.empty();
  }

  std::string flags_;
  LevelSpan levels_;
  std::set<const CharacterClass*> classes_;
  std::string_view name_start_;
  std::string sought_;  ///< In a name or a title.
};

std::string marks_in_who(const Character& other) {
  const Player& player = *other.player;
  const auto marks = std::to_array<std::pair<bool, std::string_view>>({
      {other.has(PlayerFlag::killer), "killer"},
      {other.has(PlayerFlag::thief), "thief"},
      {other.prefers(Preference::questing), "questing"},
      {is_concealed(other), "invisible"},
      {player.draft.has_value(), "writing"},
      {other.prefers(Preference::no_tell), "no tells"},
      {other.prefers(Preference::no_gossip), "no gossip"},
      {other.prefers(Preference::no_shout), "no shouts"},
      {other.prefers(Preference::afk), "away"},
      {player.idle_hours > hours_until_shown_idle, "idle"},
  });
  std::string text;
  for (const auto& [applies, mark] : marks) {
    if (applies) text += fmt::format(" ({})", mark);
  }
  return text;
}

void do_who(Call& call, const Host& host, const Game& realm) {
  WhoFilter filter;
  while (!call.rest().empty()) {
    if (!filter.read(call)) return call.usage();
  }
  std::vector<const Character*> shown;
  for (const Character& other : call.world.players()) {
    if (other.link && knows_of(call.actor, other) && filter.passes(call.actor, other))
      shown.push_back(&other);
  }
  std::ranges::sort(shown, {}, [](const Character* one) {
    return std::pair(-one->level, std::string_view(one->name()));
  });
  Table table{{{"Level", true}, {"Class"}, {"Name"}}};
  for (const Character* other : shown) {
    const std::string name =
        filter.has('s') ? other->name() : titled(*other) + marks_in_who(*other);
    table.rows.push_back({std::to_string(other->level),
                          other->is_staff() ? "staff" : other->race_and_class(), name});
  }
  Text text = lay_out(table);
  if (!fits_window(call.actor, text)) {
    text = {};
    for (const auto& row : table.rows)
      text.line(row[2]).line(fmt::format("  level {} {}", row[0], row[1]));
  }
  text.line(counted(std::ssize(shown), "player") + " shown.").add(host.who_else(&realm));
  if (call.world.happy_hour.is_on())
    text.line(style::good, "It is happy hour. Type 'happyhour' for the terms.");
  call.actor.page(text);
}

/// `whereabouts` is left out unless the asker's level allows it.
void show_whois(Call& call, const CharacterSheet& sheet, const PlayerSheet& player,
                const std::string& whereabouts, const MessageStore& messages) {
  const Ruleset& rules = call.world.ruleset();
  const std::string title =
      player.title.empty() ? std::string(rules.title(rules.class_or_default(player.character_class),
                                                     sheet.level, player.rank))
                           : as_shown(call.world, player.title);
  Text text;
  text.line(style::heading, fmt::format("{} {}", sheet.own_name, title))
      .line(fmt::format("Level {} {}, {}", sheet.level, rules.class_name(player.character_class),
                        name_of(sheet.sex)));
  if (player.rank != Rank::mortal || sheet.level <= call.actor.level) text.line(whereabouts);
  if (!messages.mailbox(player.number).messages().empty()) text.line("Has mail waiting.");
  call.actor.send(text);
}

void do_whois(Call& call, PlayerStore& players, const MessageStore& messages) {
  const std::string_view name = call.word();
  if (name.empty()) return call.usage();
  if (const Character* other = call.world.player_named(name);
      other && knows_of(call.actor, *other)) {
    const std::string state = other->link ? "Playing now" : "In the game, with the link lost";
    return show_whois(call, *other, *other->player, state + marks_in_who(*other) + ".", messages);
  }
  Session* session = call.actor.session();
  if (!session || !players.summary(name)) return call.reply("There is no player of that name.");
  players.fetch(
      name, *session,
      [later = call.for_later(), &messages](const std::optional<StoredCharacter>& stored) {
        later([&](Call& now) {
          if (!stored) return now.reply("There is no player of that name.");
          // Only the day, which does not give away someone who is here unseen.
          const std::string day = date_of(stored->volatiles.condition.last_seen);
          show_whois(now, stored->sheet, stored->player, "Last seen on " + day + ".", messages);
        });
      });
}

/// ", in a sack, carried by the baker", or nothing for what lies on a floor.
std::string holders_of(const Object& item) {
  if (const Object* container = item.container.get())
    return fmt::format(", in {}{}", container->name(), holders_of(*container));
  if (!item.carrier) return {};
  return fmt::format(", {} by {}", item.slot ? "worn" : "carried", item.carrier.get()->name());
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
      if (call.names(name, item))
        add(item.name() + (actor.prefers(Preference::verbose) ? holders_of(item) : ""),
            *item.location());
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
    table.rows.push_back({one.name, call.world.levels().titles.at(ordinal(one.rank))});
  call.actor.page(lay_out(table));
}

}  // namespace

void add_who_commands(Commands& commands, const Host& host, const Game& realm, PlayerStore& players,
                      const MessageStore& messages) {
  commands.add({
      {.names = "who",
       .run = with(do_who, host, realm),
       .usage = " | NAME | CLASS | 5-10 | FLAGS",
       .help = "Lists who is playing. The flags are -n WORD for a name or title, -c mw for "
               "classes, -r for this room, -z this zone, -q questers, -k outlaws, -g those in "
               "groups, -l their leaders, and -s for names alone."},
      {.names = "whois",
       .run = with(do_whois, players, messages),
       .usage = "PLAYER",
       .help = "Says who a player is, whether or not they are playing."},
      {.names = "where",
       .position = Position::resting,
       .run = do_where,
       .usage = " | NAME",
       .help = "Says where the players in this zone are, or someone that you name."},
      {.names = "wizlist immlist", .run = with(do_wizlist, players), .help = "Lists the staff."},
  });
}

}  // namespace mudlark::realm
