#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

// Histograms, and the Prometheus text format.
namespace mudlark::net {

using Seconds = std::chrono::duration<double>;

/// How long something has taken, each time, in buckets.
class Histogram {
 public:
  static constexpr std::array bounds{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                     0.05,   0.1,     0.25,   0.5,   1.0,    2.5,   10.0};

  void observe(Seconds time);
  std::int64_t count() const {
    return std::accumulate(counts_.begin(), counts_.end(), std::int64_t{0});
  }
  double total_seconds() const { return sum_; }

 private:
  friend class MetricsPage;

  std::array<std::int64_t, bounds.size() + 1> counts_{};
  double sum_ = 0;
};

/// A page in Prometheus's text format. Names, labels and help are ours, and need no escaping.
class MetricsPage {
 public:
  struct Sample {
    std::int64_t value;
    std::string label;  ///< Empty, or such as `game="realm"`.
  };

  void gauge(std::string_view name, std::string_view help, const std::vector<Sample>& samples);
  void counter(std::string_view name, std::string_view help, const std::vector<Sample>& samples);
  void histogram(std::string_view name, std::string_view help, const Histogram& times);

  std::string text;

 private:
  void family(std::string_view name, std::string_view help, std::string_view type,
              const std::vector<Sample>& samples);
};

}  // namespace mudlark::net
