#include <fmt/core.h>

#include "formats/players/readers.hpp"

// Both servers list their houses in the same struct, and keep each one's contents as they keep
// belongings, but with no header.
namespace mudlark::players {
namespace {

constexpr const char* list_file = "etc/hcontrol";
constexpr ByWordSize house_record_size{.narrow = 100, .wide = 192};
constexpr int max_guests = 10;

namespace at {
constexpr ByWordSize mode{.narrow = 12, .wide = 16};
constexpr ByWordSize owner{.narrow = 16, .wide = 24};
constexpr ByWordSize guest_count{.narrow = 20, .wide = 32};
constexpr ByWordSize guests{.narrow = 24, .wide = 40};
constexpr ByWordSize paid{.narrow = 64, .wide = 120};
}  // namespace at

std::optional<House> read_house(const BinaryRecord& record) {
  const int guests = record.from(at::guest_count).int32();
  House house{.room = static_cast<std::uint16_t>(record.int16()),
              .owner = record.from(at::owner).word(),
              .built = from_seconds(record.from(8).word()),
              .paid = from_seconds(record.from(at::paid).word())};
  if (record.from(at::mode).int32() != 0 || house.owner <= 0 || guests < 0 || guests > max_guests)
    return std::nullopt;
  for (int i = 0; i < guests; ++i)
    house.guests.push_back(record.from(at::guests).word(static_cast<std::size_t>(i)));
  return house;
}

/// Empty, unless every record makes sense at this width.
std::vector<House> read_list(std::string_view bytes, WordSize width) {
  std::vector<House> houses;
  for (const std::size_t size = house_record_size.in(width); !bytes.empty();
       bytes.remove_prefix(size)) {
    const auto house = bytes.size() < size ? std::nullopt : read_house({bytes, width});
    if (!house) return {};
    houses.push_back(*house);
  }
  return houses;
}

void read_contents(LibFolder& folder, circle::Dialect server, WordSize width, House& house) {
  const std::string file = fmt::format("house/{}.house", house.room);
  if (!folder.has(file)) return;
  if (server == circle::Dialect::tba) {
    TextLines in = folder.lines(file);
    house.contents = read_tba_items(in, house.unread);
  } else {
    house.contents = read_circle_items(file, folder.bytes(file), 0, width);
  }
  for (Item& item : house.contents) item.place = 0;
}

}  // namespace

void read_houses(LibFolder& folder, PlayerData& all) {
  if (!folder.has(list_file)) return;
  const std::string bytes = folder.bytes(list_file);
  for (const WordSize width : widths) {
    std::vector<House> houses = read_list(bytes, width);
    for (House& house : houses) {
      attempt(all, fmt::format("house {}", house.room), [&] {
        read_contents(folder, all.server, width, house);
        all.houses.push_back(house);
      });
    }
    if (!houses.empty()) return;
  }
  all.notes.push_back(fmt::format("{}: houses, since it is not laid out as stock", list_file));
}

}  // namespace mudlark::players
