#include "asylum/scheme.hpp"

#include <fmt/core.h>

namespace mudlark::asylum {
namespace {

void each_scheme_entry(auto& scheme, auto& entry) {
  entry("monday", scheme.monday);
  entry("needed", scheme.needed);
  for (std::size_t job = 0; job < scheme_jobs; ++job)
    entry(fmt::format("job-{}", job + 1), scheme.done.at(job));
  entry("helper", scheme.helpers);
  entry("owed", scheme.owed);
}

}  // namespace

int Scheme::shifts_left() const {
  int left = 0;
  for (std::size_t job = 0; job < scheme_jobs; ++job) left += shifts_left(job);
  return left;
}

Path scheme_file(const GameFolder& game) { return game.file("SCHEME.DAT"); }

Scheme load_scheme(Transaction& files, const GameFolder& game) {
  Scheme scheme;
  EntryReader reader(files.read(scheme_file(game)));
  each_scheme_entry(scheme, reader);
  scheme.unread = reader.rest();
  return scheme;
}

void store_scheme(Transaction& files, const GameFolder& game, const Scheme& scheme) {
  EntryWriter writer;
  each_scheme_entry(scheme, writer);
  files.replace(scheme_file(game), writer.file(scheme.unread));
}

}  // namespace mudlark::asylum
