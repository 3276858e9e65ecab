#include "realm/dg/script_run.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"

namespace mudlark::realm {
namespace {

using Kind = dg::Statement::Kind;

constexpr int turns_between_pauses = 30;
/// Copying this much text counts as a step.
constexpr std::size_t bytes_per_step = 64;

}  // namespace

ScriptRun::ScriptRun(ScriptEngine& its_engine, Entity run_by, const TriggerRecord& trigger)
    : engine(its_engine),
      world(its_engine.world),
      owner(run_by),
      program_(engine.program(trigger)),
      site_(trigger.vnum, 0),
      alarm_(world.timers()) {}

void ScriptRun::proceed() {
  const std::shared_ptr<ScriptRun> held = shared_from_this();  // It may detach its own trigger.
  const ScriptEngine::Frame frame(engine, engine.nesting() + 1);
  // If the turn is undone, the run ends: it cannot go on from work that is no longer there.
  is_over = true;  // In case the next line throws.
  world.undo.record([held] {
    held->is_over = true;
    held->alarm_.cancel();
  });
  is_over = false;
  state_ = State::running;
  turns_since_pause_ = 0;
  while (state_ == State::running && owner && next_ < program_->size()) step();
  if (state_ != State::waiting) release();
}

void ScriptRun::release() {
  is_over = true;
  if (!owner.script()) return;
  const auto script = edit(*owner.script());
  for (Script::Trigger& trigger : script->triggers) {
    if (trigger.run.get() == this) trigger.run.reset();
  }
}

void ScriptRun::wait(Duration length) {
  state_ = State::waiting;
  alarm_.set(world.now() + std::max(length, pulse), [waiting = weak_from_this()] {
    if (const std::shared_ptr<ScriptRun> run = waiting.lock()) run->proceed();
  });
}

void ScriptRun::step() {
  const std::size_t position = next_++;
  const dg::Statement& statement = (*program_)[position];
  site_.second = statement.line;
  engine.spend(1);
  if (engine.is_spent()) {
    complain(ScriptErrorKind::limit, "it was stopped after {} steps",
             with_commas(world.limits().script_steps));
    return halt();
  }
  if (statement.syntax_error)
    complain(ScriptErrorKind::flaw, "{}", statement.syntax_error->message);
  switch (statement.kind) {
    case Kind::command: {
      const std::string line = expand(statement.operand.text_template);
      trace(line);
      return run_line(*this, line);
    }
    case Kind::if_:
      return choose(position);
    case Kind::switch_:
      return select(statement);
    case Kind::while_:
      if (test(position)) return;
      turns_since_pause_ = 0;
      [[fallthrough]];
    case Kind::elseif:  // Reached from above, these end the branch that was taken.
    case Kind::else_:
    case Kind::break_:
      next_ = statement.matching + 1;
      return;
    case Kind::done:
      return repeat(statement.matching);
    default:
      return;
  }
}

bool ScriptRun::test(std::size_t position) {
  const dg::Statement& statement = (*program_)[position];
  site_.second = statement.line;
  const bool holds = dg::is_true(evaluate(statement.operand));
  if (engine.is_tracing()) trace(fmt::format("{}: {}", statement.source, holds ? "yes" : "no"));
  return holds;
}

void ScriptRun::choose(std::size_t position) {
  for (; position < program_->size(); position = (*program_)[position].alternative) {
    const dg::Statement& branch = (*program_)[position];
    if (branch.kind == Kind::else_ || branch.kind == Kind::end || test(position)) break;
  }
  next_ = position + 1;
}

void ScriptRun::select(const dg::Statement& selection) {
  const std::string value = evaluate(selection.operand);
  if (engine.is_tracing()) trace(fmt::format("{}: {}", selection.source, value));
  const auto chosen = std::ranges::find_if(selection.labels, [&](std::size_t position) {
    const dg::Statement& label = (*program_)[position];
    return label.kind == Kind::default_ ||
           dg::is_true(dg::apply(dg::Operator::equal, value, evaluate(label.operand)));
  });
  next_ = (chosen == selection.labels.end() ? selection.matching : *chosen) + 1;
}

void ScriptRun::repeat(std::size_t loop) {
  if ((*program_)[loop].kind != Kind::while_ || !test(loop)) return;
  next_ = loop + 1;
  if (++turns_ >= script_limit::loop_turns) {
    complain(ScriptErrorKind::limit, "it was stopped after {} turns of its loops",
             script_limit::loop_turns);
    halt();
  } else if (++turns_since_pause_ == turns_between_pauses) {
    wait(pulse);
  }
}

std::string ScriptRun::expand(const dg::Template& phrase) {
  std::string text;
  for (const dg::Segment& piece : phrase) {
    text += piece.is_variable ? substitute(*this, piece) : piece.text;
    if (text.size() <= dg::max_text_bytes) continue;
    complain(ScriptErrorKind::limit, "its text was cut short at {} bytes",
             with_commas(dg::max_text_bytes));
    text.resize(cut_to(text, dg::max_text_bytes).size());
    break;
  }
  engine.spend(static_cast<int>(phrase.size() + text.size() / bytes_per_step));
  return text;
}

std::string ScriptRun::evaluate(const dg::Expression& expression) {
  if (engine.is_spent()) return {};
  if (expression.sides.empty()) return expand(expression.text_template);
  engine.spend(1);
  // Both sides are always evaluated, and the left first, since fields can change things.
  const std::string left = evaluate(expression.sides[0]);
  return dg::apply(expression.operation, left, evaluate(expression.sides[1]));
}

const Variable* ScriptRun::variable(std::string_view name) const {
  if (const Variable* local = locals.find(name)) return local;
  const Variables* lasting = owner.variables();
  return lasting ? lasting->find(name, context) : nullptr;
}

void ScriptRun::store(Variables& among, std::string_view name, std::string value,
                      std::int64_t in_context) {
  if (among.all.size() >= script_limit::variables && !among.find(name, in_context)) {
    return complain(ScriptErrorKind::limit,
                    "`{}` was not set, since there are {} variables there already", name,
                    with_commas(script_limit::variables));
  }
  among.set(name, std::move(value), in_context);
}

}  // namespace mudlark::realm
