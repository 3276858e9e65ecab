#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/circle/prose.hpp"
#include "realm/state/verb.hpp"

namespace mudlark::realm {

/// Every word that can start a command.
class Lexicon {
 public:
  struct Entry {
    std::string_view name;
    bool in_full = false;
    const Verb* verb = nullptr;      ///< Either this is set,
    const Social* social = nullptr;  ///< or this.

    /// Each way of typing a verb, such as "give THING PERSON".
    std::vector<std::string> forms() const;
    int min_rank() const;
    bool is_open_to(const Character& actor) const;
  };

  explicit Lexicon(const std::vector<Social>& socials);

  /// The entry of exactly that name, or else the first that it abbreviates.
  const Entry* find(std::string_view typed, const Character& actor) const {
    return find_for(typed, &actor);
  }
  /// The same, whoever may use it.
  const Entry* find(std::string_view typed) const { return find_for(typed, nullptr); }
  std::optional<std::string_view> suggest(std::string_view typed, const Character& actor) const;
  /// In the order in which they claim abbreviations.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  const Entry* find_for(std::string_view typed, const Character* actor) const;

  std::vector<Entry> entries_;
  std::array<std::vector<std::size_t>, 256> by_initial_;
};

}  // namespace mudlark::realm
