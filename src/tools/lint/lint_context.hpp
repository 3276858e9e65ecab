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
#include "tools/lint/reset_lines.hpp"
#include "tools/lint/script_effects.hpp"

// The checks that `mudlark check` runs, and the facts about a world that they share.
namespace mudlark::realm {
class Behaviours;
}

namespace mudlark::tools::lint {

using namespace circle;
using Kind = VnumRef::Kind;
/// For what is only looked up. Findings are never made in the order of one of these.
template <class Key>
using Set = boost::unordered_flat_set<Key>;
template <class Key, class Value>
using Map = boost::unordered_flat_map<Key, Value>;

using PrototypeId = std::pair<Kind, Vnum>;

/// Whether all of a world's files were read, or one with no world around it.
enum class Coverage : std::uint8_t { world, file };

/// What several checks need to know about a world, and where they report.
class LintContext {
 public:
  LintContext(const Lib& loaded, const realm::Behaviours& bound, Coverage read,
              Diagnostics& diagnostics);

  /// Nothing is said of a line that the loader could not read, since it is not what it seems.
  void report(const Code& code, SourceLocation location, std::string_view message,
              const std::optional<FieldHint>& hint = {}) const;

  /// "mob 12 (the baker)".
  std::string named(Kind kind, Vnum vnum) const;

  const Lib& lib;
  const realm::Behaviours& behaviours;
  Coverage coverage;

  std::vector<std::vector<ResetLine>> steps;  ///< Of each zone, in the order of `lib.zones`.
  std::map<Vnum, ScriptEffects> scripts;      ///< Of the triggers that something may attach.
  Set<ExitId> changing_exits;                 ///< Exits that a Y command or a script changes.
  /// The mobs and objects that something other than a zone command may make.
  Set<PrototypeId> loaded_elsewhere;
  /// Those, and the ones that a zone command may make.
  Set<PrototypeId> loadable;

 private:
  void read_scripts();

  Diagnostics& diagnostics_;
  std::set<std::pair<std::string, int>> unread_lines_;
};

// The checks. Each file has one subject.
void check_routes(const LintContext& context);
void check_doors(const LintContext& context);
void check_keys(const LintContext& context);
void check_commands(const LintContext& context);
void check_limits(const LintContext& context);
void check_slots(const LintContext& context);
void check_rates(const LintContext& context);
void check_stock(const LintContext& context);
void check_costs(const LintContext& context);
void check_specials(const LintContext& context);
void check_silences(const LintContext& context);
/// Findings in the help and the texts are placed in their folder.
void check_colours(const LintContext& context, std::string_view text_folder);
/// A mob's script may use any of the socials.
void check_triggers(const LintContext& context, const std::vector<Social>& socials);

/// Runs every check that the coverage allows.
void check_all(const LintContext& context, const std::vector<Social>& socials,
               std::string_view text_folder);

/// "; the same goes for 2 more lines", or nothing if `all` is 1.
std::string and_others(int all, std::string_view noun);

}  // namespace mudlark::tools::lint
