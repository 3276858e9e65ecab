// libFuzzer's way in. MUDLARK_FUZZ names the target; fuzz/run says the rest.

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include <fmt/core.h>
#include <sys/time.h>

#include "base/dice.hpp"
#include "base/strings.hpp"
#include "targets.hpp"

// NOLINTBEGIN(readability-identifier-naming, concurrency-mt-unsafe, cert-err33-c)

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max);

namespace {

using namespace mudlark;

/// Time is that of the processor, so that a busy machine makes no false findings.
constexpr int max_seconds_for_an_input = 20;

constexpr auto edges = std::to_array<std::string_view>(
    {"0", "1", "-1", "100", "101", "255", "32767", "65535", "1000000000", "2147483647",
     "-2147483648", "4294967296", "9223372036854775807", "-9223372036854775808"});

fuzz::Target find_chosen() {
  const char* name = std::getenv("MUDLARK_FUZZ");
  for (const fuzz::Target& target : fuzz::MUDLARK_TARGETS()) {
    if (name && target.name == name) return target;
  }
  throw std::invalid_argument("MUDLARK_FUZZ must name a target: see fuzz/run");
}

const fuzz::Target& chosen() {
  static const fuzz::Target target = find_chosen();
  return target;
}

volatile std::sig_atomic_t is_out_of_time = 0;

/// Once time is up, says how the inputs were shared, and stops as libFuzzer does when asked to.
void count_input(std::string_view input) {
  static std::vector<std::int64_t> counts(chosen().readers.size());
  ++counts[chosen().reader_for(input)];
  if (is_out_of_time == 0) return;
  is_out_of_time = 0;
  for (std::size_t at = 0; at < counts.size(); ++at)
    fmt::print(stderr, "reader {}: {} inputs\n", chosen().readers[at].name, counts[at]);
  std::raise(SIGUSR1);
}

/// Changes of single bytes seldom come to these, in a format of lines and decimal numbers.
void mutate_as_text(std::string& text, Dice& dice) {
  const auto somewhere = [&] {
    return static_cast<std::size_t>(dice.between(0, static_cast<int>(text.size())));
  };
  const auto start_of_a_line = [&] { return text.rfind('\n', somewhere()) + 1; };
  if (dice.one_in(2)) {
    const std::size_t at = std::min(text.find_first_of("0123456789", somewhere()), text.size());
    const std::size_t start = text.find_last_not_of("-0123456789", at) + 1;
    text.replace(start, text.find_first_not_of("0123456789", at) - start, dice.pick(edges));
    return;
  }
  const std::size_t start = start_of_a_line();
  const std::string line = text.substr(start, text.find('\n', start) - start) + "\n";
  dice.one_in(2) ? text.erase(start, line.size()) : text.insert(start_of_a_line(), line);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  std::signal(SIGXCPU, [](int) { is_out_of_time = 1; });  // The limit of `ulimit -t`.
  std::signal(SIGPROF, [](int) { std::abort(); });
  if (const char* folder = std::getenv("MUDLARK_FUZZ_SEEDS")) {
    for (int number = 0; const std::string& seed : chosen().seeds())
      std::ofstream(std::string(folder) + "/" + std::to_string(++number), std::ios::binary) << seed;
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max, unsigned seed) {
  Dice dice(seed);
  if (size == 0 || !dice.one_in(3)) return LLVMFuzzerMutate(data, size, max);
  std::string text(data + 1, data + size);  // The first byte picks the reader.
  mutate_as_text(text, dice);
  text.resize(std::min(text.size(), max - 1));
  std::ranges::copy(text, data + 1);
  return text.size() + 1;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const itimerval limit{.it_value = {max_seconds_for_an_input, 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  count_input(input);
  chosen().run(input);
  return 0;
}

// NOLINTEND(readability-identifier-naming, concurrency-mt-unsafe, cert-err33-c)
