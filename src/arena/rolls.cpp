#include "arena/rolls.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "session/document.hpp"

namespace mudlark::arena {
namespace {

using namespace document;

constexpr std::string_view person_kind = "arena.person";
constexpr std::string_view state_kind = "arena.state";
constexpr int version = 1;

std::string encode(const Person& person) {
  const Kit& kit = person.kit;
  return write({{"number", person.number},
                {"name", person.name},
                {"account", person.account},
                {"gender", gender_names.at(ordinal(person.gender))},
                {"noble", person.is_noble},
                {"last_played", to_millis(person.last_played)},
                {"stats", array(person.build.stats.begin(), person.build.stats.end())},
                {"wins", person.wins},
                {"losses", person.losses},
                {"kills", person.kills},
                {"wounds", person.wounds},
                {"wounded_at", to_millis(person.wounded_at)},
                {"kit", array{kit.armour->name, kit.off_hand->name, kit.weapon->name}},
                {"temper", kit.temper},
                {"stance", stance_names.at(ordinal(person.stance))},
                {"nerve", person.nerve},
                {"purse", person.purse},
                {"renown", person.renown},
                {"rung", person.rung},
                {"sponsor", person.sponsor},
                {"allowance_paid", to_millis(person.allowance_paid)}},
               version);
}

void decode(const object& fields, Person& person) {
  person.number = long_at(fields, "number");
  person.name = text_at(fields, "name");
  person.account = text_at(fields, "account");
  person.gender = static_cast<Gender>(position_of(text_at(fields, "gender"), gender_names).value());
  person.is_noble = bool_at(fields, "noble");
  person.last_played = from_millis(long_at(fields, "last_played"));
  for (std::size_t i = 0; i < stat_names.size(); ++i)
    person.build.stats.at(i) = list_at(fields, "stats").at(i).to_number<int>();
  person.wins = int_at(fields, "wins");
  person.losses = int_at(fields, "losses");
  person.kills = int_at(fields, "kills");
  person.wounds = int_at(fields, "wounds");
  person.wounded_at = from_millis(long_at(fields, "wounded_at"));
  for (const value& name : list_at(fields, "kit")) {
    const Gear* gear = gear_named(name.as_string());
    if (!gear) throw Failure(person.name + " of the arena has gear that needs a newer Mudlark");
    person.kit = person.kit.with(*gear);
  }
  person.kit.temper = int_at(fields, "temper");
  person.stance = static_cast<Stance>(position_of(text_at(fields, "stance"), stance_names).value());
  person.nerve = int_at(fields, "nerve");
  person.purse = long_at(fields, "purse");
  person.renown = int_at(fields, "renown");
  person.rung = int_at(fields, "rung");
  person.sponsor = long_at(fields, "sponsor");
  person.allowance_paid = from_millis(long_at(fields, "allowance_paid"));
}

object stored_state(const Ledger& ledger, std::string_view key) {
  const std::string* text = ledger.find(state_kind, key);
  return text ? read(*text, version) : object();
}

}  // namespace

std::optional<std::string_view> name_problem(std::string_view name) {
  if (name.size() < 3 || name.size() > 15) return "A name has from 3 to 15 letters.";
  if (!std::ranges::all_of(name, is_letter)) return "A name has only letters, from A to Z.";
  return std::nullopt;
}

Rolls::Rolls(Ledger& ledger) : ledger_(ledger) {
  for (const auto& [name, text] : ledger.shelf(person_kind)) {
    Person& person = people_.create();
    decode(read(text, version), person);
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
  person.number = long_at(stored_state(ledger_, "people"), "last") + 1;
  ledger_.put(state_kind, "people", write({{"last", person.number}}, version));
  person.name = capitalised(lowered(name));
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
    ledger_.put(person_kind, lowered(person.name), encode(person));
}

void Rolls::pay(Person& person, Coins amount) {
  person.purse += amount;
  save(person);
}

void Rolls::erase(Person& person) {
  ledger_.erase(person_kind, lowered(person.name));
  by_name_.erase(lowered(person.name));
  by_number_.erase(person.number);
  people_.destroy(person);
}

std::vector<Epitaph> Rolls::fallen() const {
  std::vector<Epitaph> hall;
  const object stored = stored_state(ledger_, "fallen");
  for (const value& entry : list_at(stored, "hall")) {
    const object& fields = entry.as_object();
    hall.push_back({text_at(fields, "name"), int_at(fields, "renown"), int_at(fields, "wins"),
                    text_at(fields, "killer")});
  }
  return hall;
}

void Rolls::remember(const Person& fallen, std::string_view killer) {
  std::vector<Epitaph> hall = this->fallen();
  hall.insert(std::ranges::lower_bound(hall, fallen.renown, std::greater(), &Epitaph::renown),
              {fallen.name, fallen.renown, fallen.wins, std::string(killer)});
  array entries;
  for (const Epitaph& one : hall | std::views::take(most_fallen))
    entries.emplace_back(object{
        {"name", one.name}, {"renown", one.renown}, {"wins", one.wins}, {"killer", one.killer}});
  ledger_.put(state_kind, "fallen", write({{"hall", entries}}, version));
}

}  // namespace mudlark::arena
