#pragma once

#include <string>
#include <string_view>

#include "formats/circle/prose.hpp"
#include "realm/actions/sight.hpp"

// Telling the people in a room what happens there.
namespace mudlark::realm {

/// Tells one event to those who witness it, each as they see it.
///
///     Act(giver).at(taker).with(gift).to_actor("You give $p.").to_room("$n gives $p to $N.");
///
/// Lower-case codes are for the actor and the first object, capitals for the target and the second:
/// $n name, $e he, $m him, $s his, $p object, $o its keyword, $a a or an. $T is the given text.
/// What a player typed goes in as $T, which is never searched for codes.
class Act {
 public:
  explicit Act(const Character& actor) : actor_(actor) {}

  Act& at(const Character& target) { return set(target_, &target); }
  Act& with(const Object& object) { return set(object_, &object); }
  Act& and_with(const Object& second) { return set(second_, &second); }
  Act& saying(std::string_view text) { return set(text_, std::string(text)); }
  Act& styled(Style style) { return set(style_, style); }
  /// Those who cannot see the actor are told nothing.
  Act& only_if_seen(bool on = true) { return set(only_if_seen_, on); }
  /// It is speech or a gesture, so those who ignore the actor are told nothing.
  Act& ignorable() { return set(ignorable_, true); }
  /// It is talk, and so goes to chat panes too, under that name.
  Act& on_channel(std::string_view name) { return set(channel_, name); }
  /// It is said aloud, which is for speech triggers to answer, and not act triggers.
  Act& spoken() { return set(spoken_, true); }
  /// The key words by which tbaMUD's act triggers know this event, where our line lacks them or has
  /// those of another. Nobody is shown them. They must outlast the Act.
  Act& cue(std::string_view words) { return set(cue_, words); }
  Act& even_asleep() { return set(even_asleep_, true); }
  /// Commands that it has in capitals can be tapped. Only for the world's words, never a player's.
  Act& linking_commands() { return set(links_commands_, true); }

  Act& to_actor(std::string_view line);
  Act& to_target(std::string_view line) { return to(*target_, line); }
  Act& to(const Character& witness, std::string_view line);
  /// To everyone in the actor's room but the actor and the target.
  Act& to_room(std::string_view line);
  Act& show(const ActMessages& telling);

 private:
  template <class T>
  Act& set(T& member, T value) {
    member = std::move(value);
    return *this;
  }
  bool reaches(const Character& witness) const;
  void deliver(const Character& reader, const Text& text) const;
  std::string_view meaning(char code, const Character& reader) const;
  Text worded(std::string_view line, const Character& reader) const;

  const Character& actor_;
  const Character* target_ = nullptr;
  const Object* object_ = nullptr;
  const Object* second_ = nullptr;
  std::string text_;
  std::string_view channel_;
  std::string_view cue_;
  Style style_;
  bool only_if_seen_ = false;
  bool ignorable_ = false;
  bool even_asleep_ = false;
  bool links_commands_ = false;
  bool spoken_ = false;
};

/// Shows a line to everyone awake in a room.
void send_to_room(const Room& room, std::string_view line, std::string_view cue = {});

/// Has a mob say something to one person alone.
void tell_privately(const Character& mob, const Character& listener, std::string_view words);
/// Shows a line, unless it is empty, to a player who is awake and out of doors.
void tell_if_outdoors(const Character& player, std::string_view news);
/// Logs something, and tells the staff of that level or more who are listening.
void notify_staff(const World& world, int min_level, std::string_view news);
void notify_staff(const World& world, Rank min_rank, std::string_view news);

/// Whether showing a line to a mob could lead to anything.
bool has_act_trigger(const Character& listener);
bool ignores(const Character& listener, const Character& speaker);
/// `code` is e, m or s, as in an Act.
std::string_view pronoun(char code, const Character& who);

/// Copies a line of talk to the listener's chat pane.
void report_talk(const Character& listener, std::string_view channel, std::string_view talker,
                 std::string_view line);

}  // namespace mudlark::realm
