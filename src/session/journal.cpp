#include "session/journal.hpp"

#include <map>
#include <memory>

#include <fmt/core.h>

namespace mudlark {
namespace {

/// Soon enough after a start that a server which is restarted daily is swept too.
constexpr Duration first_sweep = 1h;
constexpr Duration between_sweeps = 24h;
constexpr std::size_t erased_at_once = 200;

Instant time_of(const document::object& fields) {
  return from_millis(document::long_at(fields, "when"));
}

}  // namespace

Journal::Journal(Hub& hub, document::RecordKind kind, int capacity, Duration max_age)
    : hub_(hub), kind_(kind), capacity_(capacity), max_age_(max_age) {
  hub.timers.after(first_sweep, [this] { find_expired(); });
}

void Journal::add(std::string_view list, std::int64_t serial, document::object fields) {
  fields["serial"] = serial;
  fields["when"] = to_millis(hub_.timers.now());
  kind_.put(hub_.ledger, fmt::format("{}:{:06}", list, serial % capacity_), std::move(fields));
}

void Journal::search(std::string_view list, Filter filter, std::size_t most, Found then) {
  const auto newest = std::make_shared<std::map<std::int64_t, Entry>>();
  const auto visit = [newest, most, filter = std::move(filter), version = kind_.version,
                      oldest = hub_.timers.now() - max_age_](const std::string&,
                                                             const std::string& text) {
    document::object fields = document::read(text, version);
    Entry entry{document::long_at(fields, "serial"), time_of(fields), std::move(fields)};
    if (entry.when < oldest || !filter(entry)) return;
    const std::int64_t serial = entry.serial;
    newest->emplace(serial, std::move(entry));
    if (newest->size() > most) newest->erase(newest->begin());
  };
  hub_.ledger.search(
      kind_.name, fmt::format("{}:", list), visit,
      [this, newest, then = std::move(then)](const std::optional<std::string>& failure) {
        if (failure) {
          hub_.log.error("cannot read the records of {}: {}", kind_.name, *failure);
          return then(std::nullopt);
        }
        std::vector<Entry> entries;
        entries.reserve(newest->size());
        for (auto& [serial, entry] : *newest) entries.push_back(std::move(entry));
        then(entries);
      });
}

void Journal::find_expired() {
  hub_.timers.after(between_sweeps, [this] { find_expired(); });
  const auto names = std::make_shared<std::vector<RecordName>>();
  const auto visit = [names, kind = kind_, oldest = hub_.timers.now() - max_age_](
                         const std::string& key, const std::string& text) {
    if (time_of(document::read(text, kind.version)) < oldest) names->emplace_back(kind.name, key);
  };
  hub_.ledger.search(kind_.name, "", visit,
                     [this, names](const std::optional<std::string>& failure) {
                       if (failure)
                         hub_.log.error("cannot sweep the records of {}: {}", kind_.name, *failure);
                       erase_expired(std::move(*names));
                     });
}

void Journal::erase_expired(std::vector<RecordName> names) {
  if (names.empty() || hub_.is_stopping()) return;
  const auto first =
      names.end() - static_cast<std::ptrdiff_t>(std::min(names.size(), erased_at_once));
  const std::vector<RecordName> some(first, names.end());
  names.erase(first, names.end());
  // Each is read again, since a new entry may have taken its key.
  hub_.ledger.prefetch(some, [this, some, rest = std::move(names)]() mutable {
    hub_.turn(nullptr, [&] {
      for (const auto& [kind, key] : some) {
        if (time_of(kind_.read_now(hub_.ledger, key)) < hub_.timers.now() - max_age_)
          kind_.erase(hub_.ledger, key);
      }
    });
    erase_expired(std::move(rest));
  });
}

}  // namespace mudlark
