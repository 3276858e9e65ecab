#include "support/old_games.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::test {

CStruct& CStruct::number(std::size_t narrow_at, std::size_t wide_at, std::size_t size,
                         std::int64_t value) {
  if (size == 0) size = wide ? 8 : 4;
  for (std::size_t i = 0; i < size; ++i)
    bytes.at((wide ? wide_at : narrow_at) + i) = static_cast<char>(value >> (8 * i));
  return *this;
}

CStruct& CStruct::text(std::size_t narrow_at, std::size_t wide_at, std::string_view value) {
  bytes.replace(wide ? wide_at : narrow_at, value.size(), value);
  return *this;
}

CStruct circle_character(bool wide, std::string_view name, int id) {
  return CStruct(wide, 1288, 1608)
      .text(0, 0, name)
      .number(343, 343, 1, 2)
      .number(344, 344, 1, 5)
      .number(348, 352, 0, 1'000'000'000)
      .text(358, 366, wren_hash.substr(0, 10))
      .number(376, 392, 0, id)
      .number(616, 648, 2, -1)
      .number(712, 772, 2, 30)
      .number(714, 774, 2, 40)
      .number(1252, 1568, 0, 1'100'000'000);  // 9 November 2004.
}

CStruct circle_item(bool wide, int vnum, int place) {
  return CStruct(wide, 48, 56).number(0, 0, 2, vnum).number(2, 2, 2, place).number(24, 24, 4, 1);
}

std::string circle_rent_header(int code, int daily_cost) {
  return CStruct(false, 56, 56).number(4, 4, 4, code).number(8, 8, 4, daily_cost).bytes;
}

std::string house_record(bool wide, int room, int owner) {
  return CStruct(wide, 100, 192)
      .number(0, 0, 2, room)
      .number(8, 8, 0, 1'000'000'000)
      .number(16, 24, 0, owner)
      .number(20, 32, 4, 2)
      .number(24, 40, 0, 99)
      .number(28, 48, 0, 2)
      .number(32, 56, 0, 3)
      .number(64, 120, 0, 1'100'000'000)
      .bytes;
}

std::string board_file(bool wide, const std::vector<std::pair<std::string, std::string>>& posts) {
  std::string bytes = CStruct(wide, 4, 4).number(0, 0, 4, std::ssize(posts)).bytes;
  for (const auto& [heading, text] : posts) {
    bytes += CStruct(wide, 20, 32)
                 .number(8, 16, 4, 9)
                 .number(12, 20, 4, std::ssize(heading) + 1)
                 .number(16, 24, 4, std::ssize(text) + 1)
                 .bytes;
    bytes.append(heading).append(1, '\0').append(text).append(1, '\0');
  }
  return bytes;
}

void TbaLib::add(const std::string& name, std::string_view more, std::string_view items) {
  std::string group = "U-Z";
  for (const char* other : {"P-T", "K-O", "F-J", "A-E"}) {
    if (name[0] <= other[2]) group = other;
  }
  index_ += fmt::format("{} {} 5 0 1100000000\n", ++last_id_, lowered(name));
  write("plrfiles/index", index_ + "~\n");
  write(fmt::format("plrfiles/{}/{}.plr", group, lowered(name)),
        fmt::format("Name: {}\nPass: {}\nSex : 2\nClas: 1\nLevl: 5\nId  : {}\nBrth: 1000000000\n"
                    "Last: 1100000000\nPref: efg 0 0 0\nHit : 30/40\nMana: 90/110\nMove: 80/85\n"
                    "Str : 16/0\nInt : 11\nWis : 17\nDex : 12\nCon : 13\nCha : 9\nAc  : 100\n{}",
                    name, name == "Osric" ? osric_hash : wren_hash, last_id_, more));
  if (!items.empty()) {
    write(fmt::format("plrobjs/{}/{}.objs", group, lowered(name)),
          fmt::format("2 1100000000 0 0 0 0\r\n{}$~\n", items));
  }
}

players::PlayerData read_players(const std::string& lib, const std::string& encoding) {
  return players::read_player_data(lib, encoding, [](std::size_t, std::size_t) {});
}

}  // namespace mudlark::test
