#pragma once

#include "dungeon/bot/plan.hpp"

// What the veteran's items and skills are good for, going by the words that describe them.
namespace mudlark::dungeon {

enum class Purpose : std::uint8_t {
  none,
  food,
  light,
  heal,
  blink,
  teleport,
  recall,
  identify,
  end_fear,
  cure_blindness,
  cure_confusion,
  haste,
  heroism,
  shield,
  ward,
  rune,
  slow_foe,
  hurt_foe,
  weapon_accuracy,
  weapon_damage,
  armour,
  improve,  ///< It does lasting good, and is best taken at once.
};

struct Benefit {
  Purpose purpose = Purpose::none;
  int amount = 0;  ///< The health or damage that it averages.
};

Benefit benefit_of(std::string_view effect);
/// That of its first effect.
Benefit benefit_of(const SeenItem& item);

/// One way to get a benefit.
struct Means {
  int amount = 0;
  bool is_free = false;  ///< It is a skill, so it uses up only resources.
  Plan plan;
};

/// The pack and the skills, as they stand.
class Supplies {
 public:
  Supplies(const Observer& seen, const Sheet& sheet);

  /// The least that gives the amount, or else the most there is. Skills come first among equals.
  std::optional<Means> means_to(Purpose purpose, int amount = 0) const;
  /// How many uses are in the pack. Food and light count in thousands of turns.
  int stock_of(Purpose purpose) const;
  /// How many of a thing like this are worth carrying.
  int wanted_of(const SeenItem& item) const;
  /// Whether a thing in the pack is kept for use, and not for sale.
  bool is_kept(std::size_t position) const;
  /// Whether it teaches something that no book before that position of the pack does.
  bool is_new_book(const SeenItem& book, std::size_t before) const;

  const std::vector<SeenItem> pack;
  const Gear gear;

 private:
  bool can_use(const SeenItem& item) const;
  bool can_read() const;

  const Observer& seen_;
  const Sheet& sheet_;
  std::vector<Benefit> benefits_;
};

}  // namespace mudlark::dungeon
