#include "arena/actions/commentary.hpp"

#include "arena/actions/move_commentary.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {
namespace {

using Lines = std::span<const std::string_view>;

constexpr int warning_seconds = 30;
constexpr int coached_fights = 5;
constexpr int seconds_between_remarks = 12;  ///< On average.

// $n is who acts, with $s for his and $w for the weapon; $N is the other, with $S for his and $M
// for him.
// clang-format off
constexpr auto misses = std::to_array<std::string_view>({
  "$n swings $s $w through the place where $N used to be.",
  "$n lunges, and $N is not at home.",
  "$N leans back, and $n's $w goes by like a cart.",
  "$n does great harm to the sand near $N.",
  "$n feints so well that even $s $w is fooled.",
  "$N turns $n's $w aside with a clang.",
  "$n hurries the stroke, and $N skips clear.",
  "$n aims high. $N has chosen that moment to look at the sand.",
  "$n and $N circle, and change places, and nothing comes of it.",
  "$n's $w parts $N's hair on the other side.",
  "$n commits to a blow that $N declines to attend.",
  "$n slips on something that the lioness left.",
  "$N watches $n's $w go by, without much interest.",
  "$n misses $N by the width of a ticket."});
constexpr auto light_blows = std::to_array<std::string_view>({
  "$n nicks $N with $s $w.",
  "$n's $w glances off $N's shoulder.",
  "$N nearly gets clear, but $n clips $M on the way.",
  "$n raps $N across the knuckles.",
  "$n takes a small sample of $N.",
  "$N blocks most of it. The rest will bruise.",
  "$n jabs, and $N says \"ow\" in a thoughtful voice.",
  "$n's $w leaves a line on $N, for reference.",
  "$n gets a corner of $s $w to $N's ribs.",
  "$n catches $N on the shin, which is never as funny as it looks."});
constexpr auto solid_blows = std::to_array<std::string_view>({
  "$n's $w lands on $N with a sound heard in the cheap seats.",
  "$n steps inside $N's guard and strikes hard.",
  "$n drives $N back three paces with one blow.",
  "$N guesses left. $n's $w comes from the right.",
  "$n fetches $N a blow that raises dust.",
  "$n waits for $N to finish, and then replies at length.",
  "$N stops to admire the crowd. $n obliges.",
  "$n hits $N in the same place as last time, only more so.",
  "$n puts $s whole back into it, and $N takes delivery.",
  "$n's $w thuds home, and $N says something unprintable."});
constexpr auto critical_blows = std::to_array<std::string_view>({
  "$n finds the gap! $N is lifted clean off $S feet!",
  "A perfect stroke from $n! $N spins round twice!",
  "$n comes down on $N like the rent!",
  "$N sees it coming, and that is all $N gets to do about it! What a blow from $n!",
  "$n strikes $N so hard that a man in the third row sits down!"});
constexpr auto animal_misses = std::to_array<std::string_view>({
  "$n charges past $N and has words with the wall.",
  "$n goes for $N's legs, and finds they have moved.",
  "$N scrambles clear of $n's $w.",
  "$n is distracted by a dropped pie.",
  "$N holds $n off, at some cost to $S dignity.",
  "$n makes a rush at $N, and thinks better of it."});
constexpr auto animal_blows = std::to_array<std::string_view>({
  "$n gets $s $w into $N.",
  "$n has not read the rules, and $N pays for it.",
  "$n goes through $N's guard like a bill through a letterbox.",
  "$n bowls into $N, $w first.",
  "$N is too slow, and $n is not.",
  "$n comes at $N from a side that nobody was using."});
constexpr auto crowd_remarks = std::to_array<std::string_view>({
  "A voice from the stands offers $n some advice about $s mother.",
  "The pie-seller stops to watch, and is robbed.",
  "The referee, from a safe distance, calls for a clean fight.",
  "A chant of \"$n! $n!\" goes round, and loses its way.",
  "Somebody throws a flower at $n. It is still in the pot.",
  "The surgeon looks at $n, and starts laying things out.",
  "A child asks loudly why $n does not simply win.",
  "The referee examines $n's $w, and hands it back in a hurry.",
  "Two senators in the front row have woken up."});
constexpr auto yields = std::to_array<std::string_view>({
  "$n goes down on one knee and raises a finger: enough.",
  "$n lets $s $w fall, and shows $N an empty hand.",
  "$n has remembered an appointment, and yields."});
constexpr auto falls = std::to_array<std::string_view>({
  "$n folds up, a joint at a time, and lies still.",
  "$n takes one more step, on credit, and falls.",
  "$n goes over like a wardrobe."});
constexpr auto reprieves = std::to_array<std::string_view>({
  "The thumbs go up. $n will live to be sore tomorrow.",
  "The crowd has had its money's worth, and spares $n.",
  "A moment's hush; then handkerchiefs, all round the stands. $n is spared."});
constexpr auto executions = std::to_array<std::string_view>({
  "The thumbs go down, row upon row. $N does what is asked.",
  "The crowd is hot and the pies were cold. There is no mercy for $n."});
constexpr std::array<std::string_view, 4> stance_changes{
  "$n settles into a steady guard.", "$n bares $s teeth, and turns savage.",
  "$n backs off a pace, and turns wary.", "$n starts to smile, and turns sly."};
// clang-format on

std::string expand_line(std::string_view line, const Bout& bout, std::size_t actor,
                        std::size_t other) {
  constexpr std::array<std::string_view, 4> his{"their", "his", "her", "its"};
  constexpr std::array<std::string_view, 4> him{"them", "him", "her", "it"};
  std::string words;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != '$') {
      words += line[at];
      continue;
    }
    const char code = line[++at];
    const Entrant& who = bout.entrants[is_upper(code) ? other : actor];
    const bool starts_sentence =
        words.empty() || words.ends_with(". ") || words.ends_with("! ") || words.ends_with('"');
    if (to_lower(code) == 'n') words += starts_sentence ? capitalised(who.name) : who.name;
    if (to_lower(code) == 's') words += his.at(ordinal(who.gender));
    if (to_lower(code) == 'm') words += him.at(ordinal(who.gender));
    if (code == 'w') words += bout.melee->fighters[actor].equipment.weapon->name;
  }
  return words;
}

