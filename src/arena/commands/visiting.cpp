#include "arena/actions/bouts.hpp"
#include "arena/actions/visitors.hpp"
#include "arena/commands/call.hpp"

// Coming and going, and being somebody.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr Coins noble_starting_coins = 400;

/// Takes the name for a new character. Tells the visitor why not.
const Character* create_character(Call& call) {
  const auto problem = name_problem(call.rest);
  const Identity& who = call.visitor.identity;
  if (problem) {
    call.reply("{} Try '{} NAME'.", *problem, call.name);
  } else if (call.world.characters.find(call.rest)) {
    call.reply("That name belongs to somebody else.");
  } else if (const auto why = call.interpreter.host.why_not_name(call.rest, who.name)) {
    call.reply("{}", *why);
  } else if (who.standing->is_muted && !iequals(call.rest, who.name)) {
    call.reply("While you are muted, the only name that you can take is your account's.");
  } else if (call.world.characters.of_account(call.visitor.identity.name).size() >=
             CharacterStore::max_per_account) {
    call.reply("You have {} names on the rolls already, which is the most allowed.",
               CharacterStore::max_per_account);
  } else {
    return &call.world.characters.create(call.rest, call.visitor.identity.name);
  }
  return nullptr;
}

void create(Call& call) {
  const Character* character = call.world.characters.find(call.rest);
  if (character && character->account == call.visitor.identity.name) {
    if (character->is_noble && call.world.is_classic())
      return call.reply("There are no nobles under the classic rules.");
    take_character(call.world, call.visitor, *character);
    return call.reply("You are {} the {}.", character->name,
                      character->title(call.world.is_classic()));
  }
  character = create_character(call);
  if (!character) return;
  take_character(call.world, call.visitor, *character);
  call.reply("You are {}, a citizen with more courage than sense. Type 'train' to begin.",
             character->name);
}

void become_noble(Call& call) {
  for (const Character* own : call.world.characters.of_account(call.visitor.identity.name)) {
    if (own->is_noble)
      return call.reply("One title is enough for anyone. Type 'create {}'.", own->name);
  }
  const Character* character = create_character(call);
  if (!character) return;
  edit(*character)->is_noble = true;
  edit(*character)->purse = noble_starting_coins;
  take_character(call.world, call.visitor, *character);
  call.reply("You are the noble {}, with {} and no other talents. See 'help nobles'.",
             character->name, counted(character->purse, "coin"));
}

void warn_if_untrained(Call& call) {
  if (const Character* self = call.visitor.character.get(); self && self->is_citizen())
    call.reply("The rolls keep only the trained, so the name {} is free again.", self->name);
}

void join_crowd(Call& call) {
  warn_if_untrained(call);
  leave_character(call.world, call.visitor);
  call.reply("You slip back into the crowd.");
  for (const Character* own : call.world.characters.of_account(call.visitor.identity.name))
    call.reply("Type 'create {}' to be the {} again.", own->name, own->title(false));
}

void choose_gender(Call& call) {
  const auto gender = position_of(call.rest, gender_names);
  if (!gender) return call.reply("Type 'gender male', 'gender female' or 'gender neither'.");
  edit(call.self())->gender = static_cast<Gender>(*gender);
  call.reply("The herald makes a note.");
}

void quit(Call& call) {
  if (call.role() == fighting) withdraw(call.world, call.self());
  warn_if_untrained(call);
  call.reply("You leave the Pits.");
  call.interpreter.host.leave(call.visitor.session, {});
}

void shutdown(Call& call) {
  Hub& hub = call.world.hub;
  if (call.rest != call.interpreter.shutdown_password) {
    hub.log.warning("{} gave a wrong shutdown password", call.visitor.identity.name);
    call.visitor.session.lag_until(call.world.now() + 5s);
    return call.reply("That is not the password.");
  }
  call.interpreter.host.log_staff_action(call.visitor.identity.name,
                                         "shut the server down from the arena");
  hub.stop("The server is being shut down. Everything is saved. Goodbye for now.");
}

void assign(Call& call) {
  const Character* character = call.world.characters.find(call.word());
  const auto account = call.interpreter.host.account_named(call.rest);
  if (!character || !character->account.empty()) {
    std::vector<std::string_view> waiting;
    for (const Character* one : call.world.characters.all()) {
      if (one->account.empty()) waiting.emplace_back(one->name);
    }
    return call.reply("Waiting for an account: {}.",
                      waiting.empty() ? "nobody" : join(waiting, ", "));
  }
  if (!account) return call.reply("There is no such account.");
  edit(*character)->account = *account;
  call.interpreter.host.log_staff_action(
      call.visitor.identity.name,
      fmt::format("gave the gladiator {} to {}", character->name, *account));
  call.reply("{} now belongs to {}.", character->name, *account);
}

void look(Call& call) {
  if (call.role() != fighting) return show_place(call.world, call.visitor);
  call.reply("Sand, a high wall, and {}.", call.self().bout.get()->matchup());
}

void walk(Call& call) {
  const bool in_stands = call.visitor.place == Place::stands;
  for (const Place place : enumerators<Place, places.size()>()) {
    const PlaceInfo& info = places.at(ordinal(place));
    const bool out = in_stands && abbreviates(call.name, info.direction);
    const bool back = place == call.visitor.place && abbreviates(call.name, info.return_direction);
    if (!out && !back && call.name != info.key) continue;
    if (back || place != call.visitor.place)
      move_to(call.world, call.visitor, back ? Place::stands : place);
    return show_place(call.world, call.visitor);
  }
  call.reply("You cannot go that way.");
}

constexpr auto visiting_table = std::to_array<Command>({
    {.names = "create",
     .classic = {crowd},
     .full = {crowd},
     .run = create,
     .usage = "NAME",
     .help = "Makes a new gladiator, or takes up one of your own."},
    {.names = "noble",
     .full = {crowd},
     .run = become_noble,
     .usage = "NAME",
     .help = "Makes you a noble. Each account may have one."},
    {.names = "crowd",
     .full = {citizen, training, gladiator, challenger, noble},
     .run = join_crowd,
     .help = "Goes back to the crowd, so that you can be somebody else."},
    {.names = "gender",
     .full = {citizen, training, gladiator, challenger, noble},
     .run = choose_gender,
     .usage = "male | female | neither",
     .help = "Chooses how the commentary speaks of you."},
    {.names = "quit",
     .classic = anyone,
     .full = anyone,
     .run = quit,
     .help = "Leaves the arena. In a fight, it is a surrender."},
    {.names = "shutdown",
     .classic = with_character,
     .full = with_character,
     .run = shutdown,
     .usage = "PASSWORD",
     .help = "Stops the whole server.",
     .needs_shutdown_password = true},
    {.names = "assign",
     .classic = anyone,
     .full = anyone,
     .run = assign,
     .usage = "GLADIATOR ACCOUNT",
     .help = "For staff: gives an imported gladiator to an account.",
     .is_for_staff = true},
    {.names = "look l", .full = anyone, .run = look, .help = "Shows where you are."},
    {.names = "north east south west up down n e s w u d stands yard armoury surgery stall pits",
     .full = not_fighting,
     .run = walk,
     .help = "Goes there. Commands that need a place take you to it by themselves."},
});

}  // namespace

std::span<const Command> visiting_commands() { return visiting_table; }

}  // namespace mudlark::arena
