#include "realm/features/trades.hpp"

#include <algorithm>

#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/figures.hpp"
#include "realm/persistence/object_codec.hpp"

namespace mudlark::realm {
namespace {

constexpr Duration time_to_notice_a_cut = 3s;

bool is_in_hand(const TradeSide& side, const TradeSide::Lot& lot) {
  const Object* item = lot.item.get();
  return item && item->carrier == side.trader && !item->slot;
}

bool is_as_offered(const TradeSide& side) {
  return side.trader && (side.coins == 0 || side.trader.get()->gold >= side.coins) &&
         std::ranges::all_of(side.lots, [&](const TradeSide::Lot& lot) {
           return is_in_hand(side, lot) && to_stored(*lot.item.get()) == lot.as_offered;
         });
}

std::string_view reason_to_end(const TradeSide& side) {
  const Character* trader = side.trader.get();
  const Character* partner = side.partner.get();
  if (!trader || !partner || !trader->room || trader->room->vnum() != side.room)
    return "one of you has left";
  return obstacle_to_trade(*trader, *partner);
}

int weight_offered(const TradeSide& side) {
  int weight = 0;
  for (const TradeSide::Lot& lot : side.lots) weight += lot.item.get()->total_weight();
  return weight;
}

/// What they hand over makes room for what they get.
bool can_carry_outcome(const TradeSide& own, const TradeSide& other) {
  const Character& trader = *own.trader.get();
  if (trader.is_staff()) return true;
  const std::int64_t more_items = std::ssize(other.lots) - std::ssize(own.lots);
  const int more_weight = weight_offered(other) - weight_offered(own);
  const std::int64_t items = static_cast<std::int64_t>(trader.inventory.size()) + more_items;
  return (more_items <= 0 || items <= figure(trader, Figure::carry_items)) &&
         (more_weight <= 0 ||
          trader.carried_weight() + more_weight <= figure(trader, Figure::carry_weight));
}

/// Asks all that `give` would ask. The scripts that it runs may change anything.
bool may_hand_over(World& world, const TradeSide& own, const TradeSide& other) {
  const auto stands = [&] {
    return reason_to_end(own).empty() && is_as_offered(own) && is_as_offered(other);
  };
  return stands() && std::ranges::all_of(own.lots, [&](const TradeSide::Lot& lot) {
           const Character& giver = *own.trader.get();
           const Object& item = *lot.item.get();
           return can_part_with(giver, item) &&
                  world.events.will_give.allows({giver, item, *own.partner.get()}, stands);
         });
}

void hand_over(World& world, const TradeSide& side) {
  const Character& giver = *side.trader.get();
  const Character& receiver = *side.partner.get();
  for (const TradeSide::Lot& lot : side.lots) {
    const Object& item = *lot.item.get();
    Act(giver).at(receiver).with(item).to_actor("You give $p to $N.").to_target("$n gives you $p.");
    world.move(item, receiver);
  }
  if (side.coins == 0) return;
  edit(giver)->gold -= side.coins;
  edit(receiver)->gold += side.coins;
  Act(giver)
      .at(receiver)
      .saying(counted(side.coins, "coin"))
      .to_actor("You give $T to $N.")
      .to_target("$n gives you $T.");
}

void announce_gifts(World& world, const TradeSide& side) {
  for (const TradeSide::Lot& lot : side.lots) {
    if (side.trader && side.partner && lot.item)
      world.events.did_give.announce({*side.trader.get(), *lot.item.get(), *side.partner.get()});
  }
  if (side.trader && side.partner && side.coins > 0)
    world.events.did_pay.announce({*side.trader.get(), *side.partner.get(), side.coins});
}

/// Returns why it could not be done, or nothing if it was.
std::string_view exchange_offers(World& world, const TradeSide& one, const TradeSide& other) {
  std::string_view refusal;
  // If one thing is refused, what scripts did about the others is undone.
  world.undo.try_out([&] {
    if (!may_hand_over(world, one, other) || !may_hand_over(world, other, one)) {
      refusal = "Something in it cannot be handed over.";
    } else if (!can_carry_outcome(one, other) || !can_carry_outcome(other, one)) {
      refusal = "One of you could not carry it all.";
    }
    return refusal.empty();
  });
  if (!refusal.empty()) return refusal;
  hand_over(world, one);
  hand_over(world, other);
  Act(*one.trader.get())
      .at(*other.trader.get())
      .to_actor("The trade is done.")
      .to_target("The trade is done.")
      .to_room("$n and $N make a trade.");
  return {};
}

}  // namespace

bool TradeSide::offers(const Object& item) const {
  return std::ranges::count(lots, item.id, &Lot::item) > 0;
}

std::string_view obstacle_to_trade(const Character& one, const Character& other) {
  if (one.room != other.room || !one.link || !other.link) return "one of you has left";
  if (one.opponent || other.opponent) return "one of you is fighting";
  if (!one.is_awake() || !other.is_awake()) return "one of you is not awake";
  if (!can_see(one, other) || !can_see(other, one)) return "one of you cannot see the other";
  if (one.standing().is_frozen || other.standing().is_frozen) return "one of you is frozen";
  // Each would lose what they had gained, on leaving.
  if (one.player->closed_zone_visit || other.player->closed_zone_visit)
    return "nothing gained here can leave this zone, which is not open yet";
  return {};
}

const TradeSide* Trades::side_of(const Character& player) const {
  const std::int64_t number = player.player->number;
  return sides_.contains(number) ? &sides_.at(number) : nullptr;
}

const TradeSide* Trades::opposite(const TradeSide& side) const {
  if (!sides_.contains(side.partner_number)) return nullptr;
  const TradeSide& other = sides_.at(side.partner_number);
  return other.partner == side.trader ? &other : nullptr;
}

void Trades::ask(const Character& player, const Character& partner) {
  sides_.put(player.player->number, {.trader = player.id,
                                     .partner = partner.id,
                                     .partner_number = partner.player->number,
                                     .room = player.room->vnum()});
}

void Trades::amend(TradeSide changed, bool is_cut) {
  TradeSide other = *opposite(changed);
  if (changed.has_accepted || other.has_accepted) {
    for (const Character* trader : {changed.trader.get(), other.trader.get()})
      trader->tell(style::notice, "The terms have changed, so you must both accept afresh.");
  }
  changed.has_accepted = other.has_accepted = false;
  if (is_cut) changed.unsettled_until = world_.now() + time_to_notice_a_cut;
  sides_.put(changed.partner_number, other);
  sides_.put(other.partner_number, std::move(changed));
}

void Trades::accept(const Character& player) {
  TradeSide own = *side_of(player);
  TradeSide other = *opposite(own);
  const Character& partner = *other.trader.get();
  if (world_.now() < other.unsettled_until)
    return player.tell("{}'s offer has only just changed. Look at it, and accept again.",
                       partner.name());
  if (!other.has_accepted) {
    own.has_accepted = true;
    sides_.put(player.player->number, own);
    player.tell("You accept, and wait for {}.", partner.name());
    return partner.send(Text()
                            .add(player.name() + " accepts. To close the deal, type '")
                            .add_link(style::plain, "trade accept", {"trade accept", "trade"})
                            .line("'."));
  }
  if (const std::string_view refusal = exchange_offers(world_, own, other); !refusal.empty()) {
    other.has_accepted = false;
    sides_.put(own.partner_number, other);
    for (const Character* trader : {&player, &partner})
      trader->tell(style::notice, "Nothing has changed hands. {}", refusal);
    return;
  }
  sides_.erase(own.partner_number);
  sides_.erase(other.partner_number);
  announce_gifts(world_, own);
  announce_gifts(world_, other);
}

void Trades::call_off(const Character& player, std::string_view reason) {
  end(player.player->number, reason);
}

void Trades::end(std::int64_t number, std::string_view reason) {
  std::vector ending{number};
  if (opposite(sides_.at(number))) ending.push_back(sides_.at(number).partner_number);
  for (const std::int64_t one : ending) {
    if (const Character* trader = sides_.at(one).trader.get())
      trader->tell(style::notice, "The trade is off: {}.", reason);
    sides_.erase(one);
  }
}

std::vector<std::int64_t> Trades::numbers() const {
  std::vector<std::int64_t> all;
  for (const auto& [number, side] : sides_) all.push_back(number);
  return all;
}

void Trades::review(bool may_things_have_changed) {
  for (const std::int64_t number : numbers()) {
    if (!sides_.contains(number)) continue;
    const TradeSide& side = sides_.at(number);
    if (const std::string_view reason = reason_to_end(side); !reason.empty()) {
      end(number, reason);
    } else if (may_things_have_changed || side.trader.get()->gold < side.coins) {
      review_offer(side);
    }
  }
}

void Trades::review_offer(const TradeSide& side) {
  if (is_as_offered(side)) return;
  const Character& trader = *side.trader.get();
  TradeSide now = side;
  std::erase_if(now.lots, [&](const TradeSide::Lot& lot) { return !is_in_hand(side, lot); });
  for (TradeSide::Lot& lot : now.lots) lot.as_offered = to_stored(*lot.item.get());
  now.coins = std::clamp<Coins>(trader.gold, 0, now.coins);
  Act(trader)
      .at(*side.partner.get())
      .to_actor("What you offer is not as it was. 'trade' shows it.")
      .to_target("What $n offers is not as it was. 'trade' shows it.");
  amend(std::move(now), true);
}

void Trades::call_off_for_new_records(std::optional<Vnum> object) {
  for (const std::int64_t number : numbers()) {
    if (!sides_.contains(number)) continue;
    std::vector<Vnum> offered;
    for (const TradeSide::Lot& lot : sides_.at(number).lots) collect_vnums(lot.as_offered, offered);
    if (!object || std::ranges::count(offered, *object) > 0) end(number, "the world has changed");
  }
}

}  // namespace mudlark::realm
