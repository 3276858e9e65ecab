#pragma once

#include <vector>

#include "arena/model/character.hpp"
#include "session/stored_record.hpp"

// Holds every character, and writes those that a turn has edited to the ledger.
namespace mudlark::arena {

struct FallenGladiator {
  std::string name;
  int renown = 0;
  int wins = 0;
  std::string killer;
};

class CharacterStore {
 public:
  static constexpr std::size_t max_per_account = 5;
  static constexpr std::size_t max_fallen = 100;

  CharacterStore(Ledger& ledger, UndoLog& undo);

  const Character* find(std::string_view name) const;
  const Character* with_number(std::int64_t number) const { return by_number_.get(number); }
  /// In order of name.
  std::vector<const Character*> all() const;
  std::vector<const Character*> of_account(std::string_view account) const;

  /// Throws Failure, having changed nothing, if the name will not do or is taken.
  const Character& create(std::string_view name, std::string account);
  void erase(const Character& character);
  /// Nobody may be playing it. What is returned takes its place, and has its number.
  const Character& rename(const Character& character, std::string_view name);
  static document::object record_of(const Character& character);

  void add_to_fallen(const Character& character, std::string_view killer);
  /// The most renowned first.
  const std::vector<FallenGladiator>& fallen() const { return hall_.get().fallen; }

  /// When a turn ends. No reference to an erased character may be in use.
  void save_changes();

 private:
  friend Edit<CharacterState> edit(const Character& character);

  struct Form;
  struct LastNumber {
    std::int64_t number = 0;
  };
  struct HallOfFallen {
    std::vector<FallenGladiator> fallen;
  };

  const Character& add(CharacterKey key, CharacterState state);

  Ledger& ledger_;
  UndoLog& undo_;
  Pool<const Character> characters_;
  UndoableMap<std::string, const Character*> by_name_;
  UndoableMap<std::int64_t, const Character*> by_number_;
  /// Numbers. They stay listed if the turn is undone, since saving what is unchanged is harmless.
  std::vector<std::int64_t> dirty_;
  StoredRecord<LastNumber, Form> last_number_;
  StoredRecord<HallOfFallen, Form> hall_;
};

/// Whatever the gladiator still owes is forgiven.
void end_sponsorship(const Character& gladiator);

/// The checks are in the original's order, but for whether the name is in use.
std::optional<std::string_view> name_problem(std::string_view name);

}  // namespace mudlark::arena
