#include "dungeon/persistence/snapshot.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "session/fields.hpp"

namespace mudlark::dungeon {
namespace {

using namespace document;

constexpr int snapshot_version = 1;

/// A monster, with what finds its species in whatever data is loaded.
struct StoredMonster {
  Monster monster;
  std::string species_name;
  int species_level = 0;
};

struct StoredLevel {
  int width = 0;
  int height = 0;
  std::vector<int> squares;
  std::vector<StoredMonster> monsters;
  std::map<Point, FloorItem> floor_items;
  int monsters_bred = 0;
};

struct SnapshotForm {
  static constexpr bool truth_as_number = true;

  static void fields(Is<Point> auto& point, auto&& field) {
    field("x", point.x);
    field("y", point.y);
  }

  static void fields(Is<Roll> auto& roll, auto&& field) {
    field("dice", roll.count);
    field("sides", roll.sides);
    field("", Unstored(roll.bonus));  // No item's dice have one.
  }

  static void fields(Is<boss::Object> auto& item, auto&& field) {
    field("name", item.name);
    field("flags", item.flags);
    field("tval", item.tval);
    field("sub", item.subval);
    field("cost", item.cost);
    field("lb", item.weight);
    field("n", item.number);
    field("level", item.level);
    field("p1", item.p1);
    field("hit", item.to_hit);
    field("dam", item.to_damage);
    field("ac", item.ac);
    field("toac", item.to_ac);
    field("", Inline(item.dice));
    field("glyph", item.glyph);
  }

  static void fields(Is<Item> auto& item, auto&& field) {
    field("", Inline(base_of(item)));
    field("property", item.property);
    field("known", item.identified);
    field("second_hand", item.is_second_hand);
    field("markdown", item.markdown);
  }

  static void fields(Is<FloorItem> auto& floor_item, auto&& field) {
    field("item", floor_item.item);
    field("seen", floor_item.is_seen);
    field("spurned", floor_item.is_ignored);
  }

  static void fields(Is<Message> auto& message, auto&& field) {
    field("text", message.text);
    field("tone", message.tone);
    field("times", message.times);
  }

  static void fields(Is<Monster> auto& monster, auto&& field) {
    field("", Unstored(monster.species));  // StoredMonster names it.
    field("", Inline(monster.at));
    field("hp", monster.health);
    field("most", monster.max_health);
    field("ac", monster.ac);
    field("speed", monster.speed);
    field("sleep", monster.sleep);
    field("confusion", monster.confusion);
    field("ally", monster.is_ally);
    field("quarry", monster.is_city_boss);
    field("seen", monster.is_seen);
    field("sensed", monster.sensed_until);
  }

  static void fields(Is<Hero> auto& hero, auto&& field) {
    field("name", hero.name);
    field("nickname", hero.nickname);
    field("female", hero.female);
    field("quality", hero.quality);
    field("class", hero.character_class);
    field("weight", hero.body_weight);
    field("stats", hero.stats.all);
    field("peak_stats", hero.peak_stats.all);
    field("talents", hero.talents.all);
    field("hit_die", hero.hit_die);
    field("factor", hero.experience_factor);
    field("level", hero.level);
    field("experience", hero.experience);
    field("peak_experience", hero.peak_experience);
    field("experience_part", hero.experience_part);
    field("health", hero.health);
    field("health_part", hero.health_part);
    field("health_rolls", hero.health_rolls);
    field("extra_health", hero.extra_health);
    field("resources", hero.resources);
    field("resources_part", hero.resources_part);
    field("extra_resources", hero.extra_resources);
    field("food", hero.food);
    field("cash", hero.cash);
    field("conditions", hero.conditions.all);
    field("injuries", hero.injuries);
    field("diseases", hero.diseases);
    field("confusing_touch", hero.has_confusing_touch);
    field("searching", hero.is_searching);
    field("skills", hero.skills);
    field("practised", hero.practised);
    field("extra_lessons", hero.extra_skills);
    field("pack", hero.pack);
    field("worn", hero.worn.all);
  }

  static void fields(Is<Sale> auto& sale, auto&& field) {
    field("store", sale.store);
    field("item", sale.item);
  }

  static void fields(Is<Bank> auto& bank, auto&& field) {
    field("savings", bank.savings);
    field("debt", bank.debt);
    field("marks", bank.marks);
  }

  static void fields(Is<Apartment> auto& apartment, auto&& field) {
    field("rent_paid_until", apartment.paid_until);
    field("cupboard", apartment.things);
  }

