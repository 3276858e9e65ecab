#pragma once

#include <optional>
#include <string_view>

#include "realm/interpreter/command.hpp"
#include "realm/model/world.hpp"
#include "session/host.hpp"

// Turns a line into a command, and carries it out.
namespace mudlark::realm {

/// Commands that give commands, such as `order` and `force`, stop at this depth.
constexpr int max_command_depth = 10;

/// Players, mobs, orders, behaviours and scripts all give their commands here.
class Interpreter {
 public:
  /// Counts one level of something, for as long as it exists.
  class Nesting {
   public:
    explicit Nesting(int& depth) : depth_(depth) { ++depth_; }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    int& depth_;
  };

  /// `host` is told of what staff type.
  Interpreter(World& its_world, Host& host) : world(its_world), host_(host) {}

  /// Returns false if the line's first word means nothing, to anyone.
  bool perform(const Character& actor, std::string_view typed);

  /// Gives a feature the first say in a command that is declared elsewhere. `first` returns whether
  /// it has dealt with it.
  void intercept(std::string_view name, std::function<bool(Call&)> first);
  /// Once the commands have been added, and after each reload: puts the world's own after them, and
  /// gives them all the ruleset's order and levels. One of `own` replaces a command of its name.
  void adopt_world(std::span<const Command> own);
  /// Reports each command that the ruleset speaks of, and that neither the realm nor `own` has.
  void check_names(const Ruleset& rules, std::span<const std::string> own,
                   Diagnostics& diagnostics) const;

  /// The command that a word means to someone.
  const Commands::Entry* find(std::string_view word, const Character& actor) const;
  /// The command that a word is most likely a slip for.
  std::optional<std::string_view> suggest(std::string_view word, const Character& actor) const;

  /// While this exists, commands are a script's doing. Those of staff are then refused.
  [[nodiscard]] Nesting as_script() { return Nesting(scripts_running_); }
  bool is_scripted() const { return scripts_running_ > 0; }
  /// How many commands are being carried out, one within another.
  int depth() const { return depth_; }

  World& world;
  Commands commands;

 private:
  struct Line;

  void follow_ruleset();
  bool is_vetoed(const Character& actor, const Line& line) const;
  void carry_out(const Character& actor, const Commands::Entry& entry, const Line& line);
  void log_staff_command(const Character& actor, std::string_view line) const;
  void refuse_unknown(const Character& actor, std::string_view word) const;

  Host& host_;
  std::ptrdiff_t listed_names_ = 0;  ///< So many entries come before the socials.
  int depth_ = 0;
  int scripts_running_ = 0;
};

}  // namespace mudlark::realm
