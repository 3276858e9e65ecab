#include "lobby/throttle.hpp"

#include <algorithm>
#include <vector>

namespace mudlark::lobby {

std::optional<Instant> Throttle::book(const std::string& name, const std::string& address,
                                      Instant now) {
  std::vector<Record*> records;
  if (by_name_.contains(name)) records.push_back(&by_name_[name]);
  if (by_address_.contains(address)) records.push_back(&by_address_[address]);

  Instant when = now;
  for (const Record* record : records) when = std::max(when, record->next);
  if (when - now > longest_wait_) return std::nullopt;
  for (Record* record : records) record->next = when + record->wait;
  return when;
}

void Throttle::failed(const std::string& name, const std::string& address, Instant now) {
  for (Record* record : {&by_name_[name], &by_address_[address]}) {
    record->wait = std::min(std::max<Duration>(2 * record->wait, 1s), longest_wait_);
    record->next = std::max(record->next, now + record->wait);
  }
}

void Throttle::forget_old(Instant now) {
  for (ByKey* records : {&by_name_, &by_address_}) {
    std::erase_if(*records, [&](const auto& entry) { return entry.second.next + 10min < now; });
  }
}

}  // namespace mudlark::lobby
