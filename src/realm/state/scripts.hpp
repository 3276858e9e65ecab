#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <unordered_map>

#include "formats/dg/program.hpp"
#include "realm/world/script.hpp"

namespace mudlark::realm {

class Realm;

/// What scripts may do, besides what `WorldLimits` sets. docs/scripts.md lists these.
namespace script_limit {
/// Shared by a run and all that it sets off, until it ends or waits.
constexpr int things_made = 250;

constexpr int loop_turns = 100;
constexpr std::size_t variables = 1000;   ///< On one run, player, mob, object or room.
constexpr std::size_t attachments = 100;  ///< Triggers, memories or affects on one of those.
constexpr int mob_copies = 1000;
constexpr int object_copies = 25'000;
}  // namespace script_limit

/// A variable that an event gives to the trigger that it fires.
struct Binding {
  Binding(std::string_view called, Subject to) : name(called), subject(to) {}
  Binding(std::string_view called, std::string_view to) : name(called), text(to) {}

  std::string_view name;
  Subject subject;
  std::string_view text;
};
using Bindings = std::initializer_list<Binding>;

/// Something that went wrong in a script.
struct ScriptError {
  enum class Kind : std::uint8_t {
    flaw,
    unknown_command,
    unknown_field,
    missing_vnum,
    misuse,
    limit
  };

  Kind kind;
  std::string message;  ///< The latest at its line.
  std::int64_t count = 0;
};

/// Starts triggers, and keeps what all runs share: references, the budget, errors and traces.
class Scripts {
 public:
  /// A trigger, and a line of its file.
  using Site = std::pair<Vnum, int>;

  /// While one exists, scripts are at work. The outermost starts a fresh budget.
  class Frame {
   public:
    Frame(Scripts& scripts, int depth);
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame();

   private:
    Scripts& scripts_;
    int outer_depth_;
  };

  explicit Scripts(Realm& realm) : realm_(realm) {}

  /// Runs a trigger until it ends or waits. Returns the last thing that it gave to `return`.
  std::optional<int> start(Subject owner, Script::Trigger& trigger, Bindings bindings);
  /// Whether what is happening now is a script's doing.
  bool are_running() const { return frames_ > 0; }

  void spend(int steps) { steps_left_ -= steps; }
  bool is_spent() const { return steps_left_ < 0; }
  /// Counts one more thing made, and returns whether that is within the limit.
  bool may_make() { return ++things_made_ <= script_limit::things_made; }

  /// A player's is their number, and lasts. Those of mobs and objects last as long as they do.
  std::int64_t id_of(Subject subject);
  Subject with_id(std::int64_t id) const;
  /// "}" and its id; or empty, for no subject.
  std::string reference_to(Subject subject);
  Subject referred_to(std::string_view text) const;
  /// Forgets the ids of what has been destroyed.
  void tidy();

  /// Counts an error. The first at each line is logged, and then the tenth, the hundredth and so
  /// on.
  void report(Site site, ScriptError::Kind kind, std::string message);
  /// Since the server started.
  std::int64_t error_count() const { return error_count_; }
  /// Since the world was last loaded.
  std::map<Site, ScriptError> errors;

  /// Shows a line to those who are tracing the trigger.
  void trace(Site site, std::string_view what) const;
  std::multimap<Vnum, Id<Character>> tracers;

 private:
  Realm& realm_;
  int frames_ = 0;
  int steps_left_ = 0;
  int things_made_ = 0;
  std::int64_t last_serial_ = 0;
  std::int64_t error_count_ = 0;
  std::unordered_map<std::int64_t, Subject> by_id_;
};

/// What a player typed must not be substituted when a script evaluates it, so scripts hold its
/// percent signs in disguise until it is shown or used.
std::string defused(std::string_view typed);
std::string undisguised(std::string_view text);

}  // namespace mudlark::realm