Lines lines_for(const Entrant& attacker, Blow::Kind kind) {
  if (kind == Blow::Kind::critical) return critical_blows;
  if (attacker.gender == Gender::beast)
    return kind == Blow::Kind::miss ? Lines(animal_misses) : animal_blows;
  if (kind == Blow::Kind::miss) return misses;
  return kind == Blow::Kind::light ? Lines(light_blows) : solid_blows;
}

void describe_classic_blow(const Bout& bout, const Blow& blow) {
  constexpr std::array<std::string_view, 3> given{
      "You swing at $N, and hit air.", "You land a punch on $N.", "You land a full kick on $N!"};
  constexpr std::array<std::string_view, 3> taken{"$n swings at you, and hits air.",
                                                  "$n lands a punch on you.",
                                                  "$n lands a full kick on you!"};
  const bool hit = blow.damage > 0;
  tell(*bout.entrants[blow.attacker].character.get(),
       expand_line(given.at(ordinal(blow.kind)), bout, blow.attacker, blow.victim),
       hit ? style::strike : style::plain);
  tell(*bout.entrants[blow.victim].character.get(),
       expand_line(taken.at(ordinal(blow.kind)), bout, blow.attacker, blow.victim),
       hit ? style::harm : style::plain);
}

/// Beasts are too dear to kill.
std::string_view retreat_of(std::string_view beast) {
  struct Retreat {
    std::string_view name;
    std::string_view line;
  };
  constexpr auto retreats = std::to_array<Retreat>({
      {.name = "the goose", .line = "$n walks off, making it clear that this was always the plan."},
      {.name = "the ram", .line = "$n thinks it over, and leaves by way of the new gate."},
      {.name = "the wolf", .line = "$n decides on reflection to have the fish."},
      {.name = "the boar", .line = "$n sets off in another straight line, and is gone."},
      {.name = "the lioness", .line = "$n begins to wash, and will not be discussing it."},
  });
  for (const auto& [name, line] : retreats) {
    if (name == beast) return line;
  }
  return "$n has had enough, and is led away with a bun.";
}

}  // namespace

