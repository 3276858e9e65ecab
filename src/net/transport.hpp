#pragma once

#include <string>
#include <string_view>

// The interface through which a console sends bytes.
namespace mudlark::net {

/// A stream of bytes to one peer. No call blocks, and none calls back.
class Transport {
 public:
  virtual ~Transport() = default;

  virtual const std::string& address() const = 0;
  virtual void send(std::string_view bytes) = 0;
  /// Bytes that the system has not taken yet.
  virtual std::size_t unsent() const = 0;
  /// Ends the stream after what was sent.
  virtual void close() = 0;
  /// Ends it now.
  virtual void abort() = 0;
};

}  // namespace mudlark::net
