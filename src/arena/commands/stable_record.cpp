#include <fmt/format.h>

#include "arena/actions/daily_card.hpp"
#include "arena/commands/call.hpp"
#include "arena/rules/odds.hpp"
#include "base/strings.hpp"
#include "session/table.hpp"

// How the stables stand: their fighters, their next bouts and the season's table.
namespace mudlark::arena {
namespace {

using namespace roles;

constexpr std::size_t max_placings = 20;
constexpr std::string_view no_stable = "You have no fighters. Try the 'market'.";

std::string fitness(const StableFighter& fighter) {
  if (fighter.cards_to_miss > 0)
    return fmt::format("out for {}", counted(fighter.cards_to_miss, "card"));
  const int percent = 100 - 100 * fighter.wounds / full_life(fighter.build);
  return percent == 100 ? "fit" : fmt::format("{}% fit", percent);
}

Offers offers_for(const StableFighter& fighter) {
  return {"order " + fighter.name, "drill " + fighter.name, "spar " + fighter.name,
          "temper " + fighter.name, "release " + fighter.name};
}

void show_stable(Call& call) {
  const Character* self = call.visitor.character.get();
  const Character* noble = call.rest.empty() ? self : call.world.characters.find(call.rest);
  if (!noble || !noble->is_noble)
    return call.reply("Only a noble has a stable. Name one, or see 'help stables'.");
  const Stable& stable = noble->stable;
  Text text;
  for (const StableFighter& fighter : stable.fighters) {
    noble == self ? text.add_link(style::heading, fighter.name, offers_for(fighter))
                  : text.add(style::heading, fighter.name);
    text.line(", " + fighter.past)
        .line(fmt::format("  {}: {} points of {}; {}", fighter.build.text(), fighter.build.points(),
                          fighter.potential, fitness(fighter)))
        .line("  Kit: " + describe_kit(fighter.equipment))
        .line(fmt::format("  Won {}, lost {}; {} left", fighter.wins, fighter.losses,
                          counted(fighter.bouts_left(), "bout")));
    if (noble == self) text.line("  Orders: " + fighter.orders());
  }
  if (text.empty()) text.line(noble == self ? no_stable : "That stable is empty.");
  if (!stable.report.empty()) text.line(style::heading, "The last card");
  for (const std::string& line : stable.report) text.line("  " + line);
  call.visitor.session.page(text);
}

void show_fixtures(Call& call) {
  Text text;
  for (const StableFighter& fighter : call.self().stable.fighters) {
    text.add_link(style::heading, fighter.name, offers_for(fighter))
        .line(fmt::format(": {}; {}", fighter.orders(), fitness(fighter)));
    if (fighter.cards_to_miss > 0) continue;
    for (const Ambition which : {Ambition::easy, Ambition::even, Ambition::hard}) {
      const Npc& foe = fighter.foe(which);
      const std::string_view word = ambition_names.at(ordinal(which));
      text.add(which == fighter.ambition ? "* " : "  ")
          .add_link(style::exits, word, {fmt::format("order {} {}", fighter.name, word)})
          .line(
              fmt::format(": {}, who comes out {}", foe.name, stance_names.at(ordinal(foe.stance))))
          .line(fmt::format("    {}, {}; prospects: {}", counted(foe.prize, "coin"),
                            counted(fighter.points_for(which), "point"),
                            prospects(chance_unwatched(fighter.fighter(), foe))));
    }
  }
  if (text.empty()) return call.reply("{}", no_stable);
  const auto wait =
      std::chrono::ceil<std::chrono::minutes>(next_card_at(call.world) - call.world.now());
  call.visitor.session.page(text.line(
      fmt::format("The card is fought in {}, whether or not you are here.", describe(wait))));
}

void show_season(Call& call) {
  const Season& season = call.world.league.season();
  if (season.number == 0)
    return call.reply("The first season will begin when a noble recruits a fighter.");
  Table table{{{.right_aligned = true}, {"Stable"}, {.heading = "Points", .right_aligned = true}}};
  for (std::size_t place = 0; const Placing& placing : call.world.league.table()) {
    const bool is_own = placing.noble && placing.noble == call.visitor.character.get();
    if (++place > max_placings && !is_own) continue;
    table.rows.push_back({std::to_string(place), placing.stable, std::to_string(placing.points)});
    table.offers.push_back(placing.noble ? Offers{"stable " + placing.stable} : Offers());
  }
  Text text;
  text.line(style::heading, fmt::format("Season {}, with {} to come", season.number,
                                        counted(season.last_day - season.last_card, "card")))
      .add(lay_out(table));
  for (const Honour& honour : season.honours)
    text.line(fmt::format("Season {} went to {}, with {}.", honour.season, honour.stable,
                          counted(honour.points, "point")));
  call.visitor.session.page(text);
}

constexpr auto stable_record_table = std::to_array<Command>({
    {.names = "stable",
     .full = anyone,
     .run = show_stable,
     .usage = "[NOBLE]",
     .help = "Shows a noble's fighters, and how their last card went. See 'help stables'."},
    {.names = "fixtures",
     .full = {noble},
     .run = show_fixtures,
     .help = "Lists whom each of your stable could meet on the next card."},
    {.names = "season",
     .full = anyone,
     .run = show_season,
     .help = "Shows the table of stables, and past winners."},
});

}  // namespace

std::span<const Command> stable_record_commands() { return stable_record_table; }

}  // namespace mudlark::arena
