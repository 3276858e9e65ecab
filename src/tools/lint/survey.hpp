#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "formats/circle/references.hpp"
#include "tools/lint/codes.hpp"
#include "tools/lint/scripts.hpp"
#include "tools/lint/steps.hpp"

namespace mudlark::realm {
class Behaviours;
}

namespace mudlark::tools::lint {

using namespace circle;
using Kind = Mention::Kind;
/// For what is only looked up. Findings are never made in the order of one of these.
template <class Key>
using Set = boost::unordered_flat_set<Key>;
template <class Key, class Value>
using Map = boost::unordered_flat_map<Key, Value>;

using Thing = std::pair<Kind, Vnum>;

/// Whether all of a world's files were read, or one with no world around it.
enum class Extent : std::uint8_t { world, file };

/// What several checks need to know about a world, and where they report.
class Survey {
 public:
  Survey(const Lib& loaded, const realm::Behaviours& bound, Extent read, Diagnostics& diagnostics);

  /// Nothing is said of a line that the loader could not read, since it is not what it seems.
  void report(const Code& code, Place place, std::string_view message,
              const std::optional<Clue>& clue = {}) const;

  /// "mob 12 (the baker)".
  std::string named(Kind kind, Vnum vnum) const;

  const Lib& lib;
  const realm::Behaviours& behaviours;
  Extent extent;

  std::vector<std::vector<Step>> steps;  ///< Of each zone, in the order of `lib.zones`.
  std::map<Vnum, Script> scripts;        ///< Of the triggers that something may attach.
  Set<Side> shifting;                    ///< Exits that a Y command or a script changes.
  /// The mobs and objects that something other than a zone command may make.
  Set<Thing> conjured;
  /// Those, and the ones that a zone command may make.
  Set<Thing> made;

 private:
  void read_scripts();

  Diagnostics& diagnostics_;
  std::set<std::pair<std::string, int>> unread_lines_;
};

// The checks. Each file has one subject.
void check_routes(const Survey& survey);
void check_doors(const Survey& survey);
void check_keys(const Survey& survey);
void check_commands(const Survey& survey);
void check_limits(const Survey& survey);
void check_slots(const Survey& survey);
void check_rates(const Survey& survey);
void check_stock(const Survey& survey);
void check_specials(const Survey& survey);
void check_silences(const Survey& survey);
/// Findings in the help and the texts are placed in their folder.
void check_colours(const Survey& survey, std::string_view text_folder);
/// A mob's script may use any of the socials.
void check_triggers(const Survey& survey, const std::vector<Social>& socials);

/// Runs every check that the survey's extent allows.
void check_all(const Survey& survey, const std::vector<Social>& socials,
               std::string_view text_folder);

/// "; the same goes for 2 more lines", or nothing if `all` is 1.
std::string and_others(int all, std::string_view noun);

}  // namespace mudlark::tools::lint
