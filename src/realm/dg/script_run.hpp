#pragma once

#include <memory>

#include "realm/dg/engine.hpp"

// Steps through the statements of one trigger.
namespace mudlark::realm {

/// One firing of a trigger. The trigger's owner holds it while it waits, so it ends if they do.
class ScriptRun : public TriggerRun, public std::enable_shared_from_this<ScriptRun> {
 public:
  ScriptRun(ScriptEngine& its_engine, Entity run_by, const TriggerRecord& trigger);

  /// Goes on from where it was, until it ends or waits.
  void proceed();
  void wait(Duration length);
  void halt() { state_ = State::ended; }

  std::string expand(const dg::Template& phrase);
  std::string evaluate(const dg::Expression& expression);
  /// A local, or else one of the owner's.
  const Variable* variable(std::string_view name) const;
  /// Sets a variable, unless there are too many.
  void store(Variables& among, std::string_view name, std::string value,
             std::int64_t in_context = 0);

  /// Reports an error at the current line. The run goes on.
  template <class... Args>
  void complain(ScriptErrorKind kind, fmt::format_string<Args...> format, Args&&... args) {
    engine.report(site_, kind, fmt::vformat(format, fmt::make_format_args(args...)));
  }
  void trace(std::string_view what) const { engine.trace(site_, what); }

  ScriptEngine& engine;
  World& world;
  const Entity owner;
  Variables locals;
  std::int64_t context = 0;
  std::optional<int> result;

 private:
  enum class State : std::uint8_t { running, waiting, ended };

  void step();
  bool test(std::size_t position);
  void choose(std::size_t position);
  void select(const dg::Statement& selection);
  void repeat(std::size_t loop);
  void release();

  std::shared_ptr<const dg::Program> program_;  ///< A reload does not change it.
  ScriptEngine::Site site_;
  std::size_t next_ = 0;
  State state_ = State::running;
  int turns_ = 0;
  int turns_since_pause_ = 0;
  Alarm alarm_;
};

/// The shortest wait.
constexpr Duration pulse = 100ms;

}  // namespace mudlark::realm
