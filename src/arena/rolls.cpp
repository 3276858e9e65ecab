#include "arena/rolls.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/ranking.hpp"
#include "base/strings.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::arena {
namespace {

using namespace document;

constexpr RecordKind people{"arena.person", 1};
constexpr RecordKind state{"arena.state", 1};

struct Form {
  static void fields(Is<Person> auto& person, auto&& field) {
    field("number", person.number);
    field("name", person.name);
    field("account", person.account);
    field("gender", Named(person.gender, gender_names));
    field("noble", person.is_noble);
    field("last_played", person.last_played);
    field("stats", person.build.stats);
    field("wins", person.wins);
    field("losses", person.losses);
    field("kills", person.kills);
    field("wounds", person.wounds);
    field("wounded_at", person.wounded_at);
    field("temper", person.kit.temper);
    field("stance", Named(person.stance, stance_names));
    field("nerve", person.nerve);
    field("purse", person.purse);
    field("renown", person.renown);
    field("rung", person.rung);
    field("sponsor", person.sponsor);
    field("allowance_paid", person.allowance_paid);
  }

  static void fields(Is<Epitaph> auto& epitaph, auto&& field) {
    field("name", epitaph.name);
    field("renown", epitaph.renown);
    field("wins", epitaph.wins);
    field("killer", epitaph.killer);
  }
};

object record_of(const Person& person) {
  object record = encode<Form>(person);
  record["kit"] =
      array{person.kit.armour->name, person.kit.off_hand->name, person.kit.weapon->name};
  return record;
}

void restore(const object& record, Person& person) {
  decode<Form>(record, person);
  for (const value& name : list_at(record, "kit")) {
    const Gear* gear = gear_named(name.as_string());
    if (!gear) throw Failure(person.name + " of the arena has gear that needs a newer Mudlark");
    person.kit = person.kit.with(*gear);
  }
}

}  // namespace

std::optional<std::string_view> name_problem(std::string_view name) {
  if (name.size() < 3 || name.size() > 15) return "A name has from 3 to 15 letters.";
  if (!std::ranges::all_of(name, is_letter)) return "A name has only letters, from A to Z.";
  return std::nullopt;
}

Rolls::Rolls(Ledger& ledger) : ledger_(ledger) {
  for (const auto& [name, record] : people.all(ledger)) {
    Person& person = people_.create();
    restore(record, person);
    index(person);
  }
}

void Rolls::index(Person& person) {
  by_name_[lowered(person.name)] = by_number_[person.number] = &person;
}

Person* Rolls::find(std::string_view name) const {
  const auto found = by_name_.find(lowered(name));
  return found == by_name_.end() ? nullptr : found->second;
}

Person* Rolls::numbered(std::int64_t number) const {
  const auto found = by_number_.find(number);
  return found == by_number_.end() ? nullptr : found->second;
}

std::vector<Person*> Rolls::all() const {
  std::vector<Person*> everyone;
  everyone.reserve(by_name_.size());
  for (const auto& [name, person] : by_name_) everyone.push_back(person);
  return everyone;
}

std::vector<Person*> Rolls::of_account(std::string_view account) const {
  std::vector<Person*> own = all();
  std::erase_if(own, [&](const Person* person) { return person->account != account; });
  return own;
}

Person& Rolls::enrol(std::string_view name, std::string account) {
  Person& person = people_.create();
  person.number = long_at(state.get(ledger_, "people"), "last") + 1;
  state.put(ledger_, "people", {{"last", person.number}});
  person.name = proper_name(name);
  person.account = std::move(account);
  index(person);
  return person;
}

Person& Rolls::import(const gladiator::PlayerFile& file, std::string account) {
  if (const auto problem = name_problem(file.name)) throw Failure(std::string(*problem));
  if (find(file.name)) throw Failure(fmt::format("the arena has a {} already", file.name));
  if (!Build{file.stats}.is_legal())
    throw Failure("its statistics are not five from 1 to 9 that add up to 30");
  const auto [least, most] = std::minmax({file.wins, file.losses, file.kills, file.wounds});
  if (least < 0 || most > 1'000'000'000)
    throw Failure("one of its counts is negative, or over a billion");

  Person& person = enrol(file.name, std::move(account));
  person.build = {file.stats};
  person.wins = file.wins;
  person.losses = file.losses;
  person.kills = file.kills;
  person.wounds = file.wounds;
  save(person);
  return person;
}

void Rolls::save(const Person& person) {
  if (person.id && !person.is_citizen())
    people.put(ledger_, lowered(person.name), record_of(person));
}

void Rolls::pay(Person& person, Coins amount) {
  person.purse += amount;
  save(person);
}

void Rolls::erase(Person& person) {
  people.erase(ledger_, lowered(person.name));
  by_name_.erase(lowered(person.name));
  by_number_.erase(person.number);
  people_.destroy(person);
}

std::vector<Epitaph> Rolls::fallen() const {
  return entries_at<Form, Epitaph>(state.get(ledger_, "fallen"), "hall");
}

void Rolls::remember(const Person& fallen, std::string_view killer) {
  std::vector<Epitaph> hall = this->fallen();
  hall.insert(hall.begin(), {fallen.name, fallen.renown, fallen.wins, std::string(killer)});
  rank_by(hall, &Epitaph::renown, most_fallen);
  state.put(ledger_, "fallen", {{"hall", encode<Form>(hall)}});
}

}  // namespace mudlark::arena
