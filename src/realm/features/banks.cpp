#include "realm/features/banks.hpp"

#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"

namespace mudlark::realm {
namespace {

struct Bank : Behaviour {};

bool is_at_bank(Call& call, const Behaviours& behaviours) {
  if (find_service<Bank>(behaviours, call.actor)) return true;
  call.reply("There is no bank here.");
  return false;
}

void do_balance(Call& call, const Behaviours& behaviours) {
  if (is_at_bank(call, behaviours))
    call.reply("You have {} in the bank.", counted(call.player().bank, "coin"));
}

/// How many coins the actor names, if they have that many `where`.
std::optional<Coins> coins_to_move(Call& call, Coins available, std::string_view where) {
  const auto amount = iequals(call.rest(), "all") ? available : call.amount();
  if (!amount) return std::nullopt;
  if (available == 0) {
    call.reply("You have no coins {}.", where);
  } else if (*amount > available) {
    call.reply("You have only {} {}.", counted(available, "coin"), where);
  } else {
    return amount;
  }
  return std::nullopt;
}

void move_to_bank(Call& call, Coins amount) {
  edit(call.actor)->gold -= amount;
  edit_player(call.actor)->bank += amount;
  call.reply("You {} {}, and have {} in the bank.", call.name(), counted(std::abs(amount), "coin"),
             with_commas(call.player().bank));
}

void do_deposit(Call& call, const Behaviours& behaviours) {
  if (!is_at_bank(call, behaviours)) return;
  if (const auto amount = coins_to_move(call, call.actor.gold, "with you"))
    move_to_bank(call, *amount);
}

void do_withdraw(Call& call, const Behaviours& behaviours) {
  if (!is_at_bank(call, behaviours)) return;
  if (const auto amount = coins_to_move(call, call.player().bank, "in the bank"))
    move_to_bank(call, -*amount);
}

}  // namespace

BehaviourKind bank_kind() {
  return {.name = "bank",
          .owners = {BehaviourOwner::mob, BehaviourOwner::object, BehaviourOwner::room},
          .make = make_service<Bank>};
}

void add_banks(Interpreter& interpreter, const Behaviours& behaviours) {
  list_as_amenity<Bank>(interpreter.world.events, behaviours, "bank");
  interpreter.commands.add({
      {.names = "balance",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_balance, behaviours),
       .help = "At a bank, says how much you have there."},
      {.names = "deposit",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_deposit, behaviours),
       .usage = "COINS | all",
       .help = "Puts coins in the bank, where neither thieves nor death can reach them."},
      {.names = "withdraw",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_withdraw, behaviours),
       .usage = "COINS | all",
       .help = "Takes coins out of the bank."},
  });
}

}  // namespace mudlark::realm
