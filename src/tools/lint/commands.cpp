#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "realm/model/calendar.hpp"
#include "tools/lint/lint_context.hpp"

// Zone commands that can do nothing whatever the state of the world, or that may act on the wrong
// mob.
namespace mudlark::tools::lint {
namespace {

using namespace reset;

struct Problem {
  std::string why;
  FieldHint hint;
};

/// Reads one zone from top to bottom.
class ResetChecker {
 public:
  ResetChecker(const LintContext& context, const std::vector<ResetLine>& steps)
      : context_(context), steps_(steps), causes_(steps.size()), losses_(steps.size()) {}

  void check() {
    std::vector<std::pair<std::size_t, Problem>> problems;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      const ResetLine& step = steps_[i];
      if (const auto cause = inherited(step)) {
        causes_[i] = cause;
        ++losses_[*cause];
      } else if (auto problem = problem_of(step)) {
        causes_[i] = i;
        problems.emplace_back(i, std::move(*problem));
      } else {
        check_if_flag(step);
        check_test(i);
        check_sentinel(step);
      }
      // A line that could not be read may have been meant to load a mob.
      has_leader_ |= step.as<LoadMob>() != nullptr || step.as<Broken>() != nullptr;
    }
    for (auto& [position, problem] : problems) {
      if (const int lost = losses_[position]; lost > 0) {
        problem.why += fmt::format("; it takes {} with it", counted(lost, "dependent line"));
      }
      context_.report(codes::never_runs, steps_[position].location, problem.why, problem.hint);
    }
  }

 private:
  static bool needs_a_mob(const ResetLine& step) {
    return step.as<Give>() != nullptr || step.as<Equip>() != nullptr ||
           step.as<Enchant>() != nullptr;
  }

  std::optional<std::size_t> inherited(const ResetLine& step) const {
    for (const auto needed : {step.after, step.chance}) {
      if (needed && causes_[*needed]) return causes_[*needed];
    }
    return std::nullopt;
  }

  std::optional<Problem> problem_of(const ResetLine& step) const {
    if (step.command.dependent && !step.after) {
      return Problem{"this line never runs: its if-flag is not 0, and no command comes before it",
                     {"if"}};
    }
    const auto product = step.product();
    if (product && step.max() <= 0) {
      return Problem{fmt::format("this line never loads {}: its max is {}",
                                 context_.named(product->kind, product->vnum), *step.max()),
                     {"max"}};
    }
    if (!has_leader_ && (needs_a_mob(step) || step.as<LoadFollower>() != nullptr)) {
      return Problem{"this line never works: it needs a mob, and no line above it loads one"};
    }
    if (const auto* chance = step.as<Chance>(); chance && chance->percent == 0) {
      return Problem{"this line never passes: its chance is 0", {"percent"}};
    }
    if (const auto* months = step.as<InMonths>(); months && !is_ever(*months)) {
      return Problem{
          "this line never passes: reversed months mean all but those, which leaves none",
          {"month"}};
    }
    if (const auto* put = step.as<Put>(); put && is_never_made(put->container)) {
      return Problem{fmt::format("this line never works: nothing loads its container, {}",
                                 context_.named(Kind::object, put->container)),
                     {"container"}};
    }
    return std::nullopt;
  }

  static bool is_ever(const InMonths& months) {
    return std::ranges::any_of(enumerators<int, realm::months_per_year>(),
                               [&](int month) { return months.includes(month); });
  }

  bool is_never_made(Vnum object) const {
    return context_.coverage == Coverage::world && context_.lib.objects.find(object) != nullptr &&
           !context_.loadable.contains({Kind::object, object});
  }

  void check_if_flag(const ResetLine& step) const {
    if (step.command.dependent || !needs_a_mob(step) || step.mob == no_vnum) return;
    context_.report(
        codes::if_flag_zero, step.location,
        fmt::format("with if-flag 0 this runs even when {} does not load, and then acts "
                    "on an earlier mob or on none",
                    context_.named(Kind::mob, step.mob)),
        FieldHint{"if"});
  }

  void check_test(std::size_t position) const {
    const ResetLine& step = steps_[position];
    if (!step.as<Chance>() && !step.as<InMonths>()) return;
    const ResetLine* next = position + 1 < steps_.size() ? &steps_[position + 1] : nullptr;
    if (next && (next->after == position || next->chance == position || next->as<Broken>())) return;
    // A block may begin with a line that always runs, and go on with those that depend on this.
    if (next && next->in_block && !step.in_block) return;
    context_.report(codes::idle_test, step.location,
                    fmt::format("this {} decides nothing: no line depends on it",
                                step.as<Chance>() ? "chance" : "test of the month"));
  }

  void check_sentinel(const ResetLine& step) {
    const auto* load = step.as<LoadMob>();
    const bool by_room = load != nullptr && load->scope == Scope::room;
    if (!by_room && !step.as<LoadFollower>()) return;
    const Vnum vnum = step.product().value().vnum;
    const MobRecord* mob = context_.lib.mobs.find(vnum);
    if (!mob || mob->flags.has(MobFlag::sentinel) || !wanderers_.insert(vnum).second) return;
    context_.report(codes::not_sentinel, step.location,
                    fmt::format("{} is no sentinel, so {}", context_.named(Kind::mob, vnum),
                                by_room ? "each time that one wanders off, another loads"
                                        : "it may wander away from its leader"),
                    FieldHint{"mob"});
  }

  const LintContext& context_;
  const std::vector<ResetLine>& steps_;
  std::vector<std::optional<std::size_t>> causes_;  ///< For a step that cannot work: whose fault.
  std::vector<int> losses_;                         ///< How many others each takes with it.
  std::set<Vnum> wanderers_;
  bool has_leader_ = false;
};

}  // namespace

void check_commands(const LintContext& context) {
  for (const std::vector<ResetLine>& zone : context.steps) ResetChecker(context, zone).check();
}

}  // namespace mudlark::tools::lint
