#include <algorithm>

#include "asylum/calendar.hpp"
#include "asylum/costs.hpp"
#include "asylum/places/place.hpp"
#include "base/ranking.hpp"
#include "base/strings.hpp"

// The Escape Committee, which has a scheme each week for the whole ward to work on.
namespace mudlark::asylum {
namespace {

constexpr std::array<Content::Cost, scheme_jobs> job_costs{
    Content::Cost::fights, Content::Cost::money, Content::Cost::health};
constexpr std::size_t helpers_named = 8;
/// The most that are paid for at once.
constexpr int max_paid_shifts = 20;

const Content::SchemeText& text_of(const Visit& visit, const Scheme& scheme) {
  return scheme_text_on(visit.content, scheme.monday.value());
}

/// The job must have a shift left to do.
void record_work(Visit& visit, PlayerRecords& records, Scheme& scheme, std::size_t job,
                 int shifts) {
  scheme.done.at(job) += std::min(shifts, scheme.shifts_left(job));
  add(scheme.helpers[visit.me.alias], shifts);
  if (scheme.is_finished()) {
    for (const auto& [alias, worked] : scheme.helpers) add(scheme.owed[alias], worked);
    visit.report(fmt::format("put the last touch to `0{}`7. The closet pays more until Monday.",
                             text_of(visit, scheme).name));
    visit.screen.tell("`0That finishes it! `7{}", text_of(visit, scheme).success);
  } else {
    visit.screen.tell("The scheme needs `%{}`7.", counted(scheme.shifts_left(), "more shift"));
  }
  store_scheme(records, visit.game, scheme);
}

void work_shift(Visit& visit, std::size_t job) {
  visit.save_with([&](PlayerRecords& records) {
    Scheme scheme = current_scheme(records, visit.game, visit.content, visit.io.today());
    if (scheme.shifts_left(job) == 0)
      return visit.screen.tell("Somebody finished that while you were rolling up your sleeves.");
    charge(job_costs.at(job), visit.me);
    visit.notes.last_shift = visit.io.today();
    visit.screen.tell("{}", text_of(visit, scheme).jobs.at(job).blurb);
    record_work(visit, records, scheme, job, visit.is_day_of(Content::Perk::shifts) ? 2 : 1);
  });
  collect_share(visit);
}

void show_helpers(Visit& visit, const Scheme& scheme) {
  std::vector<std::pair<std::string, int>> helpers(scheme.helpers.begin(), scheme.helpers.end());
  rank_by(helpers, [](const auto& one) { return one.second; }, helpers_named);
  std::vector<std::string> names;
  names.reserve(helpers.size());
  for (const auto& [alias, shifts] : helpers)
    names.push_back(fmt::format("`%{}`7 {}", alias, shifts));
  if (!names.empty()) visit.screen.tell("`3Most shifts: {}.", join(names, ", "));
}

/// Returns the keys of the jobs that the player can do now.
std::string show_jobs(Visit& visit, const Scheme& scheme, bool may_work) {
  std::string keys;
  visit.screen.gap();
  for (std::size_t job = 0; job < scheme_jobs; ++job) {
    const std::string label = fmt::format("{}: {} of {}", text_of(visit, scheme).jobs.at(job).name,
                                          scheme.done.at(job), scheme.needed);
    const std::string cost = describe(job_costs.at(job), visit.me);
    if (scheme.shifts_left(job) == 0) {
      visit.screen.row(fmt::format("     `8{} (done)", label), 5);
    } else if (may_work && can_afford(job_costs.at(job), visit.me)) {
      keys += static_cast<char>('1' + job);
      visit.screen.row(menu_row(keys.back(), fmt::format("{} `3(costs {})", label, cost)), 5);
    } else {
      visit.screen.row(fmt::format("     `7{} `8(costs {})", label, cost), 5);
    }
  }
  return keys;
}

}  // namespace

Scheme this_weeks_scheme(Visit& visit) {
  PlayerRecords records(visit.game);
  Scheme scheme = current_scheme(records, visit.game, visit.content, visit.io.today());
  records.commit();
  return scheme;
}

bool has_shift_to_do(Visit& visit) {
  return visit.notes.last_shift < visit.io.today() && !this_weeks_scheme(visit).is_finished();
}

bool supply_scheme(Visit& visit) {
  bool is_wanted = false;
  visit.save_with([&](PlayerRecords& records) {
    Scheme scheme = current_scheme(records, visit.game, visit.content, visit.io.today());
    is_wanted = !scheme.is_finished();
    if (!is_wanted) return visit.screen.tell("The scheme is finished, so the Committee pays cash.");
    const auto neediest = std::ranges::min_element(scheme.done) - scheme.done.begin();
    visit.screen.tell("The Escape Committee can use that, and counts it as a shift.");
    record_work(visit, records, scheme, static_cast<std::size_t>(neediest), 1);
  });
  collect_share(visit);
  return is_wanted;
}

void collect_share(Visit& visit) {
  visit.save_with([&](PlayerRecords& records) {
    Scheme scheme = load_scheme(records, visit.game);
    const auto owed = scheme.owed.extract(visit.me.alias);
    if (!owed) return;
    store_scheme(records, visit.game, scheme);
    const int shifts = std::min(owed.mapped(), max_paid_shifts);
    visit.screen.tell(
        "`#The Escape Committee's scheme came off, `7and there is an envelope for your {}.",
        counted(shifts, "shift"));
    visit.award(Content::Prize::money, 2 * shifts);
    visit.award(Content::Prize::experience, shifts);
  });
}

void enter_committee(Visit& visit) {
  const Scheme scheme = this_weeks_scheme(visit);
  const Content::SchemeText& text = text_of(visit, scheme);
  visit.screen.heading("The Escape Committee");
  visit.screen.say("`0This week: {}. `7{}", text.name,
                   scheme.is_finished() ? text.success : text.plan);
  show_helpers(visit, scheme);
  if (scheme.is_finished()) {
    visit.screen.tell("The closet pays everyone a quarter more bucks until Monday's new scheme.");
    return collect_share(visit);
  }

  const auto days_left = (*scheme.monday + std::chrono::weeks(1) - visit.io.today()).count();
  visit.screen.tell("It must be done by Sunday night: `%{}`7.",
                    days_left == 1 ? "tonight" : counted(days_left, "day") + " left");
  if (!scheme.helpers.contains(visit.me.alias)) {
    visit.screen.say(
        "Everyone may work one shift a day. If all three jobs get done, each shift is paid, and "
        "the closet pays the whole ward more until Monday.");
  }
  const bool may_work = visit.notes.last_shift < visit.io.today();
  const std::string keys = show_jobs(visit, scheme, may_work);
  if (!may_work)
    return visit.screen.tell("You have done today's shift. Any more would be noticed.");
  if (keys.empty()) return visit.screen.tell("You cannot spare what is needed just now.");
  const char key =
      visit.screen.choose(fmt::format("Which job? `8[`${}Q`8]", keys), keys + 'Q', 'Q');
  if (key != 'Q') work_shift(visit, static_cast<std::size_t>(key - '1'));
}

}  // namespace mudlark::asylum
