#include <algorithm>

#include "realm/actions/levels.hpp"
#include "realm/actions/skills.hpp"
#include "realm/staff/any_player.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/settable_fields.hpp"
#include "realm/staff/staff.hpp"

// Changing someone's numbers.
namespace mudlark::realm {
namespace {

/// These are the account's, so the lobby does them. Returns whether the field was one.
bool set_on_account(Call& call, Host& host, const std::string& name) {
  std::string_view rest = call.rest();
  const std::string field = lowered(take_word(rest));
  const std::optional<bool> is_on = parse_switch(trim(rest));
  std::string line;
  if (field == "name") line = fmt::format("rename {} {}", name, rest);
  if (field.starts_with("pass")) line = "password " + name;
  if (field == "frozen" && is_on) line = (*is_on ? "freeze " : "thaw ") + name;
  if (field == "deleted" && is_on) line = (*is_on ? "delete " : "undelete ") + name;
  if (line.empty()) return false;
  Session* session = call.own_session();
  const bool may =
      !line.starts_with("password") || call.actor.standing().may(StaffPermission::password);
  if (!session || !may || !host.run_command(*session, line, HostCommands::all))
    call.reply("You may not set that.");
  return true;
}

void do_set(Call& call, Host& host, AnyPlayer& players) {
  std::string_view rest = call.rest();
  const bool is_of_mob = iequals(take_word(rest), "mob");
  if (is_of_mob) call.raw_word();
  if (const auto name = is_of_mob ? std::nullopt : players.take_name(call)) {
    if (!set_on_account(call, host, *name))
      players.with(call, *name, AnyPlayer::Purpose::change, set_field);
  } else if (const Character* victim = subordinate(call)) {
    if (victim->is_mob() || !set_on_account(call, host, victim->name())) set_field(call, *victim);
  }
}

/// For a command whose first word is a player's name.
template <auto Work>
void on_player(Call& call, AnyPlayer& players) {
  const std::string_view name = call.word();
  players.with(
      call,
      iequals(name, "self") || iequals(name, "me") ? std::string_view(call.actor.name()) : name,
      AnyPlayer::Purpose::change, Work);
}

void set_skill(Call& call, const Character& pupil) {
  const std::string_view rest = call.rest();
  const std::size_t space = rest.find_last_of(' ');
  const auto percent = parse_int(rest.substr(space + 1));
  if (space == std::string_view::npos || !percent || *percent < 0 || *percent > 100)
    return call.usage();
  std::string name(rest.substr(0, space));
  std::erase(name, '\'');
  const Skill* skill = skill_named(name, pupil);
  if (!skill) return call.reply("There is no such skill or spell.");
  edit_player(pupil)->skills[skill->id] = *percent;
  call.reply("{} now knows {} to {}%.", pupil.name(), skill->name, *percent);
}

void advance_player(Call& call, const Character& player) {
  const auto level = parse_int(call.word());
  if (!level || *level < 1 || *level > call.actor.command_level())
    return call.reply("Give a level from 1 to your own.");
  set_level(player, *level);
  player.tell(style::good, "You are now level {}.", *level);
  call.reply("{} is now level {}.", player.name(), *level);
}

void reroll_player(Call& call, const Character& player) {
  roll_abilities(player);
  player.tell("You feel like a different person.");
  call.reply("{}'s abilities are rolled afresh.", player.name());
}

}  // namespace

void add_staff_editing_commands(Commands& commands, Host& host, AnyPlayer& players) {
  commands.add({
      {.names = "set",
       .who = Who::gods,
       .run = with(do_set, host, players),
       .usage = "SOMEONE FIELD VALUE",
       .help = "Changes something about a mob, or about a player, who may be away. With no field, "
               "it lists them.",
       .speaks = true},
      {.names = "skillset",
       .who = Who::greater_gods,
       .position = Position::sleeping,
       .run = with(on_player<set_skill>, players),
       .usage = "PLAYER 'SKILL' PERCENT",
       .help = "Sets how well a player knows a skill or spell."},
      {.names = "advance",
       .who = Who::implementors,
       .run = with(on_player<advance_player>, players),
       .usage = "PLAYER LEVEL",
       .help = "Raises or lowers a player's level. From level 31 they are staff."},
      {.names = "reroll",
       .who = Who::greater_gods,
       .run = with(on_player<reroll_player>, players),
       .usage = "PLAYER",
       .help = "Rolls a player's six abilities afresh."},
  });
}

}  // namespace mudlark::realm
