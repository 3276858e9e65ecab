#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

#include "base/log.hpp"
#include "formats/dg/program.hpp"
#include "realm/interpreter/interpreter.hpp"

// The engine of DG Scripts. triggers.hpp connects it to the events of the game.
namespace mudlark::realm {

/// What scripts may do, besides what `WorldLimits` sets. docs/scripts.md lists these.
namespace script_limit {
/// Shared by a run and all that it sets off, until it ends or waits.
constexpr int things_made = 250;

constexpr int loop_turns = 100;
constexpr std::size_t variables = 1000;   ///< On one run, player, mob, object or room.
constexpr std::size_t attachments = 100;  ///< Triggers, memories or affects on one of those.
constexpr int mob_copies = 1000;
constexpr int object_copies = 25'000;
constexpr std::size_t lines_witnessed = 10'000;  ///< Waiting for act triggers.
}  // namespace script_limit

/// A variable that an event gives to the trigger that it fires.
struct Binding {
  Binding(std::string_view called, Entity to) : name(called), entity(to) {}
  Binding(std::string_view called, std::string_view to) : name(called), text(to) {}

  std::string_view name;
  Entity entity;
  std::string_view text;
};
using Bindings = std::initializer_list<Binding>;

enum class ScriptErrorKind : std::uint8_t {
  flaw,
  unknown_command,
  unknown_field,
  missing_vnum,
  misuse,
  limit
};

/// Something that went wrong in a script.
struct ScriptError {
  ScriptErrorKind kind;
  std::string message;  ///< The latest at its line.
  std::int64_t count = 0;
};

/// A line that a mob was shown. Its act triggers answer when the turn ends, so that showing a line
/// never changes the world under a rule's feet.
struct Witnessed {
  Id<const Character> witness;
  std::string line;
  std::string cue;  ///< What its triggers are to match in place of the line, if anything.
  Entity actor;
  Entity victim;
  Entity object;
  Entity target;
  int nesting = 0;  ///< How many triggers led up to it.
};

/// Starts triggers, and keeps what all runs share: references, the budget, errors and traces.
class ScriptEngine {
 public:
  /// A trigger, and a line of its file.
  using Site = std::pair<Vnum, int>;

  /// While one exists, scripts are at work. The outermost starts a fresh budget.
  class Frame {
   public:
    Frame(ScriptEngine& engine, int nesting);
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame();

   private:
    ScriptEngine& engine_;
    int outer_nesting_;
    Interpreter::Nesting scripted_;
  };

  ScriptEngine(Interpreter& its_interpreter, const Log& its_log)
      : interpreter(its_interpreter), world(its_interpreter.world), log(its_log) {}

  /// Runs the owner's trigger at `position` until it ends or waits. Returns the last thing that it
  /// gave to `return`.
  std::optional<int> start(Entity owner, std::size_t position, Bindings bindings);
  /// A trigger is parsed when it first fires, since most never do.
  std::shared_ptr<const dg::Program> program(const TriggerRecord& trigger);
  /// After a reload: forgets what was parsed, and the errors, whose lines may have moved.
  void forget_programs();
  void forget_program(Vnum trigger);
  /// How many triggers are running now, one within another.
  int nesting() const { return nesting_; }
  /// Whether what is happening now is a script's doing.
  bool are_running() const { return interpreter.is_scripted(); }

  void spend(int steps) { steps_left_ -= steps; }
  bool is_spent() const { return steps_left_ < 0; }
  /// Counts one more thing made, and returns whether that is within the limit.
  bool may_make() { return ++things_made_ <= script_limit::things_made; }

  /// A player's is their number, and lasts. Those of mobs and objects last as long as they do.
  std::int64_t id_of(Entity entity);
  Entity with_id(std::int64_t id) const;
  /// "}" and its id; or empty, for no entity.
  std::string reference_to(Entity entity);
  Entity referred_to(std::string_view text) const;
  /// Forgets the ids of what has been destroyed.
  void tidy();

  /// Counts an error. The first at each line is logged, and then the tenth, the hundredth and so
  /// on.
  void report(Site site, ScriptErrorKind kind, std::string message);
  /// The same, for a script of another language.
  void report_at(SourceLocation location, std::string_view message, Log::Level level);
  /// Since the server started.
  std::int64_t error_count() const { return error_count_; }
  /// Since the world was last loaded.
  std::map<Site, ScriptError> errors;

  /// Shows a line to those who are tracing the trigger.
  void trace(Site site, std::string_view what) const;
  bool is_tracing() const { return !tracers.empty() || !traced_elsewhere.empty(); }
  bool is_traced(Vnum trigger) const {
    return tracers.contains(trigger) || traced_elsewhere.contains(trigger);
  }
  std::multimap<Vnum, Id<const Character>> tracers;
  /// Triggers whose lines also go to `on_trace`.
  std::set<Vnum> traced_elsewhere;
  std::function<void(Site, std::string_view)> on_trace;

  std::vector<Witnessed> witnessed;

  Interpreter& interpreter;
  World& world;
  const Log& log;

 private:
  ScriptEngine& with_fresh_budget();

  std::unordered_map<Vnum, std::shared_ptr<const dg::Program>> programs_;
  std::map<std::pair<std::string, int>, std::int64_t> errors_elsewhere_;  ///< By file and line.
  int nesting_ = 0;
  int steps_left_ = 0;
  int things_made_ = 0;
  std::int64_t last_serial_ = 0;
  std::int64_t error_count_ = 0;
  std::unordered_map<std::int64_t, Entity> by_id_;
};

/// What a player typed must not be substituted when a script evaluates it, so scripts hold its
/// percent signs in disguise until it is shown or used.
std::string escape_percent(std::string_view typed);
std::string unescape_percent(std::string_view text);

}  // namespace mudlark::realm
