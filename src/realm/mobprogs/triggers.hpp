#pragma once

#include <functional>
#include <memory>

#include "realm/mobprogs/run.hpp"

// Fires MOBprograms from the events of the game.
namespace mudlark::realm::mobprogs {

/// Runs share the budget and the nesting limit of DG Scripts, since each can set the other off.
class Triggers {
 public:
  static constexpr long max_waiting = 10'000;

  explicit Triggers(ScriptEngine& engine) : engine_(engine), world_(engine.world) {}

  /// At the start, and after each reload. A world with no programs has no listeners.
  void adopt();

 private:
  using Test = std::function<bool(const mobprog::Program&)>;

  /// A line that a mob was shown, and the act program that it is to set off.
  struct Due {
    Run run;
    int nesting;
  };

  void listen_to_movement();
  void listen_to_fights();
  void listen_to_gifts();
  void listen_to_words();
  void listen_to_time();

  /// Runs the mob's programs of one kind that pass the test, or with none, their chance. Only the
  /// first runs, unless the kind is a greeting or speech. Returns whether one blocked the actor.
  bool fire(const Character& mob, mobprog::Trigger kind, const Parties& parties = {},
            const Test& test = {});
  Run prepare(const Character& mob, std::shared_ptr<const mobprog::Program> program,
              const Parties& parties);
  void proceed(Run& run, int nesting);
  void wait(const Run& run);
  void note_sight(const event::Sight& sight);
  void run_due();

  ScriptEngine& engine_;
  World& world_;
  bool is_listening_ = false;
  std::vector<Due> due_;
  std::shared_ptr<int> waiting_ = std::make_shared<int>();  ///< Each waiting run holds a copy.
};

}  // namespace mudlark::realm::mobprogs
