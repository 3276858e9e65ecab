#include "dungeon/input/choice_names.hpp"

#include <array>

#include "base/strings.hpp"

namespace mudlark::dungeon {
namespace {

using Terms = std::vector<std::string>;

constexpr std::size_t shortest_prefix = 3;
constexpr auto fillers =
    std::to_array<std::string_view>({"a", "an", "at", "my", "of", "some", "the", "to", "with"});

/// The words that matter, in lower case and without punctuation.
Terms terms_of(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    const bool is_part = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) > '~';
    if (c != '\'') plain += is_part ? to_lower(c) : ' ';
  }
  Terms terms;
  for (const std::string_view word : split_words(plain)) {
    if (!position_of(word, fillers)) terms.emplace_back(word);
  }
  return terms;
}

/// The word that says what a thing is: "potion", in "2 Teal Potions of Patching Up".
std::string head_of(std::string_view label) {
  for (const std::string_view link : {" of ", " with ", " or ", ",", ":", " (", " [", " \""})
    label = label.substr(0, label.find(link));
  const Terms terms = terms_of(label);
  return terms.empty() ? "" : terms.back();
}

bool is_plural_of(std::string_view plural, std::string_view word) {
  if (word.size() < 2) return false;
  const auto is_made = [&](std::string_view dropped, std::string_view added) {
    return word.ends_with(dropped) &&
           plural == std::string(word.substr(0, word.size() - dropped.size())).append(added);
  };
  return is_made("", "s") || is_made("", "es") || is_made("y", "ies") || is_made("fe", "ves");
}

bool is_same_word(std::string_view typed, std::string_view word) {
  return typed == word || is_plural_of(typed, word) || is_plural_of(word, typed);
}

/// "north" is not short for "northeast", nor 100 for 1000.
bool begins_word(std::string_view typed, std::string_view word) {
  return is_same_word(typed, word) || (typed.size() >= shortest_prefix && word.starts_with(typed) &&
                                       !is_digit(typed.back()) && !direction_named(typed));
}

/// From the best.
enum class Fit : std::uint8_t { key, whole_label, detail, head, words, prefixes, none };

Fit fit_of(const Choice& choice, std::string_view words, bool is_wary) {
  if (words == std::string_view(&choice.key, 1)) return Fit::key;
  if (choice.is_gone) return Fit::none;
  const Terms typed = terms_of(words);
  Terms label = terms_of(choice.label);
  if (words.size() > 1 && !typed.empty() && typed == label) return Fit::whole_label;
  if (!is_wary && iequals(words, choice.detail)) return Fit::detail;
  if (words.size() == 1 || typed.empty() || label.empty()) return Fit::none;
  // How many there are is no part of a name.
  if (parse_int(label.front())) label.erase(label.begin());

  const auto is_in_label = [&](const std::string& term, auto fits) {
    return std::ranges::any_of(label, [&](const std::string& word) { return fits(term, word); });
  };
  const auto all_are = [&](auto fits) {
    return std::ranges::all_of(typed, [&](const auto& term) { return is_in_label(term, fits); });
  };
  const std::string head = head_of(choice.label);
  const bool has_head =
      std::ranges::any_of(typed, [&](const std::string& term) { return is_same_word(term, head); });
  if (is_wary && (typed.size() == 1 ? !has_head : !is_in_label(typed.front(), is_same_word)))
    return Fit::none;
  if (all_are(is_same_word)) return has_head ? Fit::head : Fit::words;
  return all_are(begins_word) ? Fit::prefixes : Fit::none;
}

}  // namespace

const Direction* direction_named(std::string_view words) {
  const Terms terms = terms_of(words);
  const auto* const way = std::ranges::find_if(compass, [&](const Direction& one) {
    return terms.size() == 1 && (terms.front() == one.initials || terms.front() == one.name);
  });
  return way == compass.end() ? nullptr : way;
}

std::vector<const Choice*> choices_named(const Dialogue& menu, std::string_view words,
                                         bool is_wary) {
  std::vector<const Choice*> found;
  Fit best = Fit::none;
  for (const Choice& choice : menu.choices) {
    const Fit fit = words.empty() ? Fit::none : fit_of(choice, words, is_wary);
    if (fit == Fit::none || fit > best) continue;
    if (std::exchange(best, fit) != fit) found.clear();
    // No words could tell twins apart, so the first will do.
    if (std::ranges::count(found, choice.label, &Choice::label) == 0) found.push_back(&choice);
  }
  return found;
}

}  // namespace mudlark::dungeon
