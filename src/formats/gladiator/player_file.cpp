#include "formats/gladiator/player_file.hpp"

#include <cstdint>
#include <fstream>

#include "base/failure.hpp"

namespace mudlark::gladiator {

PlayerFile read_player_file(const std::string& path) {
  std::array<char, 73> bytes{};
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Failure("it cannot be read");
  const std::streamsize size = file.read(bytes.data(), bytes.size()).gcount();
  if (size != 64 && size != 72) throw Failure("a Gladiator Pits player file has 64 or 72 bytes");

  const auto number = [&](std::size_t offset) {
    std::uint32_t value = 0;
    for (std::size_t i = 4; i-- > 0;)
      value = value << 8 | static_cast<unsigned char>(bytes.at(offset + i));
    return static_cast<int>(value);
  };
  const std::string name(bytes.data(), 16);
  return {name.substr(0, name.find('\0')),
          {number(16), number(20), number(24), number(28), number(32)},
          number(44),
          number(48),
          number(52),
          number(56)};
}

}  // namespace mudlark::gladiator
