// libFuzzer's way in. MUDLARK_FUZZ names the target; fuzz/run says the rest.

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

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

const fuzz::Target& chosen() {
  const char* name = std::getenv("MUDLARK_FUZZ");
  for (const fuzz::Target* target : fuzz::targets) {
    if (name && target->name == name) return *target;
  }
  throw std::invalid_argument("MUDLARK_FUZZ must name a target: see fuzz/run");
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
  // At the limit of `ulimit -t`, stop as libFuzzer does when it is asked to.
  std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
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
  if (!dice.one_in(3)) return LLVMFuzzerMutate(data, size, max);
  std::string text(data, data + size);
  mutate_as_text(text, dice);
  text.resize(std::min(text.size(), max));
  std::ranges::copy(text, data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const itimerval limit{.it_value = {max_seconds_for_an_input, 0}};
  setitimer(ITIMER_PROF, &limit, nullptr);
  chosen().run({reinterpret_cast<const char*>(data), size});
  return 0;
}

// NOLINTEND(readability-identifier-naming, concurrency-mt-unsafe, cert-err33-c)
