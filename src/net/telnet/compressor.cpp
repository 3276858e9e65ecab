#include "net/telnet/compressor.hpp"

#define ZLIB_CONST
#include <array>

#include <zlib.h>

namespace mudlark::net::telnet {

// These sizes take a quarter of the memory of zlib's defaults, and compress rooms nearly as well.
Compressor::Compressor() : stream_(std::make_unique<z_stream>()) {
  constexpr int window_bits = 13;
  constexpr int memory_level = 6;
  if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_bits, memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
}

Compressor::~Compressor() { deflateEnd(stream_.get()); }

std::string Compressor::compress(std::string_view bytes) { return deflated(bytes, Z_SYNC_FLUSH); }

std::string Compressor::finish() { return deflated({}, Z_FINISH); }

std::string Compressor::deflated(std::string_view bytes, int flush) {
  stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream_->avail_in = static_cast<uInt>(bytes.size());
  std::string out;
  std::array<Bytef, 4096> piece{};
  do {
    stream_->next_out = piece.data();
    stream_->avail_out = piece.size();
    deflate(stream_.get(), flush);
    out.append(piece.begin(), piece.end() - stream_->avail_out);
  } while (stream_->avail_out == 0);
  return out;
}

}  // namespace mudlark::net::telnet
