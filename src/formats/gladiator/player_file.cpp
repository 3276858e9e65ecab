#include "formats/gladiator/player_file.hpp"

#include <cstdint>
#include <fstream>

#include "base/failure.hpp"

namespace mudlark::gladiator {

PlayerFile read_player_file(const std::string& path) {
  // The two sizes are those of a 32-bit and a 64-bit build. These fields lie alike in both.
  constexpr std::streamsize narrow_size = 64;
  constexpr std::streamsize wide_size = 72;
  constexpr std::size_t name_bytes = 16;
  constexpr std::size_t stats_at = 16;
  constexpr std::size_t wins_at = 44;
  constexpr std::size_t losses_at = 48;
  constexpr std::size_t kills_at = 52;
  constexpr std::size_t wounds_at = 56;

  std::array<char, wide_size + 1> bytes{};
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Failure("it cannot be read");
  const std::streamsize size = file.read(bytes.data(), bytes.size()).gcount();
  if (size != narrow_size && size != wide_size)
    throw Failure("a Gladiator Pits player file has 64 or 72 bytes");

  const auto number = [&](std::size_t offset) {
    std::uint32_t value = 0;
    for (std::size_t i = 4; i-- > 0;)
      value = value << 8 | static_cast<unsigned char>(bytes.at(offset + i));
    return static_cast<int>(value);
  };
  const auto stat = [&](std::size_t index) { return number(stats_at + 4 * index); };
  const std::string name(bytes.data(), name_bytes);
  return {.name = name.substr(0, name.find('\0')),
          .stats = {stat(0), stat(1), stat(2), stat(3), stat(4)},
          .wins = number(wins_at),
          .losses = number(losses_at),
          .kills = number(kills_at),
          .wounds = number(wounds_at)};
}

}  // namespace mudlark::gladiator
