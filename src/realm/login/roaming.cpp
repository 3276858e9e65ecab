#include "realm/login/roaming.hpp"

#include <algorithm>

#include "realm/actions/mapping.hpp"

namespace mudlark::realm {
namespace {

constexpr std::size_t max_news_bytes = 8192;
constexpr std::string_view guide = "q leaves   Arrows walk   < up   > down   f flees";
constexpr int min_map_rows = 7;

// clang-format off
constexpr auto commands = std::to_array<std::pair<std::string_view, std::string_view>>({
  {"up", "north"}, {"right", "east"}, {"down", "south"}, {"left", "west"},
  {"home", "northwest"}, {"page up", "northeast"}, {"page down", "southeast"}, {"end", "southwest"},
  {"n", "north"}, {"e", "east"}, {"s", "south"}, {"w", "west"},
  {"<", "up"}, {"u", "up"}, {">", "down"}, {"d", "down"}, {"f", "flee"}, {"enter", "look"},
});
// clang-format on

int lines_in(const Text& text) { return static_cast<int>(std::ranges::count(text.str(), '\n')); }

}  // namespace

void Roaming::on_key(std::string_view key) {
  if (key == "q" || key == "escape") return stop();
  for (const auto& [pressed, command] : commands) {
    if (key != pressed) continue;
    news_ = {};
    return playing_.on_line(command);
  }
}

void Roaming::on_line(std::string_view line) {
  stop();
  session_.hand_back(line);
}

void Roaming::stop() const {
  session_.pop();
  session_.send(news_);
}

void Roaming::on_text(const Text& text) {
  news_.add(text);
  const std::string& all = news_.str();
  if (all.size() > max_news_bytes)
    news_ = Text().add(news_, all.rfind('\n', all.size() - max_news_bytes / 2) + 1, all.size());
}

void Roaming::draw(Screen& screen) const {
  // A change of display only redraws, and drawing may not change the mode.
  if (session_.client().screen_reader()) {
    reader_alarm_.set(session_.hub().timers.now(), [this] {
      if (session_.is_open() && &session_.top() == this) stop();
    });
  }
  const Text news = wrapped(news_, screen.columns());
  const int max_news_rows = std::max(screen.rows() - min_map_rows - 2, 1);
  const int news_rows = std::min(std::max(screen.rows() * 2 / 5, lines_in(news)), max_news_rows);
  const int map_rows = std::max(screen.rows() - news_rows - 2, 1);
  // The news goes down first, so that the map covers whatever of it is too old to fit.
  screen.put(0, map_rows + 1 + std::min(0, news_rows - lines_in(news)), news);
  if (walker_) screen.put(draw_neighbourhood(*walker_.get(), screen.columns(), map_rows + 1));
  screen.put(0, screen.rows() - 1, playing_.prompt().text.add(style::exits, guide));
}

}  // namespace mudlark::realm
