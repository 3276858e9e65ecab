#pragma once

#include <functional>
#include <optional>
#include <string>

#include "session/host.hpp"
#include "session/screen.hpp"
#include "session/session.hpp"

// Talk in a game that takes a key at a time: what was heard, and a line to answer on.
namespace mudlark {

/// A FullScreen mode hands it keys and text first, and has it draw last.
class TalkLine {
 public:
  static constexpr std::string_view opening_key = "'";

  using Obey = std::function<void(std::string_view line)>;

  /// A game with talk of its own gives `obey`, which takes the place of `run_talk`.
  TalkLine(Host& host, Session& session, Obey obey = nullptr)
      : host_(host), session_(session), obey_(std::move(obey)) {}

  /// Returns whether the key was meant for this. `may_open` is false while the game wants words.
  bool take_key(std::string_view key, bool may_open = true);
  void hear(const Text& text);
  /// While the player is talking, it covers the bottom few rows. Otherwise the newest that was
  /// heard covers the last row for a while, if the game can spare that.
  void draw(Screen& screen, bool can_spare_last_row = true) const;

 private:
  Host& host_;
  Session& session_;
  Obey obey_;
  std::optional<std::string> typed_;  ///< Set while the line is open.
  Text heard_;
  bool shows_answer_ = false;    ///< A line was sent, and no key has been pressed since.
  mutable int frames_left_ = 0;  ///< For which the newest is still to be shown.
};

/// Obeys a line that was typed where only talk is expected. If it is no such command, it says
/// which there are.
void run_talk(Host& host, Session& session, std::string_view line);

}  // namespace mudlark
