#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

#include <fmt/core.h>

// The server's log.
namespace mudlark {

/// The operator's record of what happened. Each entry is one line, whatever a player put in it.
class Log {
 public:
  enum class Level : std::uint8_t { info, warning, error };
  using Sink = std::function<void(Level, std::string_view)>;

  explicit Log(Sink sink) : sink_(std::move(sink)) {}

  template <class... Args>
  void info(fmt::format_string<Args...> format, Args&&... args) const {
    write(Level::info, format, fmt::make_format_args(args...));
  }
  template <class... Args>
  void warning(fmt::format_string<Args...> format, Args&&... args) const {
    write(Level::warning, format, fmt::make_format_args(args...));
  }
  template <class... Args>
  void error(fmt::format_string<Args...> format, Args&&... args) const {
    write(Level::error, format, fmt::make_format_args(args...));
  }

 private:
  void write(Level level, fmt::string_view format, fmt::format_args args) const;

  Sink sink_;
};

}  // namespace mudlark
