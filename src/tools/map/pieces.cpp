#include "tools/map/pieces.hpp"

#include "tools/map/groups.hpp"

namespace mudlark::tools::map {
namespace {

/// What is settled along one axis: which rooms are in line, and which lines come before which.
class Axis {
 public:
  explicit Axis(std::size_t rooms) : lines_(rooms), later_(rooms), visited_(rooms) {}

  bool allows(std::size_t from, std::size_t to, int step) {
    from = lines_.head(from);
    to = lines_.head(to);
    if (from == to) return step == 0;
    return (step > 0 || !precedes(from, to)) && (step < 0 || !precedes(to, from));
  }

  void require(std::size_t from, std::size_t to, int step) {
    if (step < 0) std::swap(from, to);
    if (step != 0) return later_[lines_.head(from)].push_back(to);
    const auto [kept, gone] = lines_.merge(from, to);
    if (kept == gone) return;
    for (const std::size_t room : std::exchange(later_[gone], {})) later_[kept].push_back(room);
  }

 private:
  bool precedes(std::size_t first, std::size_t second) {
    ++search_;
    for (std::vector<std::size_t> open{first}; !open.empty();) {
      const std::size_t line = open.back();
      open.pop_back();
      for (std::size_t& next : later_[line]) {
        next = lines_.head(next);
        if (next == second) return true;
        if (std::exchange(visited_[next], search_) != search_) open.push_back(next);
      }
    }
    return false;
  }

  Groups lines_;
  std::vector<std::vector<std::size_t>> later_;
  std::vector<int> visited_;
  int search_ = 0;
};

}  // namespace

std::vector<Piece> find_pieces(std::size_t rooms, std::span<const Bond> wishes) {
  Groups groups(rooms);
  Axis columns(rooms);
  Axis rows(rooms);
  std::vector<Bond> granted;
  for (const Bond& wish : wishes) {
    const auto& [from, to, step, link] = wish;
    const bool possible = groups.head(from) == groups.head(to)
                              ? columns.allows(from, to, step.x) && rows.allows(from, to, step.y)
                              : groups.size_of(from) + groups.size_of(to) <= most_rooms_in_piece;
    if (!possible) continue;
    groups.merge(from, to);
    columns.require(from, to, step.x);
    rows.require(from, to, step.y);
    granted.push_back(wish);
  }

  const std::vector<std::size_t> piece_of = groups.numbered();
  std::vector<std::size_t> position(rooms);
  std::vector<Piece> pieces;
  for (std::size_t room = 0; room < rooms; ++room) {
    if (piece_of[room] == pieces.size()) pieces.emplace_back();
    position[room] = pieces[piece_of[room]].rooms.size();
    pieces[piece_of[room]].rooms.push_back(room);
  }
  for (const auto& [from, to, step, link] : granted) {
    pieces[piece_of[from]].bonds.push_back({position[from], position[to], step, link});
  }
  return pieces;
}

}  // namespace mudlark::tools::map
