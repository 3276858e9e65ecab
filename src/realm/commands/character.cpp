#include "base/unicode.hpp"
#include "realm/actions/composing.hpp"
#include "realm/actions/levels.hpp"
#include "realm/combat/death.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/login/logins.hpp"
#include "realm/login/rent.hpp"
#include "session/question.hpp"

// A player's own title, description and password, and leaving the game.
namespace mudlark::realm {
namespace {

constexpr int widest_title = 60;

void do_title(Call& call) {
  const std::string_view text = call.rest();
  if (call.actor.has(PlayerFlag::no_title))
    return call.reply("The staff have taken away your say in that.");
  if (display_width(text) > widest_title || std::ssize(text) > 4L * widest_title)
    return call.reply("A title can be at most {} characters.", widest_title);
  if (text.find_first_of("()") != std::string_view::npos)
    return call.reply("Brackets are kept for the game's own marks.");
  edit_player(call.actor)->title = text;
  if (text.empty()) return call.reply("You have your class's title again.");
  call.reply("You are now {} {}.", call.actor.name(), text);
}

void do_description(Call& call) {
  compose(call.world, call.actor,
          {.kind = Draft::Kind::description, .text = call.player().description});
}

void do_save(Call& call) {
  call.reply("Saved. There is no need, though: everything is saved as it happens.");
}

void do_quit(Call& call, Logins& logins) {
  const Character& actor = call.actor;
  if (actor.opponent) return call.reply("Not in the middle of a fight!");
  if (actor.position < Position::stunned) {
    call.reply("You stop holding on.");
    return die(call.world, actor, nullptr);
  }
  const bool would_drop = would_drop_on_quitting(call.world, actor) && !actor.belongings().empty();
  if (would_drop && !iequals(call.rest(), "anyway")) {
    return call.reply(
        "You would drop all that you have. Find an inn and 'rent', or type 'quit anyway'.");
  }
  logins.depart(actor, Leaving::quit);
}

void do_password(Call& call, Host& host) {
  if (Session* session = call.own_session()) host.change_password(*session);
}

void do_delete(Call& call, Logins& logins) {
  Session* session = call.own_session();
  if (!session) return;
  if (call.actor.opponent) return call.reply("Not in the middle of a fight!");
  call.reply(
      "This destroys your character, with all their things, mail and house. Your account stays.");
  session->push<Question>(*session, "Type your name to go ahead: ",
                          [&logins, id = call.actor.id](std::string_view answer) {
                            const Character& player = *id.get();
                            if (!iequals(trim(answer), player.name()))
                              return player.tell("Nothing was deleted.");
                            player.tell("Your character is gone. Log in again to make a new one.");
                            logins.erase_player(player);
                          });
}

void do_claim(Call& call, Host& host) {
  Session* session = call.own_session();
  if (!session || call.rest().empty()) return call.usage();
  if (!host.claim(*session, call.rest())) return call.reply("That is not the code.");
  set_level(call.actor, level::implementor, call.world.dice);
  call.reply("This server is yours. Type 'wizhelp' for your new commands.");
}

}  // namespace

void add_character_commands(Commands& commands, Host& host, Logins& logins) {
  commands.add({
      {.names = "title",
       .who = Who::players,
       .run = do_title,
       .usage = "WORDS | ",
       .help = "Chooses what follows your name, or resets it."},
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
      {.names = "password",
       .who = Who::players,
       .run = with(do_password, host),
       .help = "Changes your password."},
      {.names = "delete!",
       .who = Who::players,
       .position = Position::resting,
       .run = with(do_delete, logins),
       .help = "Destroys your character, so that you can start again. It asks first."},
      {.names = "claim",
       .who = Who::players,
       .run = with(do_claim, host),
       .usage = "CODE",
       .help =
           "Makes you the first of the staff, with the one-time code that a new server prints."},
  });
}

}  // namespace mudlark::realm
