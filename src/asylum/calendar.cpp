#include "asylum/calendar.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mudlark::asylum {
namespace {

constexpr std::chrono::days one_week{7};

template <class Item>
const Item& in_rotation(const std::vector<Item>& all, std::int64_t turn) {
  return all[static_cast<std::size_t>(turn) % all.size()];
}

/// It grows with the ward, so that one resident can finish it alone, but not for a crowd.
int shifts_needed(PlayerRecords& records, Date today) {
  const auto regulars = std::ranges::count_if(records.residents(), [&](const NumberedPlayer& one) {
    return one.player.last_played >= today - one_week;
  });
  return std::max(static_cast<int>(regulars), 1) + 1;
}

}  // namespace

const Content::Occasion& occasion_on(const Content& content, Date day) {
  return in_rotation(content.occasions, day.time_since_epoch().count());
}

Date monday_of(Date day) { return day - (std::chrono::weekday(day) - std::chrono::Monday); }

const Content::SchemeText& scheme_text_on(const Content& content, Date day) {
  return in_rotation(content.schemes, monday_of(day).time_since_epoch() / one_week);
}

Scheme current_scheme(PlayerRecords& records, const GameFolder& game, const Content& content,
                      Date today) {
  Scheme last = load_scheme(records, game);
  // A node whose clock is a little behind must not take the week back.
  const bool is_current =
      last.monday == monday_of(today) || last.monday == today + std::chrono::days(1);
  if (is_current && last.needed > 0) return last;

  if (last.monday && !last.is_finished() && !last.helpers.empty())
    records.report(scheme_text_on(content, *last.monday).failure);
  records.report(fmt::format("The Escape Committee has a new scheme: `0{}`7.",
                             scheme_text_on(content, today).name));
  Scheme next{.monday = monday_of(today),
              .needed = shifts_needed(records, today),
              .owed = std::move(last.owed),
              .unread = std::move(last.unread)};
  store_scheme(records, game, next);
  return next;
}

}  // namespace mudlark::asylum
