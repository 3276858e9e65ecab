#include "tools/simulate/reports.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/table.hpp"

namespace mudlark::tools {
namespace {

using namespace realm;

std::string_view kind_of(const VnumRef& ref) { return vnum_kind_names.at(ordinal(ref.kind)); }

std::string name_in(const Lib& lib, const VnumRef& what) {
  if (!lib.has(what.kind, what.vnum)) return "(does not exist)";
  return what.kind == VnumRef::Kind::mob ? lib.mobs.find(what.vnum)->name
                                         : lib.objects.find(what.vnum)->name;
}

std::string at_limit_reason(const World& world, const ResetCommand& command) {
  const VnumRef what = vnum_loaded_by(command.action).value();
  int max = 0;
  bool per_room = false;
  std::visit(
      [&](const auto& load) {
        if constexpr (requires { load.max; }) max = load.max;
        if constexpr (requires { load.scope; }) per_room = load.scope == reset::Scope::room;
      },
      command.action);
  if (per_room)
    return fmt::format("the room has its limit of {} of {} {}", max, kind_of(what), what.vnum);
  const int copies =
      what.kind == VnumRef::Kind::mob ? world.mob_count(what.vnum) : world.object_count(what.vnum);
  return fmt::format("the world has {} of {} {}, and the limit is {}", copies, kind_of(what),
                     what.vnum, max);
}

std::string impossible_reason(const Lib& lib, const ResetCommand& command) {
  for (const VnumRef& ref : vnum_refs(command.action)) {
    if (!lib.has(ref.kind, ref.vnum))
      return fmt::format("there is no {} {}", kind_of(ref), ref.vnum);
  }
  return std::holds_alternative<reset::SetDoor>(command.action) ? "the room has no such exit"
                                                                : "it could not be read";
}

std::string failure_reason(const World& world, const ResetStep& step) {
  switch (step.outcome) {
    case Outcome::at_limit:
      return at_limit_reason(world, step.command);
    case Outcome::already_there:
      return "one lies in the room already";
    case Outcome::slot_taken:
      return "the mob has something in that slot already";
    case Outcome::unlucky:
      return "the roll went against it";
    case Outcome::out_of_season:
      return fmt::format("it is month {}", world.month());
    case Outcome::no_mob:
      return "this reset has loaded no mob for it";
    case Outcome::no_container:
      return "no such container has been loaded";
    case Outcome::given_up:
      return "it once found nothing to act on, and never runs again";
    default:
      return impossible_reason(world.lib(), step.command);
  }
}

}  // namespace

void LoadOdds::watch(const ResetStep& step) {
  if (step.outcome != Outcome::done) return;
  Tally& tally = tallies_[&step.command];
  if (std::exchange(tally.last_run, runs_) != runs_) ++tally.runs;
}

std::vector<LoadOdds::Load> LoadOdds::loads() const {
  std::vector<Load> all;
  for (const ZoneRecord& zone : lib_.zones) {
    for (const ResetCommand& command : zone.commands) {
      const auto what = vnum_loaded_by(command.action);
      const double hits = tallies_.contains(&command) ? tallies_.at(&command).runs : 0;
      if (what) all.push_back({{zone.location.file, command.line}, *what, hits / runs_});
    }
  }
  return all;
}

std::string LoadOdds::text() const {
  Table table{{{"Command"}, {"Odds", true}, {"Loads"}, {"Name"}}};
  for (const Load& load : loads()) {
    const std::string_view file = load.location.file.substr(load.location.file.rfind('/') + 1);
    table.rows.push_back({printable(fmt::format("{}:{}", file, load.location.line)),
                          fmt::format("{:.1f}%", 100 * load.odds),
                          fmt::format("{} {}", kind_of(load.what), load.what.vnum),
                          printable(name_in(lib_, load.what))});
  }
  return lay_out(table).line(fmt::format("Over {}.", counted(runs_, "run"))).str();
}

boost::json::array LoadOdds::json() const {
  boost::json::array all;
  for (const Load& load : loads()) {
    all.emplace_back(boost::json::object{{"file", printable(load.location.file)},
                                         {"line", load.location.line},
                                         {"kind", kind_of(load.what)},
                                         {"vnum", load.what.vnum},
                                         {"odds", load.odds}});
  }
  return all;
}

std::string ResetReasons::why_not(const World& world, const ResetStep& step) {
  if (step.outcome == Outcome::done) return {};
  if (step.outcome != Outcome::skipped)
    return failures_[&step.command] = failure_reason(world, step);
  const ResetCommand* cause = step.held_back_by;
  return cause ? fmt::format("it depends on line {}, where {}", cause->line, failures_[cause])
               : "its if-flag is set, and no command has succeeded before it";
}

Explanation::Explanation(std::string_view subject) {
  const std::size_t colon = subject.find(':');
  const auto kind = position_of(subject.substr(0, colon), std::span(vnum_kind_names).first(2));
  const auto vnum = parse_int(subject.substr(colon + 1));
  if (!kind || !vnum) throw Failure("--explain takes mob:VNUM or object:VNUM");
  kind_ = static_cast<VnumRef::Kind>(*kind);
  vnum_ = *vnum;
}

void Explanation::watch(const World& world, const ZoneRecord& zone, int reset,
                        const ResetStep& step) {
  const std::string reason = reasons_.why_not(world, step);
  const auto what = vnum_loaded_by(step.command.action);
  if (what && what->kind == kind_ && what->vnum == vnum_)
    lines_.push_back({{zone.location.file, step.command.line}, reset, reason.empty(), reason});
}

std::string Explanation::text() const {
  const std::string subject = fmt::format("{} {}", vnum_kind_names.at(ordinal(kind_)), vnum_);
  if (lines_.empty()) return fmt::format("No command loads {}.\n", subject);
  std::string text;
  int loaded = 0;
  for (const Line& line : lines_) {
    text +=
        fmt::format("{}:{}: reset {}: {}{}\n", printable(line.location.file), line.location.line,
                    line.reset, line.loaded ? "loaded" : "not loaded: ", line.reason);
    loaded += line.loaded ? 1 : 0;
  }
  return text + fmt::format("{} was loaded {}.\n", capitalised(subject), counted(loaded, "time"));
}

boost::json::array Explanation::json() const {
  boost::json::array all;
  for (const Line& line : lines_) {
    all.emplace_back(boost::json::object{{"file", printable(line.location.file)},
                                         {"line", line.location.line},
                                         {"reset", line.reset},
                                         {"loaded", line.loaded},
                                         {"reason", line.reason}});
  }
  return all;
}

}  // namespace mudlark::tools