void describe_start(World& world, const Bout& bout) {
  if (world.is_classic()) return world.announce(fmt::format("A fight begins: {}!", bout.matchup()));
  world.show(bout, "Bets are closed. The referee drops the cloth, and runs.", style::notice);
  for (std::size_t who = 0; who < bout.entrants.size(); ++who) {
    world.show(bout, fmt::format("{} comes out {}.", capitalised(bout.entrants[who].name),
                                 stance_names.at(ordinal(bout.melee->fighters[who].stance))));
  }
}

void describe_blow(World& world, const Bout& bout, const Blow& blow) {
  if (world.is_classic()) return describe_classic_blow(bout, blow);
  const Fighter& victim = bout.melee->fighters[blow.victim];
  const std::string_view ordinary =
      world.pick_fresh(lines_for(bout.entrants[blow.attacker], blow.kind));
  std::string line =
      expand_line(blow.signal ? move_line(world, bout, blow, ordinary) : std::string(ordinary),
                  bout, blow.attacker, blow.victim);
  if (blow.damage > 0) line += fmt::format(" ({})", blow.damage);
  Fighter before = victim;
  before.wounds -= blow.damage;
  if (!victim.out && victim.pain() > before.pain())
    line += "\n" + expand_line(victim.pain() == 1 ? "$N is limping now."
                                                  : "$N can barely keep $S guard up.",
                               bout, blow.attacker, blow.victim);

  for (const Visitor* witness : world.audience(bout)) {
    const bool is_victim =
        witness->character && witness->character == bout.entrants[blow.victim].character;
    const Style hit = is_victim ? style::harm : style::strike;
    // Those who are fighting have it in their prompts.
    const bool shows_life = blow.damage > 0 && !victim.out && witness->bout() != &bout;
    witness->session.send_line(
        shows_life ? fmt::format("{} [{} {}%]", line, bout.entrants[blow.victim].name,
                                 std::max(victim.percent_left(), 1))
                   : line,
        blow.damage > 0 ? hit : style::plain);
  }
}

void describe_signal(World& world, const Bout& bout, std::size_t who) {
  const Fighter& mover = bout.melee->fighters[who];
  const Move move = mover.signal.value().move;
  const std::string line = expand_line(signal_line(world, move), bout, who, mover.target);
  const Character* target = bout.entrants[mover.target].character.get();
  for (const Visitor* witness : world.audience(bout))
    witness->session.send_line(line,
                               target && witness == target->visitor ? style::notice : style::exits);

  if (!target || target->uses_instinct || target->wins + target->losses >= coached_fights) return;
  if (const auto best = bout.melee->fighters[mover.target].best_answer(move))
    tell(*target,
         fmt::format("\"{}!\" bawls the trainer. (Type {}.)",
                     capitalised(answer_names.at(ordinal(*best))), ordinal(*best) + 1),
         style::good);
}

void describe_stance(World& world, const Bout& bout, std::size_t who) {
  world.show(
      bout,
      expand_line(stance_changes.at(ordinal(bout.melee->fighters[who].stance)), bout, who, who),
      style::exits);
}

void describe_defeat(World& world, const Bout& bout, std::size_t loser, std::size_t victor,
                     Defeat defeat, bool dies) {
  const auto say = [&](std::string_view line) {
    world.show(bout, expand_line(line, bout, loser, victor), style::notice);
  };
  if (world.is_classic())
    return say(dies ? "$n falls, and does not get up." : "$n has surrendered to $N.");
  if (bout.entrants[loser].gender == Gender::beast)
    return say(retreat_of(bout.entrants[loser].name));
  say(world.pick_fresh(defeat == Defeat::yielded ? Lines(yields) : falls));
  say(world.pick_fresh(dies ? Lines(executions) : reprieves));
}

void describe_crowd(World& world, const Bout& bout) {
  if (bout.melee->second() == max_seconds - warning_seconds)
    return world.show(bout, "The referee turns the small glass: thirty seconds more.",
                      style::notice);
  const std::size_t who = world.commentary_dice().index(bout.entrants.size());
  const bool fit_subject =
      !bout.melee->fighters[who].out && bout.entrants[who].gender != Gender::beast;
  if (fit_subject && world.commentary_dice().one_in(seconds_between_remarks))
    world.show(bout, expand_line(world.pick_fresh(crowd_remarks), bout, who, who), style::channel);
}

}  // namespace mudlark::arena
