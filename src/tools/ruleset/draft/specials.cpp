#include <algorithm>
#include <climits>

#include "base/strings.hpp"
#include "tools/ruleset/draft/drafter.hpp"

// Drafts the bindings of special procedures.
namespace mudlark::tools::draft {
namespace {

struct StockSpecial {
  std::string_view procedure;
  std::string_view owners;
  std::string_view kind;
  std::string_view setting;
};

// clang-format off
constexpr auto stock_specials = std::to_array<StockSpecial>({
  {"cityguard", "mobs", "city-guard"}, {"cryogenicist", "mobs", "inn", "once = true"},
  {"fido", "mobs", "corpse-eater"}, {"guild", "mobs", "guild"}, {"janitor", "mobs", "janitor"},
  {"magic_user", "mobs", "caster"}, {"postmaster", "mobs", "post"}, {"receptionist", "mobs", "inn"},
  {"snake", "mobs", "snake"}, {"thief", "mobs", "thief"}, {"bank", "mobs", "bank"},
  {"bank", "objects", "bank"}, {"bank", "rooms", "bank"}, {"dump", "rooms", "dump"}});
// clang-format on

std::string_view owners_of(std::string_view macro) {
  if (macro == "ASSIGNMOB") return "mobs";
  if (macro == "ASSIGNOBJ") return "objects";
  return macro == "ASSIGNROOM" ? "rooms" : "";
}

}  // namespace

void Drafter::draft_specials() {
  const auto copy_from_preset = [&](std::string_view what) {
    return fmt::format("copy {} from Mudlark's realm/presets/{}.toml", what,
                       circle::dialect_names.at(ordinal(stock_.dialect)));
  };
  for (const c::Call& call :
       source_.calls([](std::string_view name) { return name == "assign_kings_castle"; }))
    leave(call.name, copy_from_preset("the behaviours of the king's castle"));
  const std::vector<c::Call> calls =
      source_.calls([](std::string_view name) { return !owners_of(name).empty(); });
  // A vnum has the last procedure that it is given.
  std::map<std::pair<std::string_view, std::int64_t>, const c::Call*> latest;
  for (const c::Call& call : calls) {
    const auto vnum =
        call.arguments.size() == 2 ? number(call.arguments[0], 0, INT_MAX - 1) : std::nullopt;
    if (vnum) latest[{owners_of(call.name.text), *vnum}] = &call;
    if (!vnum) leave(call.name, "bind this procedure: its vnum could not be read");
  }
  std::map<std::pair<std::string_view, std::string_view>, std::vector<std::int64_t>> bound;
  for (const auto& [key, call] : latest)
    bound[{key.first, c::first_word(call->arguments[1])}].push_back(key.second);

  for (const auto& [key, vnums] : bound) {
    const auto [owners, procedure] = key;
    const auto* stock = std::ranges::find(stock_specials, key, [](const StockSpecial& one) {
      return std::pair(one.owners, one.procedure);
    });
    if (stock != stock_specials.end()) {
      line("\n[[behaviour]]\nkind = \"{}\"", stock->kind);
      list(owners, vnums);
      if (!stock->setting.empty()) line("{}", stock->setting);
    } else if (owners == "rooms" && procedure == "pet_shops") {
      for (const std::int64_t room : vnums)
        line("\n[[behaviour]]\nkind = \"pet-shop\"\nrooms = [{}]\nstock_room = {}", room, room + 1);
    } else if (owners == "mobs" && procedure == "guild_guard") {
      draft_guild_guards(vnums);
    } else if (owners == "objects" && procedure == "gen_board") {
      draft_boards(vnums);
    } else if (procedure == "mayor") {
      leave(latest[{owners, vnums[0]}]->name, copy_from_preset("the mayor's patrols"));
    } else if (procedure != "questmaster" && procedure != "shop_keeper") {  // Records name these.
      leave(latest[{owners, vnums[0]}]->name,
            fmt::format("write the procedure `{}` in Lua, for {} {}", procedure, owners,
                        fmt::join(vnums, ", ")));
    }
  }
}

void Drafter::draft_guild_guards(const std::vector<std::int64_t>& mobs) {
  std::map<std::pair<std::int64_t, std::string>, std::vector<std::string>> ways;
  for (const c::Tokens entry : c::items(source_.initialiser("guild_info"))) {
    const std::vector<c::Tokens> row = c::items(entry);
    const std::string_view way = c::first_word(entry_at(row, 2));
    const std::string direction = id_from(way.substr(way.find('_') + 1));
    const auto room = number(entry_at(row, 1), 0, INT_MAX);
    if (!room || !directions_.contains(direction)) continue;
    std::vector<std::string>& let_by = ways[{*room, direction}];
    const auto wanted = source_.value(row[0]);
    for (const ClassOrRace& one : classes_) {
      if (one.member.number == wanted) let_by.push_back(fmt::format("\"{}\"", one.id));
    }
  }
  for (const auto& [way, let_by] : ways) {
    line("\n[[behaviour]]\nkind = \"guard-exit\"");
    list("mobs", mobs);
    line("room = {}\ndirection = \"{}\"\nclasses = [{}]", way.first, way.second,
         join(let_by, ", "));
  }
}

void Drafter::draft_boards(const std::vector<std::int64_t>& objects) {
  std::map<std::int64_t, std::vector<c::Tokens>> rows;
  for (const c::Tokens entry : c::items(source_.initialiser("board_info"))) {
    const std::vector<c::Tokens> row = c::items(entry);
    if (const auto vnum = source_.value(entry_at(row, 0))) rows[*vnum] = row;
  }
  for (const std::int64_t vnum : objects) {
    line("\n[[behaviour]]\nkind = \"board\"\nobjects = [{}]", vnum);
    // A board whose levels are not known is kept for staff.
    for (std::int64_t column = 1;
         const std::string_view key : {"read_level", "write_level", "remove_level"})
      line("{} = {}", key, number(entry_at(rows[vnum], column++), 0, top_).value_or(mortal_ + 1));
  }
}

}  // namespace mudlark::tools::draft
