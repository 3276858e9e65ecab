#include "realm/scripts/run.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/scripts/fields.hpp"
#include "realm/scripts/order.hpp"

namespace mudlark::realm {
namespace {

using enum ScriptError::Kind;
using Kind = dg::Statement::Kind;

constexpr int turns_between_pauses = 30;
/// Copying this much text counts as a step.
constexpr std::size_t bytes_per_step = 64;

}  // namespace

Run::Run(Realm& in_realm, Subject run_by, Vnum trigger)
    : realm(in_realm),
      owner(run_by),
      program_(realm.setting->program(trigger)),
      site_(trigger, 0),
      alarm_(realm.hub.timers) {}

void Run::proceed() {
  const std::shared_ptr<Run> held = shared_from_this();  // It may detach its own trigger.
  const Scripts::Frame frame(realm.scripts, realm.world.tidings.depth + 1);
  state_ = State::running;
  turns_since_pause_ = 0;
  try {
    while (state_ == State::running && owner && next_ < program_->size()) step();
  } catch (...) {
    release();
    throw;
  }
  if (state_ != State::waiting) release();
}

void Run::release() {
  Script* script = owner.script();
  if (!script) return;
  for (Script::Trigger& trigger : script->triggers) {
    if (trigger.run.get() == this) trigger.run.reset();
  }
}

void Run::wait(Duration length) {
  state_ = State::waiting;
  alarm_.set(realm.now() + std::max(length, pulse), [waiting = weak_from_this()] {
    if (const std::shared_ptr<Run> run = waiting.lock()) run->proceed();
  });
}

void Run::step() {
  const std::size_t position = next_++;
  const dg::Statement& statement = (*program_)[position];
  site_.second = statement.line;
  realm.scripts.spend(1);
  if (realm.scripts.is_spent()) {
    complain(limit, "it was stopped after {} steps",
             with_commas(realm.world.limits().script_steps));
    return halt();
  }
  if (statement.syntax_error) complain(flaw, "{}", statement.syntax_error->message);
  switch (statement.kind) {
    case Kind::command: {
      const std::string line = expand(statement.operand.text_template);
      trace(line);
      return obey(*this, line);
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

bool Run::test(std::size_t position) {
  const dg::Statement& statement = (*program_)[position];
  site_.second = statement.line;
  const bool holds = dg::is_true(evaluate(statement.operand));
  if (!realm.scripts.tracers.empty())
    trace(fmt::format("{}: {}", statement.source, holds ? "yes" : "no"));
  return holds;
}

void Run::choose(std::size_t position) {
  for (; position < program_->size(); position = (*program_)[position].alternative) {
    const dg::Statement& branch = (*program_)[position];
    if (branch.kind == Kind::else_ || branch.kind == Kind::end || test(position)) break;
  }
  next_ = position + 1;
}

void Run::select(const dg::Statement& selection) {
  const std::string value = evaluate(selection.operand);
  if (!realm.scripts.tracers.empty()) trace(fmt::format("{}: {}", selection.source, value));
  const auto chosen = std::ranges::find_if(selection.labels, [&](std::size_t position) {
    const dg::Statement& label = (*program_)[position];
    return label.kind == Kind::default_ ||
           dg::is_true(dg::apply(dg::Operator::equal, value, evaluate(label.operand)));
  });
  next_ = (chosen == selection.labels.end() ? selection.matching : *chosen) + 1;
}

void Run::repeat(std::size_t loop) {
  if ((*program_)[loop].kind != Kind::while_ || !test(loop)) return;
  next_ = loop + 1;
  if (++turns_ >= script_limit::loop_turns) {
    complain(limit, "it was stopped after {} turns of its loops", script_limit::loop_turns);
    halt();
  } else if (++turns_since_pause_ == turns_between_pauses) {
    wait(pulse);
  }
}

std::string Run::expand(const dg::Template& phrase) {
  std::string text;
  for (const dg::Segment& piece : phrase) {
    text += piece.is_variable ? substitute(*this, piece) : piece.text;
    if (text.size() <= dg::max_text_bytes) continue;
    complain(limit, "its text was cut short at {} bytes", with_commas(dg::max_text_bytes));
    text.resize(cut_to(text, dg::max_text_bytes).size());
    break;
  }
  realm.scripts.spend(static_cast<int>(phrase.size() + text.size() / bytes_per_step));
  return text;
}

std::string Run::evaluate(const dg::Expression& expression) {
  if (realm.scripts.is_spent()) return {};
  if (expression.sides.empty()) return expand(expression.text_template);
  realm.scripts.spend(1);
  // Both sides are always evaluated, and the left first, since fields can change things.
  const std::string left = evaluate(expression.sides[0]);
  return dg::apply(expression.operation, left, evaluate(expression.sides[1]));
}

const Variable* Run::variable(std::string_view name) const {
  if (const Variable* local = locals.find(name)) return local;
  const Variables* lasting = owner.variables();
  return lasting ? lasting->find(name, context) : nullptr;
}

void Run::store(Variables& among, std::string_view name, std::string value,
                std::int64_t in_context) {
  if (among.size() >= script_limit::variables && !among.find(name, in_context)) {
    return complain(limit, "`{}` was not set, since there are {} variables there already", name,
                    with_commas(script_limit::variables));
  }
  among.set(name, std::move(value), in_context);
}

}  // namespace mudlark::realm
