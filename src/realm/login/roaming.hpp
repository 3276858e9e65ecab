#pragma once

#include "realm/model/character.hpp"
#include "session/hub.hpp"
#include "session/session.hpp"

// The `roam` command's full-screen map.
namespace mudlark::realm {

/// A map that fills the window and is walked by key, over the latest of the ordinary text.
class Roaming : public FullScreen {
 public:
  Roaming(Session& session, Mode& playing, const Character& walker)
      : session_(session),
        playing_(playing),
        walker_(walker.id),
        reader_alarm_(session.hub().timers) {}

  void on_key(std::string_view key) override;
  /// A line that was typed ahead ends the roaming, and is then obeyed.
  void on_line(std::string_view line) override;
  void on_text(const Text& text) override;
  void draw(Screen& screen) const override;

 private:
  void stop() const;

  Session& session_;
  Mode& playing_;
  Id<const Character> walker_;
  Text news_;  ///< Since the last key.
  mutable Alarm reader_alarm_;
};

}  // namespace mudlark::realm
