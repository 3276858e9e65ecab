#pragma once

#include <atomic>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

// Immutable strings that share their memory.
namespace mudlark {

/// Text that never changes, and is the size of one pointer. A world has some hundred thousand
/// texts, most of them empty or repeats. Copies share their bytes, and may be destroyed on any
/// thread.
class SharedText {
 public:
  SharedText() = default;
  SharedText(std::string_view text);
  SharedText(const std::string& text) : SharedText(std::string_view(text)) {}
  SharedText(const char* text) : SharedText(std::string_view(text)) {}
  SharedText(const SharedText& other);
  SharedText(SharedText&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  SharedText& operator=(SharedText other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~SharedText() {
    if (block_) release();
  }

  bool empty() const { return block_ == nullptr; }
  std::string_view view() const {
    return block_ ? std::string_view(reinterpret_cast<const char*>(block_ + 1), block_->size) : "";
  }
  operator std::string_view() const& { return view(); }
  operator std::string_view() const&& = delete;  // `?:` makes temporaries where none is seen.
  std::string str() const { return std::string(view()); }

  template <class Other>
    requires std::convertible_to<const Other&, std::string_view>
  bool operator==(const Other& other) const {
    return view() == std::string_view(other);
  }

 private:
  /// The bytes follow it.
  struct Block {
    std::atomic<std::uint32_t> owners;
    std::uint32_t size;
  };

  void release();

  Block* block_ = nullptr;
};

/// Makes repeats share their bytes. It remembers only recent texts, since repeats are usually near
/// each other.
class StringInterner {
 public:
  SharedText operator()(std::string_view text);

 private:
  std::vector<SharedText> recent_{512};  // More would share no more, and fall out of the cache.
};

}  // namespace mudlark

template <>
struct fmt::formatter<mudlark::SharedText> : formatter<string_view> {
  format_context::iterator format(const mudlark::SharedText& text, format_context& context) const;
};
