#include "formats/circle/reading/circle220.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include <fmt/core.h>

#include "formats/circle/codes.hpp"

namespace mudlark::circle::circle220 {
namespace {

constexpr bool has_bit(std::uint64_t bits, int bit) { return (bits >> bit & 1U) != 0; }

std::uint64_t read_bits_up_to(Scanner& in, FlagWords words, int last, std::string_view what) {
  return read_bits(in, words, (2U << last) - 1, what);
}

template <class Enum>
Flags<Enum> translated(std::uint64_t bits, std::initializer_list<std::pair<int, Enum>> meanings) {
  Flags<Enum> flags;
  for (const auto& [bit, flag] : meanings) flags.set(flag, has_bit(bits, bit));
  return flags;
}

void report_lost(Scanner& in, FlagWords words, std::string_view flag) {
  in.diagnostics().tally(codes::fork_extension, words.fields.location(words.first),
                         fmt::format("CircleMUD 2.20's {} flag is ignored", flag));
}

}  // namespace

Flags<RoomFlag> read_room_flags(Scanner& in, FlagWords words) {
  using enum RoomFlag;
  // clang-format off
  return translated<RoomFlag>(read_bits_up_to(in, words, 11, "room"), {
    {0, dark}, {1, death}, {2, no_mob}, {3, indoors}, {7, no_magic}, {8, tunnel}, {9, private_room},
    {10, god_room}});
  // clang-format on
}

Flags<MobFlag> read_mob_flags(Scanner& in, FlagWords words) {
  using enum MobFlag;
  const std::uint64_t bits = read_bits_up_to(in, words, 12, "mob");
  if (has_bit(bits, 4)) report_lost(in, words, "nice-thief");
  // clang-format off
  auto flags = translated<MobFlag>(bits, {
    {0, special}, {1, sentinel}, {2, scavenger}, {6, stay_zone}, {7, wimpy}, {11, memory},
    {12, helper}});
  // clang-format on
  // The alignments only narrow the aggressive flag. Later, each came to act by itself.
  if (has_bit(bits, 5)) {
    const auto victims =
        translated<MobFlag>(bits, {{8, attacks_evil}, {9, attacks_good}, {10, attacks_neutral}});
    flags |= victims.empty() ? Flags{aggressive} : victims;
  }
  return flags;
}

Flags<AffectFlag> read_affects(Scanner& in, FlagWords words) {
  using enum AffectFlag;
  // clang-format off
  return translated<AffectFlag>(read_bits_up_to(in, words, 24, "affect"), {
    {0, blind}, {1, invisible}, {2, detect_alignment}, {3, detect_invisible}, {4, detect_magic},
    {5, sense_life}, {7, sanctuary}, {8, group}, {9, curse}, {11, poison}, {12, protect_evil},
    {16, sleep}, {18, sneak}, {19, hide}, {21, charm}, {24, infravision}});
  // clang-format on
}

Flags<ItemFlag> read_item_flags(Scanner& in, FlagWords words) {
  using enum ItemFlag;
  const std::uint64_t bits = read_bits_up_to(in, words, 14, "object");
  if (has_bit(bits, 4)) report_lost(in, words, "evil");
  // clang-format off
  return translated<ItemFlag>(bits, {
    {0, glow}, {1, hum}, {5, invisible}, {6, magic}, {7, no_drop}, {8, bless}, {9, anti_good},
    {10, anti_evil}, {11, anti_neutral}, {12, no_rent}, {13, no_donate}, {14, no_invisible}});
  // clang-format on
}

Flags<WearFlag> read_wear_flags(Scanner& in, FlagWords words) {
  constexpr int thrown = 15;
  return Flags<WearFlag>::from_bits(read_bits_up_to(in, words, thrown, "wear") & ~(1U << thrown));
}

void read_detailed_mob(Scanner& in, MobRecord& mob) {
  // The bounds are those of a simple mob.
  const auto bounded = [](int number) { return std::clamp(number, -10'000, 10'000); };
  const Fields abilities = in.fields("strength intelligence wisdom dexterity constitution");
  std::size_t index = 0;
  for (const Stat stat :
       {Stat::strength, Stat::intelligence, Stat::wisdom, Stat::dexterity, Stat::constitution}) {
    mob.abilities.at(ordinal(stat) - 1) = std::clamp(abilities.number(index++), 3, 25);
  }

  const Fields points = in.fields("least-health most-health armour mana moves gold experience");
  const int min = std::max(points.number(0), 1);
  mob.health = {1, std::max(points.number(1), min) - min + 1, min - 1};
  mob.armour = bounded(points.number(2));
  mob.gold = points.number(5);
  mob.experience = points.number(6);

  const Fields stance = in.fields("position default-position sex class level age weight height");
  read_positions(in, stance, *stock_ruleset(), mob);
  mob.level = bounded(std::max(stance.number(4), 0));
  mob.thac0 = 20 - std::max(1, mob.level - 3);
  mob.damage = {1, 6, 0};

  in.fields("drunk full thirsty").number(2);
  in.fields("paralysis rod petrify breath spell").number(4);
}

Attack attack_numbered(int number) {
  using enum Attack;
  // 12 pierces, but is no good for a backstab.
  constexpr std::array all{whip,  whip,  whip,  slash, crush,  crush, crush,
                           pound, blast, blast, blast, pierce, stab};
  return number >= 0 && number < std::ssize(all) ? all.at(static_cast<std::size_t>(number)) : hit;
}

std::optional<int> spell_numbered(int number) {
  constexpr int animate_dead = 45;
  constexpr int fire_breath = 202;
  // 2.20's own numbers.
  constexpr int last_unchanged = 44;
  constexpr int old_identify = 53;
  constexpr int old_animate_dead = 54;
  constexpr int first_old_breath = 56;
  constexpr int last_old_breath = 60;
  if (number <= last_unchanged) return number;
  if (number == old_identify) return identify_spell;
  if (number == old_animate_dead) return animate_dead;
  if (number >= first_old_breath && number <= last_old_breath)
    return fire_breath + number - first_old_breath;
  return std::nullopt;
}

}  // namespace mudlark::circle::circle220
