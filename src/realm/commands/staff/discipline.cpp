#include "realm/commands/staff/authority.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

/// Changes the marks of a player of lower rank, whether or not they are playing.
/// `change` returns what the player now is: "frozen".
void change_marks(Call& call, std::string_view (*change)(Flags<Mark>&)) {
  const std::string_view name = call.word();
  const auto stored = call.realm.archive.summary(name);
  if (!stored) return name.empty() ? call.usage() : call.reply("There is no player of that name.");
  if (stored->level >= call.actor.level)
    return call.reply("{} is not below you in rank.", stored->name);

  std::string_view outcome;
  if (Character* player = player_named(call.realm, name)) {
    outcome = change(player->player->marks);
    player->changed();
    player->tell(style::notice, "By order of the staff, you are {}.", outcome);
  } else {
    call.realm.archive.amend(name,
                             [&](Character& absent) { outcome = change(absent.player->marks); });
  }
  call.reply("{} is {}.", stored->name, outcome);
}

bool flip(Flags<Mark>& marks, Mark mark) {
  marks.set(mark, !marks.has(mark));
  return marks.has(mark);
}

void freeze(Call& call) {
  change_marks(call, [](Flags<Mark>& marks) -> std::string_view {
    marks.set(Mark::frozen);
    return "frozen";
  });
}

void thaw(Call& call) {
  change_marks(call, [](Flags<Mark>& marks) -> std::string_view {
    marks.clear(Mark::frozen);
    return "thawed";
  });
}

void mute(Call& call) {
  change_marks(call, [](Flags<Mark>& marks) -> std::string_view {
    return flip(marks, Mark::muted) ? "muted" : "no longer muted";
  });
}

void notitle(Call& call) {
  change_marks(call, [](Flags<Mark>& marks) -> std::string_view {
    return flip(marks, Mark::no_title) ? "barred from choosing a title" : "free to choose a title";
  });
}

void pardon(Call& call) {
  change_marks(call, [](Flags<Mark>& marks) -> std::string_view {
    marks.clear(Mark::killer);
    marks.clear(Mark::thief);
    return "pardoned";
  });
}

void disconnect(Call& call) {
  const Character* player = subordinate_player(call);
  if (!player) return;
  if (!player->link) return call.reply("{} is not connected.", player->name());
  call.reply("{} is disconnected.", player->name());
  player->tell(style::notice, "The staff have closed your connection.");
  player->session()->close();
}

void ban(Call& call) {
  if (call.rest().empty()) {
    Table table{{{"Banned"}, {"From"}, {"By"}}};
    for (const Ban& one : call.realm.host.bans()) {
      table.rows.push_back(
          {one.pattern, one.scope == Ban::Scope::everyone ? "connecting" : "new accounts", one.by});
    }
    return table.rows.empty() ? call.reply("Nobody is banned.") : call.actor.page(lay_out(table));
  }
  const auto scope = position_of(call.raw_word(), Names<2>{"all", "new"});
  const std::string_view pattern = call.raw_word();
  if (!scope || pattern.empty()) return call.usage();
  if (const auto player = call.realm.archive.summary(pattern);
      player && player->level >= call.actor.level) {
    return call.reply("{} is not below you in rank.", player->name);
  }
  call.realm.host.ban({std::string(pattern), static_cast<Ban::Scope>(*scope), call.actor.name()});
  call.reply("The ban is in force. It does not close connections that are open: 'dc' does.");
}

void unban(Call& call) {
  call.realm.host.unban(call.rest()) ? call.reply("The ban is lifted.")
                                     : call.reply("There is no such ban.");
}

void wizlock(Call& call) {
  int& min = call.realm.min_level_admitted;
  if (!call.rest().empty()) {
    const auto level = parse_int(call.rest());
    if (!level || *level < 0 || *level > call.actor.level) return call.usage();
    min = *level;
  }
  min == 0 ? call.reply("The realm is open to all.")
           : call.reply("The realm admits only characters of level {} or more.", min);
}

void shutdown(Call& call) {
  call.realm.hub.stop(fmt::format(
      "{} is stopping the server. Everything is saved. Goodbye for now.", call.actor.name()));
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"freeze", Who::greater_gods, dead, freeze, "PLAYER", "Stops a player doing anything at all."},
  {"thaw", Who::greater_gods, dead, thaw, "PLAYER", "Undoes 'freeze'."},
  {"mute", Who::gods, dead, mute, "PLAYER",
   "Bars a player from tells, channels, emotes and writing, or allows them again."},
  {"notitle", Who::gods, dead, notitle, "PLAYER",
   "Bars a player from changing their title, or allows it again."},
  {"pardon", Who::gods, dead, pardon, "PLAYER", "Clears a killer's or a thief's mark."},
  {"dc", Who::gods, dead, disconnect, "PLAYER", "Closes a player's connection."},
  {"ban", Who::greater_gods, dead, ban, " | all WHO | new WHO",
   "Lists the bans, or bars a name or an address from connecting, or from making accounts. A final "
   "* matches any ending, as in 203.0.113.*"},
  {"unban", Who::greater_gods, dead, unban, "WHO", "Lifts a ban."},
  {"wizlock", Who::implementors, dead, wizlock, " | LEVEL",
   "Admits only characters of a level or more, until the next start. 1 keeps out new ones."},
  {"shutdown!", Who::implementors, dead, shutdown, "", "Saves everything and stops the server."},
});
// clang-format on

}  // namespace

std::span<const Verb> staff_discipline_verbs() { return verbs; }

}  // namespace mudlark::realm
