#include "lobby/complaints.hpp"

#include <set>

namespace mudlark::lobby {

std::optional<int> Complaints::open(Complaint complaint) {
  std::size_t total = 0;
  int own = 0;
  for (const auto& [number, one] : all()) {
    if (one.closed) continue;
    ++total;
    if (one.by == complaint.by) ++own;
  }
  if (total >= max_open || own >= max_open_by_one) return std::nullopt;
  const int number = all().empty() ? 1 : all().rbegin()->first + 1;
  put(number, std::move(complaint));
  return number;
}

void Complaints::close(int number, Complaint::Closing closing) {
  const Instant now = closing.when;
  Complaint complaint = all().at(number);
  complaint.closed = std::move(closing);
  put(number, std::move(complaint));
  forget_old(now);
}

void Complaints::transfer(const std::string& from, const std::string& to) {
  for (const auto& [number, one] : all()) {
    if (one.by != from && one.account != from) continue;
    Complaint moved = one;
    if (moved.by == from) moved.by = to;
    if (moved.account == from) moved.account = to;
    put(number, std::move(moved));
  }
}

void Complaints::forget_old(Instant now) {
  std::set<std::pair<Instant, int>> closed;
  for (const auto& [number, one] : all()) {
    if (one.closed) closed.emplace(one.closed->when, number);
  }
  for (std::size_t left = closed.size(); const auto& [when, number] : closed) {
    if (left-- > max_closed || now - when >= closed_time) erase(number);
  }
}

}  // namespace mudlark::lobby
