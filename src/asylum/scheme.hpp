#pragma once

#include <array>

#include "asylum/files/entries.hpp"
#include "asylum/files/transaction.hpp"
#include "asylum/rules.hpp"

// SCHEME.DAT: how far the ward has got with this week's scheme.
namespace mudlark::asylum {

struct Scheme {
  std::optional<lunatix::Date> monday;
  int needed = 0;  ///< Shifts, at each job.
  std::array<int, scheme_jobs> done{};
  Tally helpers;                    ///< Their shifts this week.
  Tally owed;                       ///< Shifts on finished schemes, which are yet to be paid for.
  std::vector<std::string> unread;  ///< Lines that made no sense.

  int shifts_left(std::size_t job) const { return std::max(needed - done.at(job), 0); }
  int shifts_left() const;
  bool is_finished() const { return needed > 0 && shifts_left() == 0; }
};

Path scheme_file(const GameFolder& game);
Scheme load_scheme(Transaction& files, const GameFolder& game);
void store_scheme(Transaction& files, const GameFolder& game, const Scheme& scheme);

}  // namespace mudlark::asylum
