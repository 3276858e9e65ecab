#include <algorithm>
#include <memory>

#include "realm/actions/carrying.hpp"
#include "realm/actions/looking.hpp"
#include "realm/features/trades.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/persistence/object_codec.hpp"

// The `trade` command.
namespace mudlark::realm {
namespace {

/// With what is in it, so that an empty bag cannot pass for a full one.
void list_lot(Text& text, const Character& viewer, const Object& item, std::size_t depth) {
  const bool is_seen = can_see(viewer, item);
  const bool is_shut = is_seen && item.is(ItemType::container) && item.lid(ContainerFlag::closed);
  text.line(std::string(2 * depth, ' ') + (is_seen ? name_with_auras(viewer, item) : "something") +
            (is_shut ? " (closed)" : ""));
  if (!is_seen || is_shut) return;
  for (const Object& inner : item.contents) {
    if (can_see(viewer, inner)) list_lot(text, viewer, inner, depth + 1);
  }
}

void list_side(Text& text, const Character& viewer, const TradeSide& side) {
  const Character& trader = *side.trader.get();
  text.line(style::heading,
            fmt::format("{}{}:", &trader == &viewer ? "You offer" : trader.name() + " offers",
                        side.has_accepted ? " (accepted)" : ""));
  for (const TradeSide::Lot& lot : side.lots) list_lot(text, viewer, *lot.item.get(), 1);
  if (side.coins > 0) text.line("  " + counted(side.coins, "coin"));
  if (side.lots.empty() && side.coins == 0) text.line("  nothing");
}

void show_trade(const Trades& trades, const Character& viewer) {
  const TradeSide& own = *trades.side_of(viewer);
  Text text;
  list_side(text, viewer, own);
  list_side(text, viewer, *trades.opposite(own));
  text.add("Type 'trade add THING', '")
      .add_link(style::plain, "trade accept", {"trade accept"})
      .add("' or '")
      .add_link(style::plain, "trade cancel", {"trade cancel"})
      .line("'.");
  viewer.send(text);
}

void ask_to_trade(Call& call, Trades& trades) {
  const Character& actor = call.actor;
  const Character* other = call.person();
  if (!other) return;
  if (other == &actor) return call.reply("You would get the worst of it either way.");
  if (other->is_mob()) return call.reply("Only players trade. In a shop, type 'list'.");
  const TradeSide* before = trades.side_of(actor);
  if (before && trades.opposite(*before))
    return call.reply("You are trading already. 'trade cancel' ends that.");
  if (before && before->partner == other->id)
    return call.reply("You have asked {} already.", other->name());
  if (const std::string_view obstacle = obstacle_to_trade(actor, *other); !obstacle.empty())
    return call.reply("You cannot trade now: {}.", obstacle);

  trades.ask(actor, *other);
  if (trades.opposite(*trades.side_of(actor))) {
    Act(actor).at(*other).to_actor("You begin to trade with $N.").to_target("$n agrees to trade.");
    show_trade(trades, actor);
    return show_trade(trades, *other);
  }
  call.reply("You ask {} to trade.", other->name());
  if (ignores(*other, actor)) return;
  other->send(
      Text()
          .add(actor.name() + " asks to trade. To begin, type '")
          .add_link(style::plain, "trade with " + actor.name(), {"trade with 0." + actor.name()})
          .line("'."));
}

/// The sum replaces any that was offered before.
void offer_coins(Call& call, Trades& trades, TradeSide side, Coins amount) {
  if (amount < 0 || amount > max_coins_in_a_pile)
    return call.reply("That is not a number of coins that you can count out.");
  if (amount > call.actor.gold)
    return call.reply("You have only {}.", counted(call.actor.gold, "coin"));
  Act(call.actor)
      .at(*side.partner.get())
      .saying(amount > 0 ? counted(amount, "coin") : "no coins")
      .to_actor("You now offer $T.")
      .to_target("$n now offers $T.");
  const Coins before = std::exchange(side.coins, amount);
  if (amount != before) trades.amend(std::move(side), amount < before);
}

void add_to_trade(Call& call, Trades& trades, TradeSide side) {
  const auto amount = parse_long(Call(call).word());
  Selector wanted = call.wanted();
  if (wanted.empty()) return call.usage();
  if (amount && wanted.is_coins()) return offer_coins(call, trades, std::move(side), *amount);
  if (wanted.is_coins() && !amount) return call.reply("Say how many: 'trade add 10 coins'.");
  if (call.things(wanted, {Reach::carried}).empty()) return;
  // "bun" means another bun, but "2.bun" counts them all, as it does for any other command.
  std::vector<const Object*> carried = call.within({Reach::carried});
  if (wanted.skip == 0)
    std::erase_if(carried, [&](const Object* item) { return side.offers(*item); });
  std::vector<const Object*> items = select(call.actor, wanted, carried);
  std::erase_if(items, [&](const Object* item) { return side.offers(*item); });
  if (items.empty()) return call.reply("You have offered that already.");
  std::erase_if(items, [&](const Object* item) { return !can_part_with(call.actor, *item); });
  for (const Object* item : items) {
    side.lots.push_back({item->id, to_stored(*item)});
    Act(call.actor)
        .at(*side.partner.get())
        .with(*item)
        .to_actor("You offer $p.")
        .to_target("$n offers $p.");
  }
  if (!items.empty()) trades.amend(std::move(side), false);
}

void remove_from_trade(Call& call, Trades& trades, TradeSide side) {
  const auto amount = parse_long(Call(call).word());
  Selector wanted = call.wanted();
  if (wanted.empty()) return call.usage();
  if (wanted.is_coins() && side.coins > 0) {
    const Coins left = side.coins - std::clamp<Coins>(amount.value_or(side.coins), 0, side.coins);
    return offer_coins(call, trades, std::move(side), left);
  }
  std::vector<const Object*> offered;
  offered.reserve(side.lots.size());
  for (const TradeSide::Lot& lot : side.lots) offered.push_back(lot.item.get());
  const std::vector<const Object*> items = select(call.actor, wanted, offered);
  if (items.empty()) return call.reply("You have offered nothing like that.");
  for (const Object* item : items) {
    std::erase_if(side.lots, [&](const TradeSide::Lot& lot) { return lot.item == item->id; });
    Act(call.actor)
        .at(*side.partner.get())
        .with(*item)
        .to_actor("You no longer offer $p.")
        .to_target("$n no longer offers $p.");
  }
  trades.amend(std::move(side), true);
}

void do_trade(Call& call, Trades& trades) {
  if (!call.own_session()) return call.reply("Nobody can be made to trade.");
  trades.review();  // A script may have acted after the last turn's review.
  // These are typed in full, so that any other word can be the start of a name.
  const std::string verb = lowered(Call(call).raw_word());
  if (!position_of(verb, Names<5>{"", "add", "remove", "accept", "cancel"}))
    return ask_to_trade(call, trades);
  call.raw_word();

  const TradeSide* side = trades.side_of(call.actor);
  if (!side) return call.reply("You are not trading. 'trade with NAME' asks someone to.");
  if (verb == "cancel") return trades.call_off(call.actor, call.actor.name() + " has cancelled it");
  if (!trades.opposite(*side))
    return call.reply("{} has not yet agreed to trade.", side->partner.get()->name());
  if (verb == "add") return add_to_trade(call, trades, *side);
  if (verb == "remove") return remove_from_trade(call, trades, *side);
  if (verb.empty()) return show_trade(trades, call.actor);
  side->has_accepted ? call.reply("You have accepted already.") : trades.accept(call.actor);
}

}  // namespace

void add_trades(World& world, Commands& commands) {
  const auto trades = std::make_shared<Trades>(world);
  Events& events = world.events;
  events.turn_ending.listen([trades, &world](const event::Nothing&) {
    trades->review(!world.changes().objects().empty());
  });
  events.did_reload.listen([trades](const event::Nothing&) { trades->call_off_for_new_records(); });
  events.did_amend.listen([trades](const event::Amendment& amended) {
    if (amended.record.type == editing::RecordType::object)
      trades->call_off_for_new_records(amended.record.vnum());
  });
  commands.add({
      {.names = "trade",
       .who = Who::players,
       .position = Position::resting,
       .run = [trades](Call& call) { do_trade(call, *trades); },
       .usage = " | with PLAYER | add THING | add 10 coins | remove THING | accept | cancel",
       .help = "Swaps things and coins with a player here, once each has asked the other. Nothing "
               "moves until you both accept, and then it all does. Any change to an offer takes "
               "back both acceptances. Leaving or fighting ends the trade."},
  });
}

}  // namespace mudlark::realm
