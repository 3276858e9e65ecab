#pragma once

#include "formats/players/player_data.hpp"
#include "support/paths.hpp"

// Player files of our own making, laid out as the old servers' are. The offsets are written out
// here in full, so that they check the reader's.
namespace mudlark::test {

/// The DES hash of "thistle", as tbaMUD keeps it for a name that starts with "Wr".
inline constexpr std::string_view wren_hash = "WrG9jpIDWyeHM";
/// That of "hedgerow", and so of anything that starts with it, for "Os".
inline constexpr std::string_view osric_hash = "OsEt3gVxe/ky2";

/// A struct as an x86 machine lays it out. What is not set is zero.
class CStruct {
 public:
  CStruct(bool is_wide, std::size_t narrow_size, std::size_t wide_size)
      : wide(is_wide), bytes(is_wide ? wide_size : narrow_size, '\0') {}

  /// A `size` of 0 is that of a `long`.
  CStruct& number(std::size_t narrow_at, std::size_t wide_at, std::size_t size, std::int64_t value);
  CStruct& text(std::size_t narrow_at, std::size_t wide_at, std::string_view value);

  bool wide;
  std::string bytes;
};

/// A level 5 thief, whose password is "thistle".
CStruct circle_character(bool wide, std::string_view name, int id);
CStruct circle_item(bool wide, int vnum, int place);
std::string circle_rent_header(int code = 2, int daily_cost = 0);
/// Of three guests, the last has been struck off. It was built on 9 September 2001.
std::string house_record(bool wide, int room, int owner);
/// Each post is a heading and a text.
std::string board_file(bool wide, const std::vector<std::pair<std::string, std::string>>& posts);

/// A tbaMUD `lib` folder.
class TbaLib : public TempFolder {
 public:
  /// Adds a level 5 cleric, with the next id. Later tags win, so `more` can change anything.
  void add(const std::string& name, std::string_view more = "", std::string_view items = "");

 private:
  std::string index_;
  int last_id_ = 0;
};

players::PlayerData read_players(const std::string& lib, const std::string& encoding = "UTF-8");

}  // namespace mudlark::test
