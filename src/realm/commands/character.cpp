#include "base/unicode.hpp"
#include "realm/actions/composing.hpp"
#include "realm/actions/looking.hpp"
#include "realm/combat/death.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/lobby_commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/login/choosing.hpp"
#include "realm/login/logins.hpp"
#include "realm/login/rent.hpp"
#include "session/question.hpp"

// A player's own title and description, their other characters, and leaving the game.
namespace mudlark::realm {
namespace {

constexpr int widest_title = 60;

void do_title(Call& call) {
  const std::string_view text = call.rest();
  if (call.actor.has(PlayerFlag::no_title))
    return call.reply("The staff have taken away your say in that.");
  if (display_width(as_shown(call.world, text)) > widest_title ||
      std::ssize(text) > 4L * widest_title)
    return call.reply("A title can be at most {} characters.", widest_title);
  if (text.find_first_of("()") != std::string_view::npos)
    return call.reply("Brackets are kept for the game's own marks.");
  edit_player(call.actor)->title = text;
  if (text.empty()) return call.reply("You have your class's title again.");
  call.reply("You are now {}.", titled(call.actor));
}

void do_description(Call& call) {
  compose(call.world, call.actor,
          {.kind = Draft::Kind::description, .text = call.player().description});
}

void do_save(Call& call) {
  call.reply("Saved. There is no need, though: everything is saved as it happens.");
}

/// Says why not. `line` is the command, to which "anyway" may be added.
bool may_leave(Call& call, std::string_view line) {
  const Character& actor = call.actor;
  const bool would_drop = would_drop_on_quitting(call.world, actor) && !actor.belongings().empty();
  if (actor.opponent) {
    call.reply("Not in the middle of a fight!");
  } else if (actor.position < Position::stunned) {
    call.reply("You stop holding on.");
    die(call.world, actor, nullptr);
  } else if (would_drop && !iequals(call.rest(), "anyway")) {
    call.reply("You would drop all that you have. Find an inn and 'rent', or type '{} anyway'.",
               line);
  } else {
    return true;
  }
  return false;
}

void do_quit(Call& call, Logins& logins) {
  if (may_leave(call, "quit")) logins.depart(call.actor, Leaving::quit);
}

void do_characters(Call& call, Logins& logins) {
  Session* session = call.own_session();
  if (!session) return;
  const std::vector<PlayerSummary> own = logins.characters_of(session->account);
  if (call.rest().empty())
    return call.actor.send(list_characters(call.world.ruleset(), own)
                               .line("Type 'characters play NAME' or 'characters new NAME'."));
  const std::string verb = lowered(call.raw_word());
  const std::string name = proper_name(call.raw_word());
  if (name.empty() || (verb != "new" && verb != "play")) return call.usage();
  if (name == call.actor.name()) return call.reply("You are {} already.", name);
  if (verb == "play" && std::ranges::count(own, name, &PlayerSummary::name) == 0)
    return call.reply("You have no character of that name.");
  if (const auto why = verb == "new" ? logins.why_not_create(*session, name) : std::nullopt)
    return call.reply("{}", *why);
  if (may_leave(call, fmt::format("characters {} {}", verb, name)))
    logins.depart(call.actor, Leaving::quit, name);
}

void do_delete(Call& call, Host& host, Logins& logins) {
  if (!call.rest().empty()) {
    if (!pass_to_lobby(call, host, fmt::format("delete {}", call.rest())))
      call.reply("You cannot delete anyone else. For your own character, type 'delete' alone.");
    return;
  }
  Session* session = call.own_session();
  if (!session) return;
  if (call.actor.has(PlayerFlag::no_delete))
    return call.reply("The staff have protected this character from that.");
  if (call.actor.opponent) return call.reply("Not in the middle of a fight!");
  call.reply(
      "This destroys your character, with all their things, mail and house. Your account stays. "
      "For 30 days, staff can undo it.");
  session->push<Question>(*session, "Type your name to go ahead: ",
                          [&logins, id = call.actor.id](std::string_view answer) {
                            if (!id) return;
                            const Character& player = *id.get();
                            if (!iequals(trim(answer), player.name()))
                              return player.tell("Nothing was deleted.");
                            player.tell("Your character is gone. Log in again to make a new one.");
                            logins.erase_player(player);
                          });
}

}  // namespace

void add_character_commands(Commands& commands, Host& host, Logins& logins) {
  commands.add({
      {.names = "title",
       .who = Who::players,
       .run = do_title,
       .usage = "WORDS | ",
       .help = "Chooses what follows your name, or resets it.",
       .speaks = true},
      {.names = "description",
       .who = Who::players,
       .run = do_description,
       .help = "Opens the editor on what others see when they look at you."},
      {.names = "save",
       .who = Who::players,
       .position = Position::sleeping,
       .run = do_save,
       .help = "Is never needed: everything is saved as it happens."},
      {.names = "quit!",
       .who = Who::players,
       .run = with(do_quit, logins),
       .help =
           "Leaves the game. You keep your things, except keys and those that cannot be rented."},
      {.names = "delete!",
       .who = Who::players,
       .position = Position::resting,
       .run = with(do_delete, host, logins),
       .usage = " | CHARACTER | account ACCOUNT",
       .help = "Destroys your character, so that you can start again. It asks first. With a name, "
               "staff delete another's character or account."},
      {.names = "characters",
       .who = Who::players,
       .run = with(do_characters, logins),
       .usage = " | play NAME | new NAME",
       .help = "Lists your account's characters, or quits this one to play or make another."},
  });
}

}  // namespace mudlark::realm
