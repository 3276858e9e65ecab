#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/players/readers.hpp"

// CircleMUD 3.1 writes its structs to disk as they lie in memory.
namespace mudlark::players {
namespace {

constexpr const char* players_file = "etc/players";

constexpr ByWordSize record_size{.narrow = 1288, .wide = 1608};
constexpr ByWordSize affect_size{.narrow = 16, .wide = 24};
constexpr ByWordSize item_size{.narrow = 48, .wide = 56};
constexpr std::size_t rent_header_size = 56;

constexpr int max_skill = 200;
constexpr int affect_slots = 32;

// The sizes of a record's texts.
constexpr std::size_t name_bytes = 21;
constexpr std::size_t description_bytes = 240;
constexpr std::size_t title_bytes = 81;
constexpr std::size_t password_bytes = 11;
constexpr std::size_t host_bytes = 31;

/// Where each run of fields starts in a character's record.
namespace at {
constexpr std::size_t description = 21;
constexpr std::size_t title = 261;
constexpr std::size_t sex = 342;
constexpr std::size_t character_class = 343;
constexpr std::size_t level = 344;
constexpr ByWordSize born{.narrow = 348, .wide = 352};
constexpr ByWordSize played{.narrow = 352, .wide = 360};
constexpr ByWordSize alignment{.narrow = 372, .wide = 384};
constexpr ByWordSize id{.narrow = 376, .wide = 392};
constexpr ByWordSize saves{.narrow = 388, .wide = 416};
constexpr ByWordSize skills{.narrow = 400, .wide = 432};
constexpr ByWordSize wimpy{.narrow = 608, .wide = 640};
constexpr ByWordSize preferences{.narrow = 620, .wide = 656};
constexpr ByWordSize conditions{.narrow = 625, .wide = 665};
constexpr ByWordSize abilities{.narrow = 700, .wide = 760};
constexpr ByWordSize affects{.narrow = 740, .wide = 800};
constexpr ByWordSize last_saved{.narrow = 1252, .wide = 1568};
constexpr ByWordSize host{.narrow = 1256, .wide = 1576};
constexpr ByWordSize applies{.narrow = 36, .wide = 40};  ///< In an item.
}  // namespace at

std::string_view name_in(const BinaryRecord& record) { return record.text(0, name_bytes); }
Bits flags_in(const BinaryRecord& record) { return record.from(at::id).bits(1); }

bool is_plausible(const BinaryRecord& record) {
  const auto is_date = [&](ByWordSize offset) {
    const std::int64_t seconds = record.from(offset).word();
    return seconds > 600'000'000 && seconds < 5'000'000'000;  // From 1989 to 2128.
  };
  return is_name(name_in(record)) && record.int8(at::level) >= 0 && is_date(at::born) &&
         is_date(at::last_saved);
}

std::vector<BinaryRecord> records_of(std::string_view bytes, WordSize width) {
  std::vector<BinaryRecord> records;
  for (const std::size_t size = record_size.in(width); bytes.size() >= size;
       bytes.remove_prefix(size))
    records.emplace_back(bytes.substr(0, size), width);
  return records;
}

/// Nothing declares it. With a fork's longer records, only the first would make sense.
WordSize width_of(std::string_view bytes) {
  for (const WordSize width : widths) {
    const auto records = records_of(bytes, width);
    if (2 * std::ranges::count_if(records, is_plausible) > std::ssize(records)) return width;
  }
  throw Failure(fmt::format(
      "{} is not laid out as CircleMUD 3.1 writes it on x86, in records of {} or {} bytes; it may "
      "be from another version, a fork or another kind of machine",
      players_file, record_size.narrow, record_size.wide));
}

void read_body(const BinaryRecord& record, Character& who) {
  const BinaryRecord body = record.from(at::abilities);
  std::size_t offset = 0;
  for (int* score : {&who.strength, &who.percentile, &who.intelligence, &who.wisdom, &who.dexterity,
                     &who.constitution, &who.charisma})
    *score = body.int8(offset++);
  // The server itself goes by these, whatever was stored.
  who.mana = {body.int16(8), std::max(body.int16(10), 100)};
  who.armour = 100;
  who.health = {body.int16(12), body.int16(14)};
  who.moves = {body.int16(16), body.int16(18)};
  who.gold = body.int32(24);
  who.bank = body.int32(28);
  who.experience = body.int32(32);
  for (std::size_t i = 0; i < who.saves.size(); ++i)
    who.saves.at(i) = record.from(at::saves).int16(2 * i);

  const BinaryRecord conditions = record.from(at::conditions);
  who.drunkenness = conditions.int8(0);
  who.fullness = conditions.int8(1);
  who.thirst = conditions.int8(2);
  who.practices = conditions.int32(11);
}

void read_magic(const BinaryRecord& record, Character& who) {
  for (int skill = 1; skill <= max_skill; ++skill) {
    const int percent = record.from(at::skills).int8(static_cast<std::size_t>(skill));
    if (percent != 0) who.skills[skill] = percent;
  }
  who.affected = record.from(at::id).bits(2) << 1;
  BinaryRecord entry = record.from(at::affects);
  for (int i = 0; i < affect_slots; ++i, entry = entry.from(affect_size)) {
    if (entry.int16() == 0) continue;
    who.affects.push_back({entry.int16(),
                           entry.int16(2),
                           {entry.uint8(5), entry.int8(4)},
                           entry.from(8).bits() << 1});
  }
}

Character read_character(LibFolder& folder, const BinaryRecord& record) {
  const std::string where = fmt::format("{} ({})", players_file, name_in(record));
  const auto text = [&](std::string_view bytes) { return folder.decode(where, bytes); };
  Character who{.id = record.from(at::id).word(), .name = std::string(name_in(record))};
  who.description = text(record.text(at::description, description_bytes));
  who.title = text(record.text(at::title, title_bytes));
  who.sex = record.int8(at::sex);
  who.character_class = record.int8(at::character_class);
  who.level = record.int8(at::level);
  who.born = from_seconds(record.from(at::born).word());
  who.last_saved = from_seconds(record.from(at::last_saved).word());
  who.host = text(record.from(at::host).text(0, host_bytes));
  who.alignment = record.from(at::alignment).int32();
  who.flags = flags_in(record);
  who.preferences = record.from(at::preferences).bits();

  const BinaryRecord played = record.from(at::played);
  who.played = std::chrono::seconds(played.int32());
  who.weight = played.uint8(4);
  who.height = played.uint8(5);
  who.password = played.text(6, password_bytes);

  const BinaryRecord wimpy = record.from(at::wimpy);
  who.wimpy = wimpy.int32();
  who.invisibility = wimpy.int16(6);
  who.load_room = wimpy.int16(8);

  read_body(record, who);
  read_magic(record, who);
  return who;
}

Item read_item(const BinaryRecord& record) {
  Item item{.vnum = record.int16(), .place = record.int16(2)};
  item.values = {{record.int32(4), record.int32(8), record.int32(12), record.int32(16)}};
  item.flags = record.bits32(20);
  item.weight = record.int32(24);
  item.timer = record.int32(28);
  item.affects = record.from(32).bits() << 1;
  BinaryRecord pair = record.from(at::applies);
  for (int i = 0; i < Item::max_applies; ++i, pair = pair.from(2))
    item.applies[i] = {pair.uint8(0), pair.int8(1)};
  return item;
}

void read_belongings(const LibFolder& folder, WordSize width, Character& owner) {
  const std::string file = file_of(owner.name, "plrobjs", "objs");
  if (folder.is_empty(file)) owner.unread.insert(empty_belongings_file);
  if (!folder.has(file)) return;
  const std::string bytes = folder.bytes(file);
  owner.belongings = read_circle_items(file, bytes, rent_header_size, width);
  const BinaryRecord header(bytes, width);
  owner.rent_per_day = rent_owed(header.int32(4), header.int32(8));
}

void read_aliases(LibFolder& folder, Character& owner) {
  const std::string file = file_of(owner.name, "plralias", "alias");
  if (!folder.has(file)) return;
  for (TextLines in = folder.lines(file); in.has_more();) {
    const auto skip_number = [&in] {
      std::string_view line = in.take();
      in.number(line);
    };
    skip_number();
    const std::string_view word = trim(in.take());
    skip_number();
    owner.aliases.emplace_back(word, trim(in.take()));
    skip_number();
  }
}

/// A server that does not store places leaves whatever was in memory where they would be.
void resolve_places(PlayerData& all) {
  const bool stored = std::ranges::all_of(
      all.characters, [](const Character& one) { return places_make_sense(one.belongings); });
  for (Character& one : all.characters) {
    for (Item& item : one.belongings) item.place = stored ? item.place : 0;
    one.belongings = nested(std::move(one.belongings));
  }
  if (!stored) {
    all.notes.emplace_back(
        "where things were worn or packed, which this server did not store: all arrive loose");
  }
}

}  // namespace

std::vector<Item> read_circle_items(const std::string& file, std::string_view bytes,
                                    std::size_t header, WordSize width) {
  const std::size_t size = item_size.in(width);
  if (bytes.size() < header || (bytes.size() - header) % size != 0) {
    throw Failure(fmt::format("{}: it is not {}whole items of {} bytes", file,
                              header > 0 ? "a header and " : "", size));
  }
  std::vector<Item> items;
  for (std::size_t offset = header; offset < bytes.size(); offset += size)
    items.push_back(read_item({bytes.substr(offset), width}));
  return items;
}

void read_circle_players(LibFolder& folder, PlayerData& all, const Progress& progress) {
  const std::string bytes = folder.bytes(players_file);
  const WordSize width = width_of(bytes);
  all.server = circle::Dialect::circle;
  all.kind = fmt::format("{}-bit CircleMUD 3.1", 8 * ordinal(width));

  const std::vector<BinaryRecord> records = records_of(bytes, width);
  for (std::size_t i = 0; i < records.size(); ++i) {
    const BinaryRecord& record = records[i];
    const std::string name(name_in(record));
    // Unsigned, since a fork may have more than 127 levels.
    if (is_name(name)) all.highest_level = std::max(all.highest_level, record.uint8(at::level));
    attempt(all, is_name(name) ? name : "a character", [&] {
      if (!is_plausible(record))
        throw Failure(fmt::format("{}: record {} is damaged", players_file, i + 1));
      if (flags_in(record)[Character::deleted_flag]) return all.deleted.push_back(name);
      Character who = read_character(folder, record);
      read_belongings(folder, width, who);
      read_aliases(folder, who);
      all.characters.push_back(std::move(who));
    });
    progress(i + 1, records.size());
  }
  if (bytes.size() % record_size.in(width) != 0)
    all.faults.push_back(fmt::format("{}: its last record is cut off", players_file));
  resolve_places(all);
  attempt(all, "the mail", [&] { all.mail = read_circle_mail(folder, width); });
}

}  // namespace mudlark::players
