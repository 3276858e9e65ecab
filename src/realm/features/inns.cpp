#include "realm/features/inns.hpp"

#include "formats/settings/toml_table.hpp"
#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/login/rent.hpp"

namespace mudlark::realm {
namespace {

constexpr int days_in_one_payment = 4;

struct Inn : Behaviour {
  explicit Inn(settings::TomlTable& parameters)
      : once(parameters.boolean("once").value_or(false)) {}

  bool once;  ///< It takes one payment, however long the stay.
};

/// What the inn asks now, once it has said so; or nothing, if it will not take the guest.
std::optional<Coins> quote(Call& call, const Service<Inn>& inn) {
  const auto say = [&](std::string_view words) { tell_privately(*inn.mob, call.actor, words); };
  if (!can_see(*inn.mob, call.actor)) {
    say("I let no rooms to a voice. Show yourself.");
    return std::nullopt;
  }
  if (!call.world.rules().paid_rent) {
    say("A bed costs nothing here, and you will wake where you lay down.");
    return 0;
  }
  const Rent rent = rent_for(call.actor);
  const Coins price = rent.per_day * (inn.service->once ? days_in_one_payment : 1);
  if (const int most = call.world.rules().rent_max_items; rent.items > most) {
    say(fmt::format("You have {} things, and I can store only {}.", rent.items, most));
    return std::nullopt;
  }
  say(fmt::format(
      "That will be {} {}.", counted(price, "coin"),
      inn.service->once ? "now, however long you stay" : "a day, to pay when you come back"));
  if (price <= call.actor.gold + call.player().bank) return price;
  say("And that is more than you have.");
  return std::nullopt;
}

void do_offer_or_rent(Call& call, const Behaviours& behaviours, Logins& logins) {
  const auto inn = find_service<Inn>(behaviours, call.actor);
  if (!inn) return call.reply("There is no inn here.");
  const auto price = quote(call, inn);
  if (!price || call.name() == "offer") return;
  if (inn.service->once) pay(call.actor, *price);
  Act(*inn.mob).at(call.actor).to_target("$n shows you to a bed.").to_room("$n shows $N to a bed.");
  logins.depart(call.actor, inn.service->once ? Leaving::stored : Leaving::rented);
}

}  // namespace

BehaviourKind inn_kind() {
  return {.name = "inn", .owners = {BehaviourOwner::mob}, .make = make_behaviour<Inn>};
}

void add_inns(Interpreter& interpreter, const Behaviours& behaviours, Logins& logins) {
  list_as_amenity<Inn>(interpreter.world.events, behaviours, "inn");
  interpreter.commands.add({
      {.names = "offer",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_offer_or_rent, behaviours, logins),
       .help = "At an inn, asks what a stay would cost."},
      {.names = "rent",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_offer_or_rent, behaviours, logins),
       .help = "At an inn, leaves the game with your things. You come back to the same inn."},
  });
}

}  // namespace mudlark::realm
