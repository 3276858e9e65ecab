#pragma once

#include <memory>
#include <string>
#include <string_view>

// MCCP2, which compresses telnet output.

struct z_stream_s;

namespace mudlark::net::telnet {

/// One zlib stream, as MCCP2 wants it.
class Compressor {
 public:
  Compressor();
  Compressor(const Compressor&) = delete;
  Compressor& operator=(const Compressor&) = delete;
  ~Compressor();

  /// The client can read all of `bytes` from the result, without waiting for more.
  std::string compress(std::string_view bytes);
  std::string finish();

 private:
  std::string deflated(std::string_view bytes, int flush);

  std::unique_ptr<z_stream_s> stream_;
};

}  // namespace mudlark::net::telnet
