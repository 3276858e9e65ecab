#pragma once

#include <functional>

#include "asylum/case_notes.hpp"
#include "asylum/content.hpp"
#include "asylum/door_screen.hpp"
#include "asylum/files/draft.hpp"
#include "asylum/files/node_folder.hpp"
#include "asylum/files/player_records.hpp"
#include "asylum/rules.hpp"

// The state of one call: the game's parts, and the player who is logged in.
namespace mudlark::asylum {

/// The parts of the game that are there before the caller's player is known.
struct DoorContext {
  GameFolder& game;
  const NodeFolder& node;
  const Content& content;
  DoorIo& io;
  DoorScreen& screen;
  Dice& dice;
  const drop::Caller& caller;
  bool is_muted = false;  ///< The caller may write nothing that others would read.
};

/// A player who is logged in ("awake", in the game's words). The game changes `me` as it likes;
/// that is saved around every question, field by field, and takes in whatever an IGM on another
/// node has changed meanwhile.
class Visit : public DoorContext {
 public:
  /// Takes over the claim on the record, which must be sound.
  Visit(const DoorContext& context, int record, std::string name);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit();

  void save() {
    save_with([](PlayerRecords&) {});
  }
  /// Saves `me` and whatever `change` does, whole or not at all. Throws Failure.
  void save_with(const std::function<void(PlayerRecords&)>& change);
  /// Adds the player's name and `deed` to the news, with the next save.
  void report(std::string_view deed);

  /// Has the host give news to another player's account, once the save that is under way is done.
  void notify(PlayerRecords& records, std::string_view alias, std::string_view news);
  /// Says so, if the caller is muted.
  bool may_write();

  /// Says so, if there is not enough in hand.
  bool spend(int amount);
  void award(Content::Prize prize, int size);
  /// Adds experience, and says so if that is enough for the office.
  void learn(int experience);
  /// Ends the day. `how` follows the player's name in the news.
  Losses die(std::string_view how);

  /// Asks for the draft's next line. Nothing, if the player tears the draft up instead.
  std::optional<std::string> write_line(std::string_view prompt, std::size_t max_bytes);

  bool is_newcomer() const { return notes.is_newcomer(io.today()); }
  bool is_day_of(Content::Perk perk) const;
  const Content::LevelText& level_text() const;
  const Content::Item& item(GearKind kind, int grade) const;

  const int number;
  const std::string listed_name;  ///< In NAMELIST.DAT.
  Player me;
  CaseNotes notes;  ///< These two are saved along with `me`.
  Draft draft;
  bool is_leaving = false;

 private:
  Player saved_;
  std::string saved_notes_;
  Draft saved_draft_;
  std::vector<std::string> news_;
  std::vector<std::pair<std::string, std::string>> notices_;  ///< A caller, and their news.
};

/// Tells the sysop of the lines of a file that made no sense.
void log_unread(DoorIo& io, const Path& file, const std::vector<std::string>& lines);

/// "1,250 bucks", in its colour.
std::string bucks(int amount);
/// An alias in its colour, or its own.
std::string named(const Player& player);
/// "Mr Plum".
std::string formally(const Player& player);

}  // namespace mudlark::asylum
