#include "formats/world_comparison.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

namespace mudlark::test {
namespace {

using namespace circle;

// Each of these takes its record wholly apart, so it will not compile once a field is added.
// clang-format off
auto fields(const ExtraDescription& record) { const auto& [a, b] = record; return std::tie(a, b); }
auto fields(const ActMessages& record) { const auto& [a, b, c] = record; return std::tie(a, b, c); }
auto fields(const BuyType& record) { const auto& [a, b] = record; return std::tie(a, b.source()); }
auto fields(const ExitRecord& record) {
  const auto& [a, b, c, d, line, e, f, g, h] = record;
  return std::tie(a, b, c, d, e, f, g, h);
}
auto fields(const RoomRecord& record) {
  const auto& [a, b, place, c, d, e, f, g, h, i, j] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j);
}
auto fields(const MobRecord& record) {
  const auto& [a, place, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, programs, x] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x);
}
auto fields(const ObjectRecord& record) {
  const auto& [a, place, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t);
}
auto fields(const ShopRecord& record) {
  const auto& [a, place, b, c, d, e, f, g, h, i, j, k, l] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k, l);
}
auto fields(const TriggerRecord& record) {
  const auto& [a, place, b, c, d, e, f, g, body_line] = record;
  return std::tie(a, b, c, d, e, f, g);
}
auto fields(const QuestRecord& record) {
  const auto& [a, place, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w);
}
auto fields(const ResetCommand& record) { const auto& [a, b, c, d, line] = record; return std::tie(a, b, c, d); }
auto fields(const ZoneRecord& record) {
  const auto& [a, place, b, c, d, e, f, g, h, i, j, k, l, m] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
}
auto fields(const Social& record) {
  const auto& [a, b, c, d, e, f, g, h, i, j, k] = record;
  return std::tie(a, b, c, d, e, f, g, h, i, j, k);
}
auto fields(const CombatMessage& record) { const auto& [a, b, c, d, e] = record; return std::tie(a, b, c, d, e); }
auto fields(const HelpEntry& record) { const auto& [a, b, c, d] = record; return std::tie(a, b, c, d); }
auto fields(const Prose& record) { const auto& [a, b, c, d] = record; return std::tie(a, b, c, d); }
auto fields(const WorldLimits& record) { const auto& [a, b, c, d, e, f] = record; return std::tie(a, b, c, d, e, f); }
auto fields(const settings::TomlValue& record) {
    auto [a, b, line, column, file, c, d, children] = record;
  // A table means the same in any order.
  if (a == settings::TomlValue::Kind::table) std::ranges::sort(children, {}, &settings::TomlValue::key);
  return std::tuple(a, b, c, d, children);
}
/// Less those that are about reading the files, or that default by dialect.
auto fields(const WorldSettings& record) {
  const auto& [file, config, a, read_options, files, diagonals, b, c, d, e, rules, h, months, preset, g, f, silences, origins] = record;
  return std::tie(a, b, c, d, e, rules.keep_dropped, f, g, h);
}
// clang-format on

template <class Value>
bool same(const Value& a, const Value& b) {
  if constexpr (requires { fields(a); }) {
    constexpr std::size_t count = std::tuple_size_v<decltype(fields(a))>;
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return (same(std::get<Index>(fields(a)), std::get<Index>(fields(b))) && ...);
    }(std::make_index_sequence<count>());
  } else if constexpr (requires { a.capacity(); } && !std::is_same_v<Value, std::string>) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), same<typename Value::value_type>);
  } else {
    return a == b;
  }
}

}  // namespace

std::vector<std::string> differences(const Lib& a, const Lib& b) {
  std::vector<std::string> found;
  const auto compare = [&](std::string_view kind, const auto& ours, const auto& theirs) {
    using Records = std::vector<decltype(&*ours.begin())>;
    std::map<Vnum, std::pair<Records, Records>> by_vnum;
    for (const auto& record : ours) by_vnum[record.vnum].first.push_back(&record);
    for (const auto& record : theirs) by_vnum[record.vnum].second.push_back(&record);
    for (const auto& [vnum, both] : by_vnum) {
      if (!std::ranges::equal(both.first, both.second,
                              [](auto* x, auto* y) { return same(*x, *y); })) {
        found.push_back(fmt::format("{} {}", kind, vnum));
      }
    }
  };
  const auto& [files, settings, ruleset, dialect, long_form, zones, rooms, mobs, objects, shops,
               triggers, quests, prose] = a;
  compare("zone", zones, b.zones);
  compare("room", rooms, b.rooms);
  compare("mob", mobs, b.mobs);
  compare("object", objects, b.objects);
  compare("shop", shops, b.shops);
  compare("trigger", triggers, b.triggers);
  compare("quest", quests, b.quests);
  if (!std::ranges::equal(zones, b.zones, {}, &ZoneRecord::vnum, &ZoneRecord::vnum)) {
    found.emplace_back("order of zones");
  }
  if (!same(prose, b.prose)) found.emplace_back("prose");
  if (!same(settings, b.settings)) found.emplace_back("settings");
  return found;
}

}  // namespace mudlark::test
