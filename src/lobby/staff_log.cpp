#include "lobby/staff_log.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::lobby {
namespace {

constexpr document::RecordKind staff_log_kind{"staff.log", 1};
constexpr document::RecordKind staff_state_kind{"staff.state", 1};
constexpr std::string_view only_list = "log";

StaffLog::Entry log_entry_of(const Journal::Entry& entry) {
  return {entry.when, document::text_at(entry.fields, "actor"),
          document::text_at(entry.fields, "action")};
}

}  // namespace

StaffLog::StaffLog(Hub& hub) : hub_(hub), journal_(hub, staff_log_kind, max_entries, max_age) {}

void StaffLog::add(const std::string& actor, std::string_view action) {
  const std::int64_t serial =
      document::long_at(staff_state_kind.get(hub_.ledger, only_list), "last") + 1;
  staff_state_kind.put(hub_.ledger, only_list, {{"last", serial}});
  journal_.add(only_list, serial, {{"actor", actor}, {"action", action}});
  hub_.log.info("staff: {} {}", actor, action);
}

void StaffLog::search(std::string_view words, std::size_t most, Found then) {
  const auto has_them_all = [wanted = lowered(words)](const Journal::Entry& stored) {
    const Entry entry = log_entry_of(stored);
    const std::string line =
        lowered(fmt::format("{} {} {}", describe(entry.when), entry.actor, entry.action));
    return std::ranges::all_of(split_words(wanted), [&](std::string_view word) {
      const bool is_unwanted = word.size() > 1 && word.starts_with('-');
      return (line.find(word.substr(is_unwanted ? 1 : 0)) == std::string::npos) == is_unwanted;
    });
  };
  journal_.search(only_list, has_them_all, most, [then = std::move(then)](const auto& found) {
    if (!found) return then(std::nullopt);
    std::vector<Entry> entries;
    std::ranges::transform(*found, std::back_inserter(entries), log_entry_of);
    then(entries);
  });
}

}  // namespace mudlark::lobby
