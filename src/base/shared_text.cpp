#include "base/shared_text.hpp"

#include <functional>
#include <new>

#include <fmt/format.h>

namespace mudlark {

SharedText::SharedText(std::string_view text) {
  if (text.empty()) return;
  const auto size = static_cast<std::uint32_t>(text.size());
  block_ = new (::operator new(sizeof(Block) + size)) Block{1, size};
  text.copy(reinterpret_cast<char*>(block_ + 1), size);
}

SharedText::SharedText(const SharedText& other) : block_(other.block_) {
  if (block_) ++block_->owners;
}

void SharedText::release() {
  if (--block_->owners == 0) ::operator delete(block_);
}

SharedText StringInterner::operator()(std::string_view text) {
  if (text.empty()) return {};
  SharedText& known = recent_[std::hash<std::string_view>()(text) % recent_.size()];
  if (known != text) known = text;
  return known;
}

}  // namespace mudlark

fmt::format_context::iterator fmt::formatter<mudlark::SharedText>::format(
    const mudlark::SharedText& text, format_context& context) const {
  return formatter<string_view>::format(text.view(), context);
}
