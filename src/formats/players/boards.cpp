#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/players/readers.hpp"

// Both servers keep a board as a count, and then a struct and two strings for each post.
namespace mudlark::players {
namespace {

namespace chrono = std::chrono;

constexpr ByWordSize header_size{.narrow = 20, .wide = 32};
constexpr ByWordSize numbers_in_header{.narrow = 8, .wide = 16};

constexpr circle::Names<7> weekdays{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
constexpr circle::Names<12> months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                   "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

/// Nothing, unless the posts fill the file exactly.
std::optional<std::vector<Post>> posts_in(std::string_view bytes, WordSize width) {
  if (bytes.size() < 4) return std::nullopt;
  const int count = BinaryRecord(bytes, width).int32();
  bytes.remove_prefix(4);
  std::vector<Post> posts;
  while (bytes.size() >= header_size.in(width)) {
    const BinaryRecord numbers = BinaryRecord(bytes, width).from(numbers_in_header);
    bytes.remove_prefix(header_size.in(width));
    Post& post = posts.emplace_back(Post{.level = numbers.int32()});
    for (const auto& [text, size] :
         {std::pair(&post.heading, numbers.int32(4)), std::pair(&post.text, numbers.int32(8))}) {
      if (size < 0 || size > std::ssize(bytes)) return std::nullopt;
      *text = BinaryRecord(bytes, width).text(0, static_cast<std::size_t>(size));
      bytes.remove_prefix(static_cast<std::size_t>(size));
    }
  }
  if (!bytes.empty() || count != std::ssize(posts)) return std::nullopt;
  return posts;
}

/// "Fri Dec 25", perhaps with a year.
std::optional<Instant> parse_post_day(std::string_view words, Instant latest) {
  const auto weekday = position_of(take_word(words), weekdays);
  const auto month = position_of(take_word(words), months);
  const int day = parse_int(take_word(words)).value_or(0);
  const auto stated = parse_int(take_word(words));
  if (!weekday || !month || day < 1 || day > 31) return std::nullopt;

  // The heading is in the old server's time zone, which may be a day ahead.
  const auto limit = chrono::floor<chrono::days>(latest) + chrono::days(1);
  for (int year = static_cast<int>(chrono::year_month_day(limit).year()); year >= 1970; --year) {
    const auto date = chrono::year(year) / static_cast<int>(*month + 1) / day;
    const bool fits =
        stated ? year == stated
               : chrono::weekday(date).c_encoding() == weekday && chrono::sys_days(date) <= limit;
    if (date.ok() && fits) return chrono::sys_days(date);
  }
  return std::nullopt;
}

/// "Fri Dec 25 (Ada)    :: Lost lantern".
void read_heading(Post& post, Instant latest) {
  const std::string_view heading = post.heading;
  const std::size_t open = heading.find('(');
  const std::size_t close = heading.find(')', open);
  const std::size_t colons = heading.find("::", close);
  post.day = parse_post_day(heading.substr(0, open), latest).value_or(latest);
  if (colons == std::string_view::npos) {
    post.subject = heading;
    return;
  }
  post.author = heading.substr(open + 1, close - open - 1);
  post.subject = trim(heading.substr(colons + 2));
}

}  // namespace

std::vector<Post> read_board(LibFolder& folder, const std::string& file, Instant latest) {
  const std::string bytes = folder.bytes(file);
  for (const WordSize width : widths) {
    auto posts = posts_in(bytes, width);
    if (!posts) continue;
    for (Post& post : *posts) {
      post.heading = folder.decode(file, post.heading);
      post.text = folder.decode(file, post.text);
      read_heading(post, latest);
    }
    return std::move(*posts);
  }
  throw Failure(file + ": its posts do not add up to its size");
}

}  // namespace mudlark::players