  static void fields(Is<SavedRun> auto& run, auto&& field) {
    field("player", run.player);
    field("seed", run.seed);
    field("keys", run.keys);
    field("hero", run.hero);
    field("at", run.at);
    field("turn", run.turn);
    field("city", run.city);
    field("depth", run.depth);
    field("deepest", run.deepest);
    field("boss_beaten", run.boss_beaten);
    field("wins", run.wins);
    field("day_won", run.day_won);
    field("known_kinds", run.known_kinds);
    field("kills", run.kills);
    field("owed", run.pending_choices);
    field("stock", run.stock.all);
    field("sold", run.sold);
    field("", Inline(run.bank));
    field("", Inline(run.apartment));
    field("last_speech", run.last_speech);
    field("plain_walls", run.plain_walls);
    field("staff", run.is_staff);
    field("wizardry", run.wizard_uses);
    field("restores", run.restores);
    field("daily", run.daily);
    field("visits", run.visits);
    field("messages", run.messages);
  }

  static void fields(Is<StoredMonster> auto& stored, auto&& field) {
    field("", Inline(stored.monster));
    field("name", stored.species_name);
    field("level", stored.species_level);
  }

  static void fields(Is<StoredLevel> auto& level, auto&& field) {
    field("finds", level.floor_items);
    field("births", level.monsters_bred);
    field("width", level.width);
    field("height", level.height);
    field("squares", level.squares);
    field("monsters", level.monsters);
  }
};

// A square is stored as its three bytes, in one number.
constexpr int marks_shift = 8;
constexpr int detail_shift = 16;

/// Pairs of a count and a square.
std::vector<int> pack_squares(const std::vector<Square>& squares) {
  std::vector<int> runs;
  for (auto start = squares.begin(); start != squares.end();) {
    const auto end =
        std::find_if(start, squares.end(), [&](const Square& square) { return square != *start; });
    const auto& [ground, marks, detail] = *start;  // So that none can be forgotten.
    runs.push_back(static_cast<int>(end - start));
    runs.push_back(static_cast<int>(ground) | marks << marks_shift | detail << detail_shift);
    start = end;
  }
  return runs;
}

void unpack_squares(const std::vector<int>& runs, std::vector<Square>& squares) {
  std::size_t next = 0;
  for (std::size_t i = 0; i + 1 < runs.size(); i += 2) {
    const int packed = runs[i + 1];
    const Square square{.ground = static_cast<Ground>(static_cast<std::uint8_t>(packed)),
                        .marks = static_cast<std::uint8_t>(packed >> marks_shift),
                        .detail = static_cast<std::uint8_t>(packed >> detail_shift)};
    for (int left = runs[i]; left > 0; --left) squares.at(next++) = square;
  }
}

StoredLevel pack_level(const Level& level) {
  // So that none can be forgotten.
  const auto& [squares, monsters, floor_items, monsters_bred] =
      static_cast<const LevelContents&>(level);
  StoredLevel stored{.width = level.width(),
                     .height = level.height(),
                     .squares = pack_squares(squares),
                     .floor_items = floor_items,
                     .monsters_bred = monsters_bred};
  for (const Monster& monster : monsters)
    stored.monsters.push_back({monster, monster.species->name, monster.species->level});
  return stored;
}

Level unpack_level(StoredLevel stored, const Data& data, int city) {
  Level level(std::max(stored.width, Level::min_size), std::max(stored.height, Level::min_size));
  unpack_squares(stored.squares, level.squares);
  level.floor_items = std::move(stored.floor_items);
  level.monsters_bred = stored.monsters_bred;
  for (auto& [monster, species_name, species_level] : stored.monsters) {
    monster.species = data.find_species(species_name, species_level);
    if (!monster.species && monster.is_city_boss) monster.species = &data.boss_of(city);
    if (monster.species) level.monsters.push_back(monster);
  }
  return level;
}

}  // namespace

std::string snapshot_of(const Run& run) {
  return stored_text<SnapshotForm, SavedRun>(snapshot_version, run, pack_level(run.level));
}

Run restore_snapshot(const Data& data, std::string_view text) {
  const object record = read(text, snapshot_version);
  Run run(data, "", 0);
  run.stage = Run::Stage::play;
  decode<SnapshotForm>(record, static_cast<SavedRun&>(run));
  StoredLevel level;
  decode<SnapshotForm>(record, level);
  run.level = unpack_level(std::move(level), data, run.city);
  if (!run.level.is_inside(run.at)) throw Failure("a stored record is damaged");
  return run;
}

std::string with_player(std::string_view snapshot, const std::string& account) {
  document::value run = boost::json::parse(snapshot);
  document::value& hero_name = run.at("hero").at("name");
  if (hero_name == run.at("player")) hero_name = account;
  run.at("player") = account;
  return boost::json::serialize(run);
}

}  // namespace mudlark::dungeon
