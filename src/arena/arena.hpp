#pragma once

#include "arena/bout.hpp"
#include "arena/options.hpp"
#include "arena/visitor.hpp"
#include "session/hub.hpp"

namespace mudlark::arena {

/// The gladiator game. It holds the state; the rules are functions over it, in the files beside
/// this.
class Arena : public Game {
 public:
  Arena(Hub& running_in, Host& lobby, Options chosen, std::uint64_t seed);

  std::string_view key() const override { return "arena"; }
  std::string name() const override { return "The Pits"; }
  std::string_view pitch() const override {
    return "train a gladiator, and try to keep them alive";
  }
  Text greeting() const override;
  bool hear(Session& listener, const Talk& talk) override;
  void enter(Session& session, const Identity& who) override;

  bool is_classic() const { return options.classic; }
  Instant now() const { return hub.timers.now(); }

  /// To everyone at the arena.
  void announce(std::string_view news) const;
  /// Those who are in a bout, and those who are watching it.
  std::vector<Visitor*> audience(const Bout& bout) const;
  void show(const Bout& bout, std::string_view line, Style style = style::plain) const;

  Hub& hub;
  Host& host;
  const Options options;
  Dice dice;
  Dice chatter;  ///< For commentary, which must not be able to change a result.
  std::map<const std::string_view*, std::vector<std::string_view>> unsaid;  ///< By list of remarks.
  Rolls rolls;
  Pool<Bout> bouts;
  int bouts_held = 0;
  std::map<std::string, Visitor*> visitors;  ///< By account.
};

}  // namespace mudlark::arena
