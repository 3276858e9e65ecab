#include "lobby/bans.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::lobby {
namespace {

std::string_view without_star(std::string_view pattern) {
  return pattern.substr(0, pattern.size() - (pattern.ends_with('*') ? 1 : 0));
}

}  // namespace

struct Bans::Form : SanctionForm {
  using SanctionForm::fields;

  static void fields(document::Is<Ban> auto& ban, auto&& field) {
    field("newcomers_only", ban.newcomers_only);
    field("spares_site_ok", ban.spares_site_ok);
    field("rank", ban.rank);
    field("", document::Inline(ban.terms));
  }
};

std::string_view Ban::describe_scope() const {
  if (newcomers_only) return "new accounts";
  return spares_site_ok ? "connecting, but for siteok" : "connecting";
}

bool is_name_pattern(std::string_view pattern) {
  return std::ranges::all_of(without_star(pattern), is_letter);
}

bool is_address_pattern(std::string_view pattern) {
  return !is_name_pattern(pattern) && without_star(pattern).find_first_not_of(
                                          "0123456789abcdefABCDEF.:") == std::string_view::npos;
}

bool pattern_covers(std::string_view pattern, std::string_view who) {
  const std::string_view start = without_star(pattern);
  // The start of a name may also be that of an IPv6 address.
  if (!start.empty() && is_name_pattern(start) != is_name_pattern(who)) return false;
  return iequals(start, pattern.ends_with('*') ? who.substr(0, start.size()) : who);
}

Bans::Bans(Hub& hub) : timers_(hub.timers), by_pattern_({"ban", 1}, hub.ledger, hub.undo) {}

const Ban* Bans::find(std::string_view pattern) const {
  const Ban* ban = by_pattern_.find(lowered(pattern));
  return ban && ban->terms.holds_at(timers_.now()) ? ban : nullptr;
}

void Bans::impose(std::string_view pattern, const Ban& ban) {
  by_pattern_.put(lowered(pattern), ban);
}

void Bans::lift(std::string_view pattern) { by_pattern_.erase(lowered(pattern)); }

void Bans::lift_expired() {
  for (auto next = all().begin(); next != all().end();) {
    const auto& [pattern, ban] = *next++;
    if (!ban.terms.holds_at(timers_.now())) lift(pattern);
  }
}

const Ban* Bans::against(std::string_view who, const Authority& authority) const {
  for (const auto& [pattern, ban] : all()) {
    if (!ban.newcomers_only && !ban.spares(authority) && ban.terms.holds_at(timers_.now()) &&
        pattern_covers(pattern, who))
      return &ban;
  }
  return nullptr;
}

const Ban* Bans::against_newcomer(std::string_view who) const {
  for (const auto& [pattern, ban] : all()) {
    if (ban.terms.holds_at(timers_.now()) && pattern_covers(pattern, who)) return &ban;
  }
  return nullptr;
}

}  // namespace mudlark::lobby
