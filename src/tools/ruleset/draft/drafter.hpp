#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "formats/circle/ruleset/ruleset.hpp"
#include "tools/ruleset/draft/families.hpp"

// Writes a ruleset from a fork's source.
namespace mudlark::tools::draft {

/// Something that only a person can move.
struct Leftover {
  std::string file;
  int line = 0;
  std::string what;
  std::string_view
      kind;  ///< "spells need an effect", if there may be too many of its like to show.
};

struct Draft {
  std::string text;  ///< A ruleset that loads. Its last comments are the leftovers.
  std::vector<Leftover> leftovers;
};

Draft draft_from(c::Source& source);
/// "db.c:120: ...".
std::string describe(const Leftover& leftover);

/// Each part is in the file of its name.
class Drafter {
 public:
  explicit Drafter(c::Source& source);

  Draft draft();

 private:
  /// A class or a race.
  struct ClassOrRace {
    Member member;
    std::string id;
    std::string name;
    std::map<std::string, std::int64_t> learns;
  };
  /// A table by class is a function in some sources, and an array in others.
  struct Definition {
    std::optional<c::Function> function;
    c::Tokens array;
  };
  /// How one kind of term is found in the source.
  struct TermKind {
    std::string_view section;
    std::string_view prefix;
    std::string_view anchors;  ///< The right run of defines has the most of these stock names.
    std::string_view aliases;  ///< "NAME:id", where a stock define is not spelt like its id.
  };
  /// Gives a term's settings other than its number, each with a comma before it.
  using Details =
      std::function<std::string(const Member& member, std::string_view id, bool is_stock)>;

  // In drafter.cpp.
  template <class... Values>
  void line(fmt::format_string<Values...> shape, Values&&... values) {
    text_ += fmt::format(shape, std::forward<Values>(values)...) + '\n';
  }
  void list(std::string_view key, const std::vector<std::int64_t>& numbers);
  void leave(const c::Token& at, std::string what, std::string_view kind = {});
  /// Nothing, if it cannot be worked out or is not within the range.
  std::optional<std::int64_t> number(c::Tokens expression, std::int64_t min, std::int64_t max);
  void draft_levels();
  void draft_rooms();
  void draft_layouts();

  // In terms.cpp.
  void draft_terms();
  Family family_of(const TermKind& kind);
  /// Returns the id that each define was given.
  std::map<std::string_view, std::string> draft_kind(const TermKind& kind,
                                                     std::vector<std::string_view> stock_ids,
                                                     const Details& details = {});
  void draft_flags();
  void draft_slots();
  void draft_directions();
  void draft_positions();
  void draft_attacks();

  // In spells.cpp.
  void draft_skills();
  void draft_spell(const c::Call& call, std::string_view id, bool is_stock);
  void note_learners();

  // In classes.cpp.
  std::vector<ClassOrRace> find_classes_or_races(std::string_view prefix, c::Tokens array,
                                                 std::string_view count_name);
  void find_classes();
  void draft_classes();
  void draft_races();
  /// Remembers, since each search reads all of the source.
  const Definition& definition_of(std::string_view name);

  void draft_gains(const ClassOrRace& one);
  void draft_tables(const ClassOrRace& one);
  /// A figure for each level from 1, as far as a function or an array of this name gives them.
  std::vector<std::int64_t> by_level(std::string_view name, const ClassOrRace& one,
                                     std::optional<std::int64_t> save = {});

  // In commands.cpp.
  void draft_commands();

  // In specials.cpp.
  void draft_specials();
  void draft_guild_guards(const std::vector<std::int64_t>& mobs);
  void draft_boards(const std::vector<std::int64_t>& objects);

  c::Source& source_;
  const circle::Ruleset& stock_;
  std::string text_;
  std::vector<std::string> complete_;  ///< Sections, in quotes.
  std::vector<std::string> without_;
  std::vector<Leftover> leftovers_;
  std::int64_t mortal_ = stock_.levels.last_mortal();
  std::int64_t top_ = stock_.levels.top();
  std::vector<ClassOrRace> classes_;
  std::map<std::string_view, std::string> skill_ids_;  ///< By their defines.
  std::set<std::string> directions_;
  std::map<std::string_view, Definition> definitions_;
};

/// What `aliases` has for a name; or else the name as an id.
std::string id_by(std::string_view aliases, std::string_view name);

}  // namespace mudlark::tools::draft
