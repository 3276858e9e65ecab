#include "arena/model/season.hpp"

#include "base/ranking.hpp"

namespace mudlark::arena {
namespace {

constexpr document::RecordKind season_kind{.name = "arena.season", .version = 1};

}  // namespace

struct League::Form {
  static void fields(document::Is<Season> auto& season, auto&& field) {
    field("number", season.number);
    field("last_day", season.last_day);
    field("last_card", season.last_card);
    field("house_points", season.house_points);
    field("honours", season.honours);
  }

  static void fields(document::Is<Honour> auto& honour, auto&& field) {
    field("season", honour.season);
    field("stable", honour.stable);
    field("points", honour.points);
  }
};

League::League(Ledger& ledger, UndoLog& undo, const CharacterStore& characters)
    : characters_(characters), season_(season_kind, "current", ledger, undo) {}

void League::put(Season season) { season_.put(std::move(season)); }

std::vector<Placing> League::table() const {
  std::vector<Placing> all;
  for (const Character* noble : characters_.all()) {
    const int points = noble->stable.points_in(season().number);
    if (points > 0 || !noble->stable.fighters.empty()) all.push_back({noble->name, noble, points});
  }
  for (std::size_t i = 0; i < house_stables.size(); ++i)
    all.push_back({std::string(house_stables.at(i).name), nullptr, season().house_points.at(i)});
  rank_by(all, &Placing::points);
  return all;
}

}  // namespace mudlark::arena
