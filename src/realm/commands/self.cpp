#include "base/unicode.hpp"
#include "realm/actions/composing.hpp"
#include "realm/combat/death.hpp"
#include "realm/commands/call.hpp"
#include "realm/life/departure.hpp"
#include "realm/rules/growth.hpp"
#include "session/question.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr int widest_title = 60;

void title(Call& call) {
  const std::string_view text = call.rest();
  if (call.actor.is_marked(Mark::no_title))
    return call.reply("The staff have taken away your say in that.");
  if (display_width(text) > widest_title || std::ssize(text) > 4L * widest_title)
    return call.reply("A title can be at most {} characters.", widest_title);
  if (text.find_first_of("()") != std::string_view::npos)
    return call.reply("Brackets are kept for the game's own marks.");
  call.player().title = text;
  call.actor.changed();
  if (text.empty()) return call.reply("You have your class's title again.");
  call.reply("You are now {} {}.", call.actor.name(), text);
}

void describe_self(Call& call) {
  compose(call.realm, call.actor,
          {.kind = Draft::Kind::description, .text = call.player().description});
}

void save(Call& call) {
  call.actor.changed();
  call.reply("Saved. There is no need, though: everything is saved as it happens.");
}

void quit(Call& call) {
  Character& actor = call.actor;
  if (actor.opponent) return call.reply("Not in the middle of a fight!");
  if (actor.position < stunned) {
    call.reply("You stop holding on.");
    return die(call.realm, actor, nullptr);
  }
  const bool would_drop = call.realm.rules().paid_rent && !actor.is_staff() &&
                          !call.realm.houses.at(call.room()) && !actor.belongings().empty();
  if (would_drop && !iequals(call.rest(), "anyway")) {
    return call.reply(
        "You would drop all that you have. Find an inn and 'rent', or type 'quit anyway'.");
  }
  depart(call.realm, actor, Leaving::quit);
}

void password(Call& call) {
  if (Session* session = call.own_session()) call.realm.host.change_password(*session);
}

void delete_character(Call& call) {
  Session* session = call.own_session();
  if (!session) return;
  if (call.actor.opponent) return call.reply("Not in the middle of a fight!");
  call.reply(
      "This destroys your character, with all their things, mail and house. Your account stays.");
  session->push<Question>(*session, "Type your name to go ahead: ",
                          [&realm = call.realm, id = call.actor.id](std::string_view answer) {
                            Character& player = *id.get();
                            if (!iequals(trim(answer), player.name()))
                              return player.tell("Nothing was deleted.");
                            player.tell("Your character is gone. Log in again to make a new one.");
                            erase_player(realm, player);
                          });
}

void claim(Call& call) {
  Session* session = call.own_session();
  if (!session || call.rest().empty()) return call.usage();
  if (!call.realm.host.claim(*session, call.rest())) return call.reply("That is not the code.");
  set_level(call.actor, level::implementor, call.realm.dice);
  call.reply("This server is yours. Type 'wizhelp' for your new commands.");
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"title", Who::players, dead, title, "WORDS | ", "Chooses what follows your name, or resets it."},
  {"description", Who::players, dead, describe_self, "",
   "Opens the editor on what others see when they look at you."},
  {"save", Who::players, sleeping, save, "", "Is never needed: everything is saved as it happens."},
  {"quit!", Who::players, dead, quit, "",
   "Leaves the game. You keep your things, except keys and those that cannot be rented."},
  {"password", Who::players, dead, password, "", "Changes your password."},
  {"delete!", Who::players, resting, delete_character, "",
   "Destroys your character, so that you can start again. It asks first."},
  {"claim", Who::players, dead, claim, "CODE",
   "Makes you the first of the staff, with the one-time code that a new server prints."},
});
// clang-format on

}  // namespace

std::span<const Verb> self_verbs() { return verbs; }

}  // namespace mudlark::realm
