#include "dungeon/saving/snapshot.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "dungeon/map/arrival.hpp"
#include "session/fields.hpp"

namespace mudlark::dungeon {
namespace {

using namespace document;

constexpr int version = 1;

struct Form {
  static constexpr bool truth_as_number = true;

  static void fields(Is<Point> auto& point, auto&& field) {
    field("x", point.x);
    field("y", point.y);
  }

  static void fields(Is<Item> auto& item, auto&& field) {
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
    field("dice", item.dice.count);
    field("sides", item.dice.sides);
    field("glyph", item.glyph);
    field("property", item.property);
    field("known", item.identified);
    field("markdown", item.markdown);
  }

  static void fields(Is<Find> auto& find, auto&& field) {
    field("item", find.item);
    field("seen", find.is_seen);
    field("spurned", find.is_spurned);
  }

  static void fields(Is<Message> auto& message, auto&& field) {
    field("text", message.text);
    field("tone", message.tone);
    field("times", message.times);
  }

  static void fields(Is<Monster> auto& monster, auto&& field) {
    field("x", monster.at.x);
    field("y", monster.at.y);
    field("hp", monster.health);
    field("most", monster.most_health);
    field("ac", monster.ac);
    field("speed", monster.speed);
    field("sleep", monster.sleep);
    field("confusion", monster.confusion);
    field("ally", monster.is_ally);
    field("quarry", monster.is_quarry);
    field("seen", monster.is_seen);
    field("sensed", monster.sensed_until);
  }

  static void fields(Is<Hero> auto& hero, auto&& field) {
    field("name", hero.name);
    field("nickname", hero.nickname);
    field("female", hero.female);
    field("quality", hero.quality);
    field("class", hero.profession);
    field("weight", hero.body_weight);
    field("stats", hero.stats.all);
    field("peak_stats", hero.peak_stats.all);
    field("talents", hero.talents.all);
    field("hit_die", hero.hit_die);
    field("factor", hero.factor);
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
    field("extra_lessons", hero.extra_lessons);
    field("pack", hero.pack);
    field("worn", hero.worn.all);
  }

  static void fields(Is<Run> auto& run, auto&& field) {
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
    field("owed", run.owed);
    field("stock", run.stock.all);
    field("savings", run.bank.savings);
    field("debt", run.bank.debt);
    field("marks", run.bank.marks);
    field("rent_paid_until", run.apartment.paid_until);
    field("cupboard", run.apartment.things);
    field("last_speech", run.last_speech);
    field("plain_walls", run.plain_walls);
    field("staff", run.is_staff);
    field("wizardry", run.wizardry);
    field("restores", run.restores);
    field("messages", run.messages);
    field("finds", run.level.finds);
    field("births", run.level.births);
  }
};

/// Pairs of a count and a square, which is its three bytes as one number.
array encode_squares(const std::vector<Square>& squares) {
  array runs;
  for (auto start = squares.begin(); start != squares.end();) {
    const auto end =
        std::find_if(start, squares.end(), [&](const Square& square) { return square != *start; });
    runs.emplace_back(end - start);
    runs.emplace_back(static_cast<int>(start->ground) | start->marks << 8 | start->detail << 16);
    start = end;
  }
  return runs;
}

void decode_squares(const array& runs, std::vector<Square>& squares) {
  std::size_t next = 0;
  for (std::size_t i = 0; i + 1 < runs.size(); i += 2) {
    const std::int64_t packed = runs[i + 1].as_int64();
    const Square square{static_cast<Ground>(packed & 0xFF), static_cast<std::uint8_t>(packed >> 8),
                        static_cast<std::uint8_t>(packed >> 16)};
    for (std::int64_t left = runs[i].as_int64(); left > 0; --left) squares.at(next++) = square;
  }
}

void decode_monsters(const array& list, Run& run) {
  for (const value& stored : list) {
    Monster monster;
    decode<Form>(stored, monster);
    const object& record = stored.as_object();
    monster.species = run.data->find_species(text_at(record, "name"), int_at(record, "level"));
    if (!monster.species && monster.is_quarry) monster.species = &run.data->boss_of(run.city);
    if (monster.species) run.level.monsters.push_back(monster);
  }
}

}  // namespace

std::string snapshot_of(const Run& run) {
  object record = encode<Form>(run);
  record["width"] = run.level.width();
  record["height"] = run.level.height();
  record["squares"] = encode_squares(run.level.squares);
  array& monsters = record["monsters"].emplace_array();
  for (const Monster& monster : run.level.monsters) {
    object& stored = monsters.emplace_back(encode<Form>(monster)).as_object();
    stored["name"] = monster.species->name;
    stored["level"] = monster.species->level;
  }
  return write(std::move(record), version);
}

Run restore_snapshot(const Data& data, std::string_view text) {
  const object record = read(text, version);
  Run run(data, "", 0);
  run.stage = Run::Stage::play;
  run.level = Level(std::max(int_at(record, "width"), 3), std::max(int_at(record, "height"), 3));
  decode<Form>(record, run);
  decode_squares(list_at(record, "squares"), run.level.squares);
  decode_monsters(list_at(record, "monsters"), run);
  if (!run.level.is_inside(run.at)) throw Failure("a stored record is damaged");
  return run;
}

}  // namespace mudlark::dungeon
