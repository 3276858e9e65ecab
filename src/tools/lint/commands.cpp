#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/lint/survey.hpp"

// Zone commands that can do nothing whatever the state of the world, or that may act on the wrong
// mob.
namespace mudlark::tools::lint {
namespace {

using namespace reset;

constexpr int months_in_a_year = 17;

struct Flaw {
  std::string why;
  Clue clue;
};

/// Reads one zone from top to bottom.
class ResetChecker {
 public:
  ResetChecker(const Survey& survey, const std::vector<Step>& steps)
      : survey_(survey), steps_(steps), causes_(steps.size()), losses_(steps.size()) {}

  void check() {
    std::vector<std::pair<std::size_t, Flaw>> flaws;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      const Step& step = steps_[i];
      if (const auto cause = inherited(step)) {
        causes_[i] = cause;
        ++losses_[*cause];
      } else if (auto flaw = flaw_of(step)) {
        causes_[i] = i;
        flaws.emplace_back(i, std::move(*flaw));
      } else {
        check_if_flag(step);
        check_test(i);
        check_sentinel(step);
      }
      // A line that could not be read may have been meant to load a mob.
      has_leader_ |= step.as<LoadMob>() != nullptr || step.as<Broken>() != nullptr;
    }
    for (auto& [position, flaw] : flaws) {
      if (const int lost = losses_[position]; lost > 0) {
        flaw.why += fmt::format("; it takes {} with it", counted(lost, "dependent line"));
      }
      survey_.report(codes::never_runs, steps_[position].place, flaw.why, flaw.clue);
    }
  }

 private:
  static bool needs_a_mob(const Step& step) {
    return step.as<Give>() != nullptr || step.as<Equip>() != nullptr ||
           step.as<Enchant>() != nullptr;
  }

  std::optional<std::size_t> inherited(const Step& step) const {
    for (const auto needed : {step.after, step.chance}) {
      if (needed && causes_[*needed]) return causes_[*needed];
    }
    return std::nullopt;
  }

  std::optional<Flaw> flaw_of(const Step& step) const {
    if (step.command.dependent && !step.after) {
      return Flaw{"this line never runs: its if-flag is not 0, and no command comes before it",
                  {.field = 1}};
    }
    const auto product = step.product();
    if (product && step.most() <= 0) {
      return Flaw{fmt::format("this line never loads {}: its max is {}",
                              survey_.named(product->kind, product->vnum), *step.most()),
                  {.field = 3}};
    }
    if (!has_leader_ && (needs_a_mob(step) || step.as<LoadFollower>() != nullptr)) {
      return Flaw{"this line never works: it needs a mob, and no line above it loads one",
                  {.field = 0}};
    }
    if (const auto* chance = step.as<Chance>(); chance && chance->percent == 0) {
      return Flaw{"this line never passes: its chance is 0", {.field = 2}};
    }
    if (const auto* months = step.as<InMonths>(); months && !is_ever(*months)) {
      return Flaw{"this line never passes: reversed months mean all but those, which leaves none",
                  {.field = 2}};
    }
    if (const auto* put = step.as<Put>(); put && is_never_made(put->container)) {
      return Flaw{fmt::format("this line never works: nothing loads its container, {}",
                              survey_.named(Kind::object, put->container)),
                  {.field = 4}};
    }
    return std::nullopt;
  }

  static bool is_ever(const InMonths& months) {
    return std::ranges::any_of(enumerators<int, months_in_a_year>(),
                               [&](int month) { return months.includes(month); });
  }

  bool is_never_made(Vnum object) const {
    return survey_.extent == Extent::world && survey_.lib.objects.find(object) != nullptr &&
           !survey_.made.contains({Kind::object, object});
  }

  void check_if_flag(const Step& step) const {
    if (step.command.dependent || !needs_a_mob(step) || step.mob == no_vnum) return;
    survey_.report(codes::if_flag_zero, step.place,
                   fmt::format("with if-flag 0 this runs even when {} does not load, and then acts "
                               "on an earlier mob or on none",
                               survey_.named(Kind::mob, step.mob)),
                   Clue{.field = 1});
  }

  void check_test(std::size_t position) const {
    const Step& step = steps_[position];
    if (!step.as<Chance>() && !step.as<InMonths>()) return;
    const Step* next = position + 1 < steps_.size() ? &steps_[position + 1] : nullptr;
    if (next && (next->after == position || next->chance == position || next->as<Broken>())) return;
    // A block may begin with a line that always runs, and go on with those that depend on this.
    if (next && next->in_block && !step.in_block) return;
    survey_.report(codes::idle_test, step.place,
                   fmt::format("this {} decides nothing: no line depends on it",
                               step.as<Chance>() ? "chance" : "test of the month"));
  }

  void check_sentinel(const Step& step) {
    const auto* load = step.as<LoadMob>();
    const bool by_room = load != nullptr && load->scope == Scope::room;
    if (!by_room && !step.as<LoadFollower>()) return;
    const Vnum vnum = step.product().value().vnum;
    const MobRecord* mob = survey_.lib.mobs.find(vnum);
    if (!mob || mob->flags.has(MobFlag::sentinel) || !wanderers_.insert(vnum).second) return;
    survey_.report(codes::not_sentinel, step.place,
                   fmt::format("{} is no sentinel, so {}", survey_.named(Kind::mob, vnum),
                               by_room ? "each time that one wanders off, another loads"
                                       : "it may wander away from its leader"),
                   Clue{.field = 2});
  }

  const Survey& survey_;
  const std::vector<Step>& steps_;
  std::vector<std::optional<std::size_t>> causes_;  ///< For a step that cannot work: whose fault.
  std::vector<int> losses_;                         ///< How many others each takes with it.
  std::set<Vnum> wanderers_;
  bool has_leader_ = false;
};

}  // namespace

void check_commands(const Survey& survey) {
  for (const std::vector<Step>& zone : survey.steps) ResetChecker(survey, zone).check();
}

}  // namespace mudlark::tools::lint
