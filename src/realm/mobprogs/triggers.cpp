#include "realm/mobprogs/triggers.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/sight.hpp"
#include "realm/dg/script_context.hpp"

namespace mudlark::realm::mobprogs {
namespace {

using mobprog::Program;
using mobprog::Trigger;

/// As long as a mob's turn.
constexpr Duration length_of_wait = 10s;

bool has_programs(const Character& someone) {
  return someone.record && !someone.record->programs.empty() && !someone.has(AffectFlag::charm);
}

bool has_program(const Character& mob, Trigger kind) {
  return has_programs(mob) && std::ranges::any_of(mob.record->programs, [&](const auto& one) {
           return one->trigger == kind;
         });
}

/// Calls `visit` with each other mob that has programs, for as long as `actor` is among them.
template <class Visit>
void each_mob_near(const Character& actor, Visit visit) {
  const Room* room = actor.room;
  if (!room->people.find(has_programs)) return;
  for (const Character& mob : room->people.snapshot()) {
    if (actor.id && actor.room == room && mob.room == room && &mob != &actor) visit(mob);
  }
}

/// An argument is any of some words or, after a `p`, one phrase.
bool listens_for(const Program& program, std::string_view text) {
  std::string_view phrase = program.argument;
  if (iequals(take_word(phrase), "p")) return has_phrase(text, trim(phrase));
  return std::ranges::any_of(split_words(program.argument),
                             [&](std::string_view word) { return has_phrase(text, word); });
}

const Character* pick_bystander(const Character& mob, Dice& dice) {
  std::vector<const Character*> mortals;
  for (const Character& other : mob.room->people) {
    if (other.player && !other.is_staff() && can_see(mob, other)) mortals.push_back(&other);
  }
  return mortals.empty() ? nullptr : dice.pick(mortals);
}

}  // namespace

void Triggers::adopt() {
  const auto is_programmed = [](const MobRecord& mob) { return !mob.programs.empty(); };
  if (is_listening_ || std::ranges::none_of(world_.lib().mobs, is_programmed)) return;
  is_listening_ = true;
  listen_to_movement();
  listen_to_fights();
  listen_to_gifts();
  listen_to_words();
  listen_to_time();
}

Run Triggers::prepare(const Character& mob, std::shared_ptr<const Program> program,
                      const Parties& parties) {
  return {engine_, std::move(program), mob.id, parties, pick_bystander(mob, world_.dice)};
}

bool Triggers::fire(const Character& mob, Trigger kind, const Parties& parties, const Test& test) {
  if (!has_programs(mob)) return false;
  const bool runs_all =
      kind == Trigger::greet || kind == Trigger::all_greet || kind == Trigger::speech;
  for (const auto& program : mob.record->programs) {
    if (!mob.id || program->trigger != kind ||
        !(test ? test(*program) : world_.dice.percent(program->number)))
      continue;
    Run run = prepare(mob, program, parties);
    // A mob that has just been loaded has yet to be given its things.
    kind == Trigger::reset ? wait(run) : proceed(run, engine_.nesting());
    if (!runs_all) return run.has_blocked;
  }
  return false;
}

void Triggers::proceed(Run& run, int nesting) {
  if (run.program->statements.empty()) return;
  if (nesting >= world_.limits().trigger_nesting)
    return run.complain(
        fmt::format("it did not fire, since {} scripts had set each other off already", nesting));
  const ScriptEngine::Frame frame(engine_, nesting + 1);
  if (run.proceed()) wait(run);
}

void Triggers::wait(const Run& run) {
  if (run.position == run.program->statements.size()) return;
  if (waiting_.use_count() > max_waiting)
    return run.complain("too many programs are waiting already");
  world_.after(length_of_wait, [this, rest = run, counted = waiting_]() mutable {
    if (rest.mob && has_programs(*rest.mob.get())) proceed(rest, 0);
  });
}

void Triggers::listen_to_movement() {
  world_.events.will_pass.listen([this](const event::Step& step) {
    bool is_blocked = false;
    each_mob_near(step.actor, [&](const Character& mob) {
      if (is_alert(mob) && can_see(mob, step.actor) && !is_exempt(step.actor))
        is_blocked |=
            fire(mob, Trigger::leave, {.actor = &step.actor, .direction = step.direction});
    });
    return veto_if(is_blocked);
  });
  world_.events.will_stay.listen([this](const event::Step& step) {
    fire(step.actor, Trigger::entry);
    if (!step.actor.id || is_exempt(step.actor)) return Verdict::allow;
    each_mob_near(step.actor, [&](const Character& mob) {
      const bool greets = has_program(mob, Trigger::greet) && can_see(mob, step.actor);
      if (is_alert(mob)) fire(mob, greets ? Trigger::greet : Trigger::all_greet, {&step.actor});
    });
    return Verdict::allow;
  });
}

void Triggers::listen_to_fights() {
  world_.events.did_attack.listen([this](const event::Encounter& blow) {
    const Character& mob = blow.actor;
    if (!has_programs(mob)) return;
    fire(mob, Trigger::hitprcnt, {&blow.victim}, [&](const Program& program) {
      return std::int64_t{100} * mob.health < std::int64_t{program.number} * mob.stat(Stat::health);
    });
    fire(mob, Trigger::fight, {&blow.victim});
  });
  world_.events.is_dying.listen([this](const event::Death& death) {
    if (!death.killer || !has_program(death.victim, Trigger::death)) return;
    edit(death.victim)->is_dying = true;
    edit(death.victim)->position = Position::standing;  // For its last words.
    fire(death.victim, Trigger::death, {death.killer});
  });
}

void Triggers::listen_to_gifts() {
  world_.events.did_give.listen([this](const event::Gift& gift) {
    fire(gift.victim, Trigger::give, {.actor = &gift.actor, .object = &gift.item},
         [&](const Program& program) {
           return iequals(program.argument, "all") ||
                  has_phrase(program.argument, gift.item.record->keywords);
         });
  });
  world_.events.did_pay.listen([this](const event::Payment& paid) {
    const Character& mob = paid.victim;
    if (!has_program(mob, Trigger::bribe)) return;
    // Programs expect the coins as a thing, which they can junk or hand back.
    const Coins amount = std::min({paid.amount, mob.gold, max_coins_in_a_pile});
    const Object* coins = amount > 0 ? &make_coins(world_, amount) : nullptr;
    if (coins) world_.move(*coins, mob);
    edit(mob)->gold -= amount;
    fire(mob, Trigger::bribe, {.actor = &paid.actor, .object = coins},
         [&](const Program& program) { return paid.amount >= program.number; });
  });
}

void Triggers::note_sight(const event::Sight& sight) {
  const Character& mob = sight.witness;
  if (!has_programs(mob) || sight.doer == &mob) return;
  const std::string line = printable(sight.line);
  for (const auto& program : mob.record->programs) {
    if (program->trigger != Trigger::act || due_.size() >= script_limit::lines_witnessed ||
        !(listens_for(*program, line) || listens_for(*program, sight.cue)))
      continue;
    world_.undo.truncate_on_undo(due_);
    due_.push_back(
        {prepare(mob, program, {sight.doer, sight.target, sight.object, sight.second_object}),
         engine_.nesting()});
  }
}

void Triggers::run_due() {
  if (due_.empty() || engine_.are_running()) return;
  const ScriptEngine::Frame budget(engine_, 0);
  while (!due_.empty()) {
    for (Due& due : std::exchange(due_, {})) proceed(due.run, due.nesting);
  }
}

void Triggers::listen_to_words() {
  world_.events.did_say.listen([this](const event::Speech& speech) {
    each_mob_near(speech.actor, [&](const Character& mob) {
      fire(mob, Trigger::speech, {&speech.actor},
           [&](const Program& program) { return listens_for(program, speech.words); });
    });
  });
  world_.events.did_witness.listen([this](const event::Sight& sight) { note_sight(sight); });
  world_.events.turn_ending.listen([this](const event::Nothing&) { run_due(); });
}

void Triggers::listen_to_time() {
  world_.events.will_run_mob.listen([this](const event::Someone& turn) {
    const Character& mob = turn.actor;
    const auto is_near = [&](const Character& player) {
      return player.link && player.room->zone == mob.room->zone;
    };
    if (has_program(mob, Trigger::rand) && is_alert(mob) && world_.players().find(is_near))
      fire(mob, Trigger::rand);
    return Verdict::allow;
  });
  world_.events.did_load.listen([this](const event::Load& load) {
    if (const Character* mob = load.made.character()) fire(*mob, Trigger::reset);
  });
  world_.events.did_pass_hour.listen([this](const event::Nothing&) {
    const Test is_now = [hour = world_.date().hour](const Program& program) {
      return program.number == hour;
    };
    world_.characters().each([&](const Character& mob) {
      if (is_alert(mob)) fire(mob, Trigger::time, {}, is_now);
    });
  });
}

}  // namespace mudlark::realm::mobprogs
