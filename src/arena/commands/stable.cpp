#include <algorithm>

#include <fmt/format.h>

#include "arena/actions/bouts.hpp"
#include "arena/actions/daily_card.hpp"
#include "arena/commands/call.hpp"
#include "arena/rules/recruits.hpp"
#include "base/strings.hpp"

// Running a stable: taking fighters on, drilling them and giving them orders.
namespace mudlark::arena {
namespace {

using namespace roles;

std::vector<StableFighter> on_the_market(const Call& call) {
  std::vector<StableFighter> recruits = recruits_for(call.self().number, call.world.today());
  std::erase_if(recruits, [&](const StableFighter& one) {
    const Character* namesake = call.world.characters.find(one.name);
    return call.self().stable.find(one.name) ||
           (namesake && namesake->sponsor == call.self().number);
  });
  return recruits;
}

void show_market(Call& call) {
  call.go_to(Place::yard);
  Text text;
  for (const StableFighter& recruit : on_the_market(call)) {
    text.add_link(style::heading, recruit.name, {"recruit " + recruit.name})
        .line(", " + recruit.past)
        .line(fmt::format("  {}: {} points of {}; {}", recruit.build.text(), recruit.build.points(),
                          recruit.potential, counted(signing_fee(recruit), "coin")));
  }
  call.visitor.session.page(
      text.line(text.empty() ? "You have had the lot. Others will come tomorrow."
                             : "Builds are STR-DEX-STA-SIZ-WIT, and drilling adds the missing "
                               "points. Type 'recruit NAME'. Others will come tomorrow."));
}

void recruit(Call& call) {
  const Stable offered{.fighters = on_the_market(call)};
  const StableFighter* chosen = offered.find(call.rest);
  if (!chosen) return call.reply("Nobody of that name is on the 'market'.");
  if (call.self().stable.fighters.size() >= Stable::max_fighters)
    return call.reply("You have beds for {}. 'release' someone first.", Stable::max_fighters);
  if (!call.charge(signing_fee(*chosen))) return;
  add_to_stable(call.world, call.self(), *chosen);
  call.reply("{0} signs with a thumb, and is handed a stick. See the 'fixtures', or 'spar {0}'.",
             chosen->name);
}

void release(Call& call) {
  const StableFighter* fighter = call.own_fighter();
  if (!fighter) return;
  const std::string name = fighter->name;
  const Coins fetched = remove_from_stable(call.self(), name);
  call.reply("{} goes back to honest work.{}", name,
             fetched > 0 ? fmt::format(" The kit fetches {}.", counted(fetched, "coin")) : "");
}

/// Each word is a link to `command` followed by that word.
void add_choices(Text& text, std::string_view command, std::span<const std::string_view> words) {
  for (const std::string_view word : words)
    text.add(" ").add_link(style::exits, word, {fmt::format("{} {}", command, word)});
  text.line();
}

void drill(Call& call) {
  const StableFighter* fighter = call.own_fighter();
  if (!fighter) return;
  if (fighter->build.points() >= fighter->potential)
    return call.reply("{} is as good as {} will ever be.", fighter->name, fighter->name);
  if (fighter->drilled_on == call.world.today())
    return call.reply("{} has had enough for one day.", fighter->name);
  const auto which = position_of(call.rest, stat_names);
  if (!which) {
    Text text(style::plain,
              fmt::format("{} is {}. For {}, 'drill {}' in:", fighter->name, fighter->build.text(),
                          counted(drill_fee(*fighter), "coin"), fighter->name));
    add_choices(text, "drill " + fighter->name, stat_names);
    return call.visitor.session.send(text);
  }
  if (fighter->build.stats.at(*which) >= highest_stat)
    return call.reply("It is at {} already, and can go no higher.", highest_stat);
  if (!call.charge(drill_fee(*fighter))) return;
  call.go_to(Place::yard);
  StableFighter& drilled = *edit(call.self())->stable.find(fighter->name);
  ++drilled.build.stats.at(*which);
  drilled.drilled_on = call.world.today();
  call.reply("The trainer shouts until it works. {} is now {}.", drilled.name,
             drilled.build.text());
}

/// Returns false if the word is no order.
bool take_order(StableFighter& fighter, std::string_view word) {
  if (const auto stance = position_of(word, stance_names)) {
    fighter.stance = static_cast<Stance>(*stance);
  } else if (const auto ambition = position_of(word, ambition_names)) {
    fighter.ambition = static_cast<Ambition>(*ambition);
  } else if (const auto nerve = parse_int(word); nerve && *nerve >= 0 && *nerve <= max_nerve) {
    fighter.nerve = *nerve;
  } else {
    return iequals(word, "nerve");
  }
  return true;
}

void give_orders(Call& call) {
  const StableFighter* fighter = call.own_fighter();
  if (!fighter) return;
  StableFighter ordered = *fighter;
  for (const std::string_view word : split_words(call.rest)) {
    if (!take_order(ordered, word))
      return call.reply(
          "Nothing is changed. Type the likes of 'order {} hard wary nerve 20', with a nerve up to "
          "{}.",
          fighter->name, max_nerve);
  }
  Text text;
  text.line(fmt::format("{}'s orders: {}.", ordered.name, ordered.orders()));
  if (ordered.nerve < StableFighter::safe_nerve)
    text.line(style::harm, fmt::format("With a nerve below {}, {} may be killed.",
                                       StableFighter::safe_nerve, ordered.name));
  if (call.rest.empty()) {
    const std::string command = "order " + ordered.name;
    add_choices(text.add("Foe:"), command, ambition_names);
    add_choices(text.add("Style:"), command, stance_names);
    add_choices(text.add("Nerve:"), command + " nerve",
                std::to_array<std::string_view>({"0", "10", "25", "40"}));
  } else {
    *edit(call.self())->stable.find(ordered.name) = ordered;
  }
  call.visitor.session.send(text);
}

void spar(Call& call) {
  const StableFighter* fighter = call.own_fighter();
  if (!fighter) return;
  const std::string& account = call.self().account;
  for (const Bout* bout : call.world.bouts()) {
    if (bout->entrants[0].stand_in && bout->entrants[0].account == account)
      return call.reply("You have bout {} on already.", bout->number);
  }
  const Bout& bout = open_bout(call.world, Bout::Format::duel);
  edit(bout)->entrants.push_back({.stand_in = StandIn{fighter->fighter()},
                                  .name = fighter->name,
                                  .account = account,
                                  .gender = fighter->gender});
  add_entrant(bout, fighter->foe(std::min(fighter->ambition, Ambition::hard)), 1);
  call.go_to(Place::stands);
  call.reply("The edges are blunted, and nothing is at stake.");
  edit(call.visitor)->watching = bout.id;
  close_entries(call.world, bout);
}

constexpr auto stable_table = std::to_array<Command>({
    {.names = "market",
     .full = {noble},
     .run = show_market,
     .help = "Lists those who would join your stable today. See 'help stables'."},
    {.names = "recruit",
     .full = {noble},
     .run = recruit,
     .usage = "NAME",
     .help = "Takes someone on the market into your stable."},
    {.names = "release",
     .full = {noble},
     .run = release,
     .usage = "NAME",
     .help = "Lets one of your stable go, and sells their kit at half price."},
    {.names = "drill",
     .full = {noble},
     .run = drill,
     .usage = "NAME STATISTIC",
     .help = "Raises a statistic of one of your stable, once a day."},
    {.names = "order",
     .full = {noble},
     .run = give_orders,
     .usage = "NAME [easy | even | hard | rest] [STYLE] [nerve PERCENT]",
     .help = "Says whom one of your stable is to fight each day, how, and when to yield."},
    {.names = "spar",
     .full = {noble},
     .run = spar,
     .usage = "NAME",
     .help = "Lets you watch one of your stable try their next foe, at no risk."},
});

}  // namespace

std::span<const Command> stable_commands() { return stable_table; }

}  // namespace mudlark::arena
