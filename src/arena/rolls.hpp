#pragma once

#include <map>
#include <vector>

#include "arena/person.hpp"
#include "formats/gladiator/player_file.hpp"
#include "session/ledger.hpp"

namespace mudlark::arena {

struct Epitaph {
  std::string name;
  int renown;
  int wins;
  std::string killer;
};

/// Everyone who is enrolled at the arena, living or fallen, and their records in the ledger.
class Rolls {
 public:
  static constexpr std::size_t most_per_account = 5;
  static constexpr std::size_t most_fallen = 100;

  explicit Rolls(Ledger& ledger);

  Person* find(std::string_view name) const;
  Person* numbered(std::int64_t number) const;
  /// In order of name.
  std::vector<Person*> all() const;
  std::vector<Person*> of_account(std::string_view account) const;

  /// The name must be good and free.
  Person& enrol(std::string_view name, std::string account);
  /// Throws Failure, having changed nothing, if the file breaks the rules or the name is taken.
  Person& import(const gladiator::PlayerFile& file, std::string account);
  /// Call after any change.
  void save(const Person& person);
  /// Adds to a purse, or takes from it.
  void pay(Person& person, Coins amount);
  void erase(Person& person);

  void remember(const Person& fallen, std::string_view killer);
  /// The most renowned first.
  std::vector<Epitaph> fallen() const;

  void sweep() { people_.sweep(); }

 private:
  void index(Person& person);

  Ledger& ledger_;
  Pool<Person> people_;
  std::map<std::string, Person*> by_name_;
  std::map<std::int64_t, Person*> by_number_;
};

/// The checks are in the original's order, but for whether the name is in use.
std::optional<std::string_view> name_problem(std::string_view name);

}  // namespace mudlark::arena
