#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

// The GMCP messages about vitals, status, room and talk, which have the same shape in every game.
namespace mudlark {

class Client;
class Session;

struct Gauge {
  int current = 0;
  int max = 0;
};

struct Vitals {
  Gauge health;
  Gauge mana;
  Gauge moves;
  std::int64_t progress_percent = 0;  ///< Towards the next level.
  std::int64_t enemy_percent = 0;     ///< Of their health.
};

struct CharacterStatus {
  std::string_view name;
  int level = 0;
  std::string_view character_class;
  std::int64_t experience = 0;
  std::int64_t money = 0;
  int alignment = 0;
  std::string_view position = "standing";
  std::string_view enemy;
  std::string_view race;  ///< Empty in a game that has none.
};

struct RoomInfo {
  // Mappers know a room by its number alone, so the other games number theirs far above any vnum.
  static constexpr int first_of_arena = 2'000'000'000;
  static constexpr int first_of_dungeon = 2'000'001'000;

  std::int64_t number = 0;
  std::string_view name;
  std::string_view area;
  std::string_view terrain = "city";
  std::vector<std::pair<std::string_view, std::int64_t>> exits;  ///< Such as "ne", and where to.
  std::vector<std::string_view> details;
};

// For `Mode::report`.
void report_vitals(Client& client, const Vitals& vitals);
void report_status(Client& client, const CharacterStatus& status);
void report_room_info(Client& client, const RoomInfo& room);

/// The words that a client may offer to complete.
void report_commands(Session& session, std::span<const std::string_view> names);
/// A line that has just been shown, for a window of its own and for any complaint.
void report_talk(Session& session, std::string_view channel, std::string_view talker,
                 std::string_view line);

}  // namespace mudlark
