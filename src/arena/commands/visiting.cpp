
#include "arena/commands/call.hpp"

// Coming and going, and being somebody.
namespace mudlark::arena {
namespace {

using namespace states;

constexpr Coins nobles_fortune = 400;

/// Takes the name for a new person. Tells the visitor why not.
Person* enrol(Call& call) {
  const auto problem = name_problem(call.rest);
  const auto account = call.arena.host.account_named(call.rest);
  if (problem) {
    call.reply("{} Try '{} NAME'.", *problem, call.verb);
  } else if (call.arena.rolls.find(call.rest) || (account && account != call.visitor.who.name)) {
    call.reply("That name belongs to somebody else.");
  } else if (call.arena.rolls.of_account(call.visitor.who.name).size() >= Rolls::most_per_account) {
    call.reply("You have {} names on the rolls already, which is the most allowed.",
               Rolls::most_per_account);
  } else {
    return &call.arena.rolls.enrol(call.rest, call.visitor.who.name);
  }
  return nullptr;
}

void create(Call& call) {
  Person* person = call.arena.rolls.find(call.rest);
  if (person && person->account == call.visitor.who.name) {
    if (person->is_noble && call.arena.is_classic())
      return call.reply("There are no nobles under the classic rules.");
    call.visitor.play(*person);
    return call.reply("You are {} the {}.", person->name, person->title(call.arena.is_classic()));
  }
  person = enrol(call);
  if (!person) return;
  call.visitor.play(*person);
  call.reply("You are {}, a citizen with more courage than sense. Type 'train' to begin.",
             person->name);
}

void become_noble(Call& call) {
  for (const Person* own : call.arena.rolls.of_account(call.visitor.who.name)) {
    if (own->is_noble)
      return call.reply("One title is enough for anyone. Type 'create {}'.", own->name);
  }
  Person* person = enrol(call);
  if (!person) return;
  person->is_noble = true;
  person->purse = nobles_fortune;
  call.visitor.play(*person);
  call.reply("You are the noble {}, with {} and no other talents. See 'help nobles'.", person->name,
             counted(person->purse, "coin"));
}

void warn_if_untrained(Call& call) {
  if (const Person* self = call.visitor.person.get(); self && self->is_citizen())
    call.reply("The rolls keep only the trained, so the name {} is free again.", self->name);
}

void join_crowd(Call& call) {
  warn_if_untrained(call);
  call.visitor.step_out();
  call.reply("You slip back into the crowd.");
  for (const Person* own : call.arena.rolls.of_account(call.visitor.who.name))
    call.reply("Type 'create {}' to be the {} again.", own->name, own->title(false));
}

void choose_gender(Call& call) {
  const auto gender = position_of(call.rest, gender_names);
  if (!gender) return call.reply("Type 'gender male', 'gender female' or 'gender neither'.");
  call.self().gender = static_cast<Gender>(*gender);
  call.arena.rolls.save(call.self());
  call.reply("The herald makes a note.");
}

void quit(Call& call) {
  if (call.visitor.state() == fighting) withdraw(call.arena, call.self());
  warn_if_untrained(call);
  call.reply("You leave the Pits.");
  call.arena.host.leave(call.visitor.session, {});
}

void shutdown(Call& call) {
  Hub& hub = call.arena.hub;
  if (call.rest != call.arena.options.shutdown_password) {
    hub.log.warning("{} gave a wrong shutdown password", call.visitor.who.name);
    call.visitor.session.lag_until(call.arena.now() + 5s);
    return call.reply("That is not the password.");
  }
  hub.log.info("{} shut the server down from the arena", call.visitor.who.name);
  hub.stop("The server is being shut down. Everything is saved. Goodbye for now.");
}

void assign(Call& call) {
  Person* person = call.arena.rolls.find(call.word());
  const auto account = call.arena.host.account_named(call.rest);
  if (!person || !person->account.empty()) {
    std::vector<std::string_view> waiting;
    for (const Person* one : call.arena.rolls.all()) {
      if (one->account.empty()) waiting.emplace_back(one->name);
    }
    return call.reply("Waiting for an account: {}.",
                      waiting.empty() ? "nobody" : join(waiting, ", "));
  }
  if (!account) return call.reply("There is no such account.");
  person->account = *account;
  call.arena.rolls.save(*person);
  call.arena.hub.log.info("staff: {} gave the gladiator {} to {}", call.visitor.who.name,
                          person->name, *account);
  call.reply("{} now belongs to {}.", person->name, *account);
}

void look(Call& call) {
  if (call.visitor.state() != fighting) return call.visitor.look();
  call.reply("Sand, a high wall, and {}.", call.self().bout.get()->billing());
}

void walk(Call& call) {
  const bool in_stands = call.visitor.place == Place::stands;
  for (const Place place : enumerators<Place, places.size()>()) {
    const PlaceLore& lore = places.at(ordinal(place));
    const bool out = in_stands && abbreviates(call.verb, lore.way_in);
    const bool back = place == call.visitor.place && abbreviates(call.verb, lore.way_back);
    if (!out && !back && call.verb != lore.key) continue;
    if (back || place != call.visitor.place) call.visitor.move_to(back ? Place::stands : place);
    return call.visitor.look();
  }
  call.reply("You cannot go that way.");
}

// clang-format off
constexpr auto visiting_table = std::to_array<Verb>({
  {"create", {crowd}, {crowd}, create, "NAME", "Makes a new gladiator, or takes up one of your own."},
  {"noble", never, {crowd}, become_noble, "NAME", "Makes you a noble. Each account may have one."},
  {"crowd", never, {citizen, training, gladiator, challenger, noble}, join_crowd, "",
   "Goes back to the crowd, so that you can be somebody else."},
  {"gender", never, {citizen, training, gladiator, challenger, noble}, choose_gender,
   "male | female | neither", "Chooses how the commentary speaks of you."},
  {"quit", always, always, quit, "", "Leaves the arena. In a fight, it is a surrender."},
  {"shutdown", embodied, embodied, shutdown, "PASSWORD", "Stops the whole server."},
  {"assign", always, always, assign, "GLADIATOR ACCOUNT", "For staff: gives an imported gladiator to an account."},
  {"look l", never, always, look, "", "Shows where you are."},
  {"north east south west up down n e s w u d stands yard armoury surgery stall pits", never, at_large, walk, "",
   "Goes there. Commands that need a place take you to it by themselves."},
});
// clang-format on

}  // namespace

std::span<const Verb> visiting_verbs() { return visiting_table; }

}  // namespace mudlark::arena
