#include "net/metrics.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mudlark::net {

void Histogram::observe(Seconds time) {
  const auto bucket = std::ranges::lower_bound(bounds, time.count()) - bounds.begin();
  ++counts_.at(static_cast<std::size_t>(bucket));
  sum_ += time.count();
}

void MetricsPage::gauge(std::string_view name, std::string_view help,
                        const std::vector<Sample>& samples) {
  family(name, help, "gauge", samples);
}

void MetricsPage::counter(std::string_view name, std::string_view help,
                          const std::vector<Sample>& samples) {
  family(name, help, "counter", samples);
}

void MetricsPage::histogram(std::string_view name, std::string_view help, const Histogram& times) {
  family(name, help, "histogram", {});
  std::int64_t so_far = 0;
  for (std::size_t i = 0; i < times.counts_.size(); ++i) {
    so_far += times.counts_.at(i);
    const std::string bound =
        i < Histogram::bounds.size() ? fmt::format("{}", Histogram::bounds.at(i)) : "+Inf";
    text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound, so_far);
  }
  text += fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, times.sum_, so_far);
}

void MetricsPage::family(std::string_view name, std::string_view help, std::string_view type,
                         const std::vector<Sample>& samples) {
  text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
  for (const auto& [value, label] : samples)
    text += fmt::format("{}{} {}\n", name, label.empty() ? "" : "{" + label + "}", value);
}

}  // namespace mudlark::net
