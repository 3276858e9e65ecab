#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "formats/circle/constants.hpp"

// The names and file numbers of one kind of term, such as sectors or item flags.
namespace mudlark::circle {

/// Letter case does not matter in an id, and a space, `-` and `_` are the same.
inline bool same_id(std::string_view one, std::string_view other) {
  const auto plain = [](char c) { return c == '_' || c == ' ' ? '-' : to_lower(c); };
  return one.size() == other.size() &&
         (one == other || std::ranges::equal(one, other, {}, plain, plain));
}

/// The entry of a list that has this id; or null.
template <class List>
const List::value_type* find_by_id(const List& list, std::string_view id) {
  const auto found =
      std::ranges::find_if(list, [&](const auto& one) { return same_id(one.id, id); });
  return found == list.end() ? nullptr : &*found;
}

struct NoDetails {};

/// It starts with the stock terms, whose numbers are left to the dialect of each file.
template <class Enum, class Details = NoDetails>
class Vocabulary {
 public:
  struct Term : Details {
    Enum value{};  // NOLINT(bugprone-invalid-enum-default-initialization): only "unknown" has it.
    std::string id = "unknown";
    std::string name = "unknown";
    std::vector<int> numbers;  ///< What the ruleset says that the files have for it.
  };

  explicit Vocabulary(std::span<const std::string_view> stock_ids) {
    for (std::size_t i = 0; i < stock_ids.size(); ++i) {
      if (!stock_ids[i].empty()) add(static_cast<Enum>(i), stock_ids[i]);
    }
  }

  /// In order of value, so the stock ones come first.
  const std::vector<Term>& all() const { return terms_; }
  /// What is stored may have a term that has left the ruleset. That is called "unknown".
  const Term& operator[](Enum value) const {
    static const Term unknown;
    const Term* term = find(value);
    return term ? *term : unknown;
  }
  const Term* find(Enum value) const {
    // Most stock terms lie at their own number.
    if (ordinal(value) < terms_.size() && terms_[ordinal(value)].value == value)
      return &terms_[ordinal(value)];
    const auto found = std::ranges::find(terms_, value, &Term::value);
    return found == terms_.end() ? nullptr : &*found;
  }
  /// By its id, or else by its name.
  std::optional<Enum> named(std::string_view word) const {
    if (const Term* term = find_by_id(terms_, word)) return term->value;
    const auto found =
        std::ranges::find_if(terms_, [&](const Term& one) { return same_id(one.name, word); });
    return found == terms_.end() ? std::nullopt : std::optional(found->value);
  }
  /// In the order of `all`.
  std::vector<std::string_view> names() const {
    std::vector<std::string_view> list;
    list.reserve(terms_.size());
    for (const Term& term : terms_) list.emplace_back(term.name);
    return list;
  }
  std::vector<std::string_view> names_of(Flags<Enum> flags) const {
    std::vector<std::string_view> list;
    for (const Enum flag : flags.members()) list.emplace_back((*this)[flag].name);
    return list;
  }

  /// What a number in a file means. `stock` is what it would mean with no ruleset, if anything.
  std::optional<Enum> meaning_of(int number, std::optional<Enum> stock) const {
    if (!is_numbered()) return stock;
    for (const Term& term : terms_) {
      if (std::ranges::count(term.numbers, number) > 0) return term.value;
    }
    return stock && !is_complete_ && (*this)[*stock].numbers.empty() ? stock : std::nullopt;
  }
  /// The same, where the stock terms are numbered in their order.
  std::optional<Enum> meaning_of(int number) const {
    const bool is_stock = number >= 0 && number < first_own_term && find(static_cast<Enum>(number));
    return meaning_of(number, is_stock ? std::optional(static_cast<Enum>(number)) : std::nullopt);
  }
  /// Whether the ruleset gives any numbers.
  bool is_numbered() const { return highest_number_ >= 0; }
  int highest_number() const { return highest_number_; }

  // For the reader.

  /// The term of that value, which is made if need be.
  Term& add(Enum value, std::string_view id) {
    const auto at = std::ranges::lower_bound(terms_, value, {}, &Term::value);
    if (at != terms_.end() && at->value == value) return *at;
    return *terms_.insert(at, Term{{}, value, std::string(id), std::string(id)});
  }
  void give_number(Term& term, int number) {
    term.numbers.push_back(number);
    highest_number_ = std::max(highest_number_, number);
  }
  /// A number that was not given then means nothing, whatever it would in a stock file.
  void mark_complete() { is_complete_ = true; }

 private:
  std::vector<Term> terms_;
  int highest_number_ = -1;
  bool is_complete_ = false;
};

}  // namespace mudlark::circle
