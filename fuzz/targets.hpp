#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The lists of fuzz targets, and what each must provide.
namespace mudlark::fuzz {

using Seeds = std::vector<std::string>;

/// One way in for outside bytes.
struct Reader {
  std::string name;
  /// Takes any bytes. It throws if they are mishandled; being refused with a reason is not that.
  /// Returns whether they were read without complaint, and so reached all that lies behind.
  std::function<bool(std::string_view input)> run;
  /// Inputs to start from, made of our own fixtures, and of the corpus where it is present.
  std::function<Seeds()> seeds;
};

/// Readers that are fuzzed together. An input's first byte picks the one that is given the rest.
struct Target {
  std::size_t reader_for(std::string_view input) const;
  bool run(std::string_view input) const;
  Seeds seeds() const;

  std::string name;
  std::vector<Reader> readers;
};

/// These only parse, so they are quick, and need no game.
std::vector<Target> parse_targets();
/// These go on to use what they have read.
std::vector<Target> play_targets();

/// Throws, for a target that has seen something that must never be.
void require(bool holds, std::string_view what);

}  // namespace mudlark::fuzz
