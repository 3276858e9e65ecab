#include "arena/actions/move_commentary.hpp"

#include <array>
#include <span>

#include <fmt/format.h>

namespace mudlark::arena {
namespace {

using LinesByMove = std::array<std::span<const std::string_view>, moves.size()>;

// Beasts use these too, so none gives $n hands.
// clang-format off
constexpr auto smash_signals = std::to_array<std::string_view>({
  "$n rears up over $N for a SMASH!",
  "$n gets $s $w as high as it will go. $N is under a SMASH!",
  "$n blots out $N's share of the sun. It is a SMASH!"});
constexpr auto lunge_signals = std::to_array<std::string_view>({
  "$n draws back, takes aim at $N, and gathers for a LUNGE!",
  "$n looks hard at one spot on $N. Here comes a LUNGE!",
  "$n digs in a foot, and measures $N for a LUNGE!"});
constexpr auto sweep_signals = std::to_array<std::string_view>({
  "$n drops low, to take $N with a SWEEP!",
  "$n takes a sudden interest in $N's ankles. It is a SWEEP!",
  "$n swings wide of $N, winding up a SWEEP!"});
constexpr auto smashes = std::to_array<std::string_view>({
  "$n's smash arrives, and $N is an inch shorter.",
  "$n's $w comes down on $N like a shop shutter.",
  "$N is still there when the smash is."});
constexpr auto lunges = std::to_array<std::string_view>({
  "$n's lunge finds the one place that $N had not covered.",
  "$n's $w goes in at a buckle, and $N notices.",
  "$n lunges, and $N takes the point."});
constexpr auto sweeps = std::to_array<std::string_view>({
  "$n takes $N's legs away, and $N has to go and get them.",
  "$n's sweep sits $N down in the sand.",
  "$N sees the sky, briefly, by courtesy of $n."});
constexpr auto dodges = std::to_array<std::string_view>({
  "$N steps aside, and $n makes a hole for a fence post.",
  "$N has left. $n smashes the forwarding address.",
  "$N rolls clear, and the smash shakes the pie stall."});
constexpr auto blocks = std::to_array<std::string_view>({
  "$N blocks, and $n's lunge stops with a noise like a dropped tray.",
  "$N shuts the door on $n's lunge.",
  "$n's $w meets $N's guard, and goes no further."});
// clang-format on

constexpr LinesByMove signal_lines{smash_signals, lunge_signals, sweep_signals};
constexpr LinesByMove landing_lines{smashes, lunges, sweeps};
constexpr std::array<std::string_view, 2> half_answers{
    "$N jumps, and $n's sweep catches only the lower leg.",
    "$N gets a guard down, and takes half of $n's sweep."};

}  // namespace

std::string_view signal_line(World& world, Move move) {
  return world.pick_fresh(signal_lines.at(ordinal(move)));
}

std::string move_line(World& world, const Bout& bout, const Blow& blow, std::string_view ordinary) {
  const auto [move, is_feint, answer] = blow.signal.value();
  const std::vector<Fighter>& fighters = bout.melee->fighters;
  if (is_feint)
    return fmt::format("{} {}", answer ? "A feint, and $N has bought it!" : "It was only a feint.",
                       ordinary);
  if (blow.is_counter) return std::string(fighters[blow.attacker].equipment.weapon->counter.line);

  const int saved = answer ? fighters[blow.victim].saved_by(*answer, move) : 0;
  if (saved == 100) return std::string(world.pick_fresh(answer == Answer::dodge ? dodges : blocks));
  if (blow.damage == 0) return std::string(ordinary);
  if (saved > 0) return std::string(half_answers.at(ordinal(*answer)));
  const std::string_view landing = world.pick_fresh(landing_lines.at(ordinal(move)));
  if (!answer) return std::string(landing);
  return fmt::format("$N's {} is no use against a {}. {}", answer_names.at(ordinal(*answer)),
                     moves.at(ordinal(move)).name, landing);
}

}  // namespace mudlark::arena
