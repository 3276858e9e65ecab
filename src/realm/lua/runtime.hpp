#pragma once

#include <set>

#include "realm/dg/engine.hpp"
#include "realm/lua/events.hpp"
#include "session/hub.hpp"
#include "session/stored_map.hpp"

// Calls a world's Lua from the game: for its commands, events and timers.
namespace mudlark::realm::lua {

struct WorldVariable {
  std::string value;
};

struct WorldVariableForm {
  static void fields(document::Is<WorldVariable> auto& variable, auto&& field) {
    field("value", variable.value);
  }
};

using WorldVariables = StoredMap<std::string, WorldVariable, WorldVariableForm>;

/// Calls share the budget and the nesting limit of DG Scripts, since each can set the other off. A
/// call that fails is logged and undone, and the rest of the turn goes on.
class Runtime {
 public:
  static constexpr std::size_t max_variables = 10'000;
  static constexpr std::size_t max_bytes_of_variables = std::size_t{16} * 1024 * 1024;
  static constexpr long max_timers = 10'000;

  Runtime(ScriptEngine& its_engine, const Behaviours& behaviours, Hub& hub);

  /// At the start, and after each reload. Returns its commands, which point into it. Only the
  /// events that a script names are listened to.
  std::vector<Command> adopt(Program* program);

  void after(Duration delay, Handler task);
  bool is_only_answering() const { return is_only_answering_; }
  /// What the turn shows may reveal them, so it waits until their last change is stored.
  const WorldVariables& variables();
  /// With no value, it is erased. Throws Mistake if there is no room for it.
  void set_variable(const std::string& name, std::optional<std::string> value);

  ScriptEngine& engine;
  World& world;

 private:
  /// Pushes a call's arguments, and returns how many there are.
  using PushArguments = std::function<int(lua_State*)>;

  struct Deferred {
    const EventKind* kind;
    EventFields fields;
    int nesting;
  };

  /// Returns whether it ran to its end. `conclude` sees the stack with the result on top.
  bool call(const Handler& handler, const PushArguments& arguments, int nesting,
            const std::function<void(lua_State*)>& conclude = {});
  /// Returns whether the event may go on.
  bool call_listener(const Handler& handler, Entity self, const EventFields& fields, int nesting);
  bool tell_listeners(const EventKind& kind, const EventFields& fields, int nesting);
  /// Those whose behaviours are to hear of an event.
  std::vector<Entity> witnesses_of(const EventKind& kind, const EventFields& fields) const;
  bool hear(const EventKind& kind, const EventFields& fields);
  void tell_deferred();
  void listen();
  void run_command(Call& typed, const ScriptedCommand& command);
  void start_clock(Duration period, const Handler& task);

  Ledger& ledger_;
  WorldVariables variables_;
  Ledger::Batch variables_stored_in_ = 0;
  std::size_t variable_bytes_ = 0;
  const Behaviours& behaviours_;
  Timers& timers_;
  Program* program_ = nullptr;
  /// Each timer holds a copy. It is replaced with the program, which calls them off.
  std::shared_ptr<const int> generation_;
  std::set<std::string_view> heard_;          ///< The events that are listened to.
  std::set<std::string_view> by_behaviours_;  ///< Those that a behaviour of this program names.
  std::vector<Deferred> deferred_;
  bool is_only_answering_ = false;
};

}  // namespace mudlark::realm::lua
