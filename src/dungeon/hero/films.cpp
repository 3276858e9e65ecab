#include "dungeon/hero/films.hpp"

namespace mudlark::dungeon {
namespace {

void show_frames(Run& run, std::span<const boss::Frame> frames) {
  if (frames.empty()) return;
  Dialogue frame{Dialogue::Kind::film, frames.front().caption};
  for (const std::string& row : frames.front().rows) frame.body.line(row);
  frame.next = [rest = frames.subspan(1)](Run& later) { show_frames(later, rest); };
  run.ask(std::move(frame));
}

}  // namespace

void show_film(Run& run, std::string_view title) {
  if (const auto film = run.data->films.find(title); film != run.data->films.end())
    show_frames(run, film->second);
}

}  // namespace mudlark::dungeon
