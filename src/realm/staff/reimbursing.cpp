#include <memory>

#include "realm/staff/any_player.hpp"
#include "realm/staff/reimbursement.hpp"
#include "realm/staff/staff.hpp"

// Finding out what became of a player's things, and making a loss good.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_trail_shown = 40;
void do_trail(Call& call, AnyPlayer& players, Trail& trail) {
  const auto player = players.find(call, call.raw_word(), AnyPlayer::Purpose::look);
  Session* session = call.actor.session();
  if (!player || !session) return;
  const auto has_words = [wanted = lowered(call.rest())](const TrailEntry& entry) {
    return entry.has_words(wanted);
  };
  trail.search(
      player->number, has_words, max_trail_shown,
      [session, resume = session->suspend()](const auto& found) {
        resume([&] {
          Text text;
          for (const TrailEntry& entry : found.value())
            text.add(style::exits, fmt::format("{:>4}. {}  ", entry.number, describe(entry.when)))
                .line(entry.describe());
          session->page(text.empty() ? text.line("Nothing like that is in their trail.") : text);
        });
      });
}

void do_reimburse(Call& call, AnyPlayer& players, Trail& trail, Ledger& ledger) {
  const auto player = players.find(call, call.raw_word(), AnyPlayer::Purpose::change);
  if (!player || !call.actor.session()) return;
  const auto number = parse_long(call.raw_word());
  if (!number || (!call.rest().empty() && !iequals(call.rest(), "anyway"))) return call.usage();
  const auto conclude = [&players, name = player->name, number](
                            Call& now, const std::function<Reimbursed()>& finish) {
    if (!players.find(now, name, AnyPlayer::Purpose::change)) return;
    const Reimbursed result = finish();
    now.reply("{}", trim_end(result.words));
    if (result.needs_force)
      now.reply("To make a copy all the same, type 'reimburse {} {} anyway'.", name, *number);
  };
  prepare_reimbursement(call.world, players, trail, ledger,
                        {*player, *number, !call.rest().empty()},
                        [conclude, later = call.for_later(),
                         resume = call.actor.session()->suspend()](const auto& finish) {
                          resume([&] { later([&](Call& now) { conclude(now, finish); }); });
                        });
}

}  // namespace

void add_staff_trail_commands(Commands& commands, AnyPlayer& players, Trail& trail,
                              Ledger& ledger) {
  commands.add({
      {.names = "trail",
       .who = Who::immortals,
       .run = with(do_trail, players, trail),
       .usage = "PLAYER [WORDS]",
       .help = "Shows the latest items and coins that came to or left a player, or the latest "
               "entries that have all of those words.",
       .needs = StaffPermission::trail},
      {.names = "reimburse",
       .who = Who::immortals,
       .run = with(do_reimburse, players, trail, ledger),
       .usage = "PLAYER NUMBER [anyway]",
       .help = "Remakes what a player lost, as it was, by its number in their 'trail'. It does so "
               "only once, and needs 'anyway' if the original still exists.",
       .needs = StaffPermission::reimburse},
  });
}

}  // namespace mudlark::realm
