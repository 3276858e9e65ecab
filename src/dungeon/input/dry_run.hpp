#pragma once

#include "dungeon/state/run.hpp"

// Works out the keys for a line on a copy of the run, so that a line that is refused does nothing.
namespace mudlark::dungeon {

/// Why a line is refused. It is empty if the line is not.
using Refusal = std::string;

class DryRun {
 public:
  explicit DryRun(Run run) : run_(std::move(run)) {}

  /// The copy, after the keys that have been tried.
  const Run& run() const { return run_; }
  const std::vector<std::string>& keys() const { return keys_; }

  void try_key(std::string key);
  /// Tries a key that more words follow. Returns whether it put a question, and took no time.
  bool try_asking(char key);
  /// Adds a key on whose outcome nothing depends. No other may be tried after it.
  void end_with(std::string key) { keys_.push_back(std::move(key)); }
  /// Closes dialogues, until only so many are open.
  void back_out_to(std::size_t open);

  enum class Answering : std::uint8_t {
    in_turn,  ///< The player has been shown the question.
    warily,   ///< The same, and the first word is also a command's.
    ahead,    ///< The words came before the question, so may be meant for the one after it.
  };
  /// Answers the open question, and with any words left over, those that follow it.
  Refusal answer(std::string_view words, Answering how);

 private:
  Refusal aim(const Dialogue& question, std::string_view words);
  Refusal choose(const Dialogue& menu, std::string_view words, Answering how);
  /// Takes a choice, and gives the words to the next question. Does nothing if there is none.
  std::optional<Refusal> choose_and_go_on(const Choice& choice, std::string_view words);

  Run run_;
  std::vector<std::string> keys_;
};

/// For words that fit no choice of a menu, or several.
Refusal refusal_of(const Dialogue& menu, std::string_view words,
                   const std::vector<const Choice*>& found);

}  // namespace mudlark::dungeon
