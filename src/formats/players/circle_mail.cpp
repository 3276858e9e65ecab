#include <algorithm>

#include "base/failure.hpp"
#include "formats/players/readers.hpp"

// CircleMUD's mail is a heap of equal blocks, each letter a chain of them.
namespace mudlark::players {
namespace {

constexpr const char* mail_file = "etc/plrmail";
constexpr std::size_t stock_block_size = 100;
constexpr std::size_t largest_block_size = 4096;

// What a block may start with, in place of the offset of the next.
constexpr std::int64_t first_block = -1;
constexpr std::int64_t last_block = -2;
constexpr std::int64_t free_block = -3;

class MailBlocks {
 public:
  MailBlocks(std::string_view bytes, WordSize width, std::size_t block_size)
      : bytes_(bytes), width_(width), block_size_(block_size) {}

  /// Whether the blocks are really of this size, to judge by how each starts.
  bool fits() const {
    std::set<std::int64_t> links;
    for (std::size_t offset = 0; offset < bytes_.size(); offset += block_size_) {
      if (bytes_.size() - offset < block_size_) return false;
      const std::int64_t mark = block(offset).word();
      if (mark < free_block || (mark >= 0 && (!is_block(mark) || !links.insert(mark).second)))
        return false;
    }
    return true;
  }

  /// Nothing, unless every chain is whole.
  std::optional<std::vector<Letter>> letters() {
    std::vector<Letter> all;
    for (std::size_t offset = 0; offset < bytes_.size(); offset += block_size_) {
      const BinaryRecord head = block(offset);
      if (head.word() != first_block) continue;
      Letter letter{head.word(3), head.word(2), from_seconds(head.word(4)),
                    std::string(head.text(5 * ordinal(width_), block_size_))};
      if (!follow(head.word(1), letter.text)) return std::nullopt;
      all.push_back(std::move(letter));
    }
    return all;
  }

 private:
  BinaryRecord block(std::size_t offset) const {
    return {bytes_.substr(offset, block_size_), width_};
  }

  bool is_block(std::int64_t offset) const {
    return offset >= 0 && offset < std::ssize(bytes_) &&
           static_cast<std::size_t>(offset) % block_size_ == 0;
  }

  bool follow(std::int64_t next, std::string& text) {
    while (next != last_block) {
      const auto offset = static_cast<std::size_t>(next);
      if (!is_block(next) || !used_.insert(offset).second) return false;
      text += block(offset).text(ordinal(width_), block_size_);
      next = block(offset).word();
    }
    return true;
  }

  std::string_view bytes_;
  WordSize width_;
  std::size_t block_size_;
  std::set<std::size_t> used_;
};

}  // namespace

std::vector<Letter> read_circle_mail(LibFolder& folder, WordSize width) {
  if (!folder.has(mail_file)) return {};
  const std::string bytes = folder.bytes(mail_file);
  // A 64-bit server stores no mail until its operator has changed the size, to one of their own.
  const bool stock = width == WordSize::narrow;
  const std::size_t largest = stock ? stock_block_size : largest_block_size;
  for (std::size_t size = stock ? stock_block_size : 96; size <= largest; size += 8) {
    MailBlocks blocks(bytes, width, size);
    if (!blocks.fits()) continue;
    auto letters = blocks.letters();
    if (!letters) break;
    for (Letter& letter : *letters) letter.text = folder.decode(mail_file, letter.text);
    std::ranges::stable_sort(*letters, {}, &Letter::sent);
    return std::move(*letters);
  }
  throw Failure(std::string(mail_file) + ": its blocks do not link up");
}

}  // namespace mudlark::players
