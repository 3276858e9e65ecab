#include "arena/rules/npcs.hpp"

#include <algorithm>

#include "base/failure.hpp"

namespace mudlark::arena {
namespace {

using enum Gender;
using enum Stance;

constexpr Equipment equipped(std::string_view weapon, std::string_view off_hand,
                             std::string_view armour, int temper = 0) {
  return {gear_named(weapon), gear_named(off_hand), gear_named(armour), temper};
}

constexpr Gear beak{
    .name = "beak", .use = Gear::Use::weapon, .damage = 2, .attack = 2, .delay = -6};
constexpr Gear horns{.name = "horns", .use = Gear::Use::weapon, .damage = 8, .delay = 2, .soak = 1};
constexpr Gear teeth{
    .name = "teeth", .use = Gear::Use::weapon, .damage = 10, .attack = 1, .delay = -2};
constexpr Gear tusks{
    .name = "tusks", .use = Gear::Use::weapon, .damage = 14, .delay = 1, .soak = 2};
constexpr Gear claws{
    .name = "claws", .use = Gear::Use::weapon, .damage = 16, .attack = 1, .soak = 2};
constexpr Gear hide{.name = "hide", .use = Gear::Use::armour, .soak = 3};

constexpr auto beast_table = std::to_array<Npc>({
    {.keyword = "goose",
     .name = "the goose",
     .gender = beast,
     .build = {{2, 6, 2, 2, 6}},
     .equipment = {.weapon = &beak},
     .stance = savage,
     .stance_change_seconds = 0,
     .prize = 30,
     .renown = 20,
     .entrance = "A goose walks in. The older spectators move back a row."},
    {.keyword = "ram",
     .name = "the ram",
     .gender = beast,
     .build = {{5, 4, 5, 4, 3}},
     .equipment = {.weapon = &horns},
     .stance = savage,
     .stance_change_seconds = 0,
     .prize = 40,
     .renown = 40,
     .entrance = "The gate is opened for the ram, too late to save the gate."},
    {.keyword = "wolf",
     .name = "the wolf",
     .gender = beast,
     .build = {{5, 7, 4, 4, 7}},
     .equipment = {.weapon = &teeth},
     .stance = sly,
     .stance_change_seconds = 0,
     .prize = 60,
     .renown = 75,
     .entrance = "The wolf trots once round the wall, reading the menu."},
    {.keyword = "boar",
     .name = "the boar",
     .gender = beast,
     .build = {{7, 5, 8, 5, 4}},
     .equipment = {.weapon = &tusks, .armour = &hide},
     .stance = savage,
     .stance_change_seconds = 0,
     .prize = 115,
     .renown = 145,
     .entrance = "The boar arrives in a straight line, which is the only kind it knows."},
    {.keyword = "lioness",
     .name = "the lioness",
     .gender = beast,
     .build = {{7, 8, 6, 6, 7}},
     .equipment = {.weapon = &claws},
     .stance = wary,
     .stance_change_seconds = 0,
     .prize = 270,
     .renown = 320,
     .entrance = "The lioness strolls out and sits down. She likes her lunch to come to her."},
    {.keyword = "bear",
     .name = "the bear",
     .gender = beast,
     .build = {{9, 6, 9, 9, 5}},
     .equipment = {.weapon = &claws, .armour = &hide},
     .stance = steady,
     .stance_change_seconds = 0,
     .prize = 400,
     .renown = 480,
     .entrance = "The bear stands up, and goes on standing up for some time."},
});

constexpr auto convict_table = std::to_array<Npc>({
    {.keyword = "forger",
     .name = "Quill the forger",
     .gender = male,
     .build = {{3, 6, 4, 4, 6}},
     .equipment = equipped("dagger", "bare arm", "tunic"),
     .stance = sly,
     .stance_change_seconds = 0,
     .prize = 45,
     .renown = 45,
     .entrance = "Quill the forger presents a full pardon. The ink is wet."},
    {.keyword = "poacher",
     .name = "Nan the poacher",
     .gender = female,
     .build = {{5, 6, 5, 4, 6}},
     .equipment = equipped("spear", "bare arm", "tunic"),
     .stance = wary,
     .stance_change_seconds = 20,
     .reflexes = 20,
     .prize = 70,
     .renown = 85,
     .entrance = "Nan the poacher was in the pit already. Nobody saw her come."},
    {.keyword = "baker",
     .name = "Short-Weight Tobb",
     .gender = male,
     .build = {{7, 4, 7, 7, 3}},
     .equipment = equipped("mace", "bare arm", "tunic"),
     .stance = savage,
     .stance_change_seconds = 20,
     .prize = 75,
     .renown = 95,
     .entrance = "Short-Weight Tobb, the baker, is given three quarters of a cheer."},
    {.keyword = "deserter",
     .name = "the deserter",
     .gender = female,
     .build = {{6, 6, 5, 5, 5}},
     .equipment = equipped("sword", "buckler", "tunic"),
     .stance = steady,
     .stance_change_seconds = 15,
     .reflexes = 20,
     .prize = 100,
     .renown = 130,
     .entrance = "The deserter checks where the doors are, from habit."},
});

constexpr auto champion_table = std::to_array<Npc>({
    {.keyword = "pell",
     .name = "Old Pell",
     .gender = male,
     .build = {{5, 6, 4, 5, 6}},
     .equipment = equipped("stick", "buckler", "tunic"),
     .stance = wary,
     .stance_change_seconds = 14,
     .reflexes = 30,
     .prize = 55,
     .renown = 60,
     .entrance = "Old Pell, who has lost to every great name of the age, would like to add yours."},
    {.keyword = "marrow",
     .name = "Bess Marrow",
     .gender = female,
     .build = {{8, 4, 7, 7, 4}},
     .equipment = equipped("axe", "bare arm", "tunic"),
     .stance = savage,
     .stance_change_seconds = 14,
     .reflexes = 25,
     .prize = 140,
     .renown = 160,
     .entrance = "Bess Marrow wipes her axe on her apron. She has a shop to open at two."},
    {.keyword = "eel",
     .name = "the Eel",
     .gender = neither,
     .build = {{4, 9, 5, 4, 8}},
     .equipment = equipped("dagger", "net", "leather", 1),
     .stance = sly,
     .stance_change_seconds = 12,
     .reflexes = 45,
     .prize = 200,
     .renown = 240,
     .entrance = "The Eel pours in under the gate, oiled, and bows to nobody in particular."},
    {.keyword = "wall",
     .name = "Brother Wall",
     .gender = male,
     .build = {{8, 5, 8, 8, 4}},
     .equipment = equipped("mace", "buckler", "plate"),
     .stance = wary,
     .stance_change_seconds = 11,
     .reflexes = 35,
     .prize = 280,
     .renown = 340,
     .entrance = "Brother Wall has taken a vow of silence, and another of not moving much."},
    {.keyword = "tide",
     .name = "Madam Tide",
     .gender = female,
     .build = {{6, 8, 7, 6, 7}},
     .equipment = equipped("trident", "bare arm", "leather", 1),
     .stance = steady,
     .stance_change_seconds = 10,
     .reflexes = 45,
     .prize = 380,
     .renown = 460,
     .entrance = "Madam Tide comes in exactly when the table said she would."},
    {.keyword = "auditor",
     .name = "the Auditor",
     .gender = male,
     .build = {{7, 8, 7, 6, 8}},
     .equipment = equipped("spear", "buckler", "mail", 1),
     .stance = sly,
     .stance_change_seconds = 9,
     .reflexes = 45,
     .prize = 500,
     .renown = 600,
     .entrance = "The Auditor has been through all your fights, and has a few queries."},
    {.keyword = "twice",
     .name = "Twice-Buried Hob",
     .gender = male,
     .build = {{9, 8, 9, 8, 6}},
     .equipment = equipped("axe", "bare arm", "mail", 2),
     .stance = savage,
     .stance_change_seconds = 8,
     .reflexes = 45,
     .prize = 700,
     .renown = 800,
     .entrance =
         "Twice-Buried Hob shakes the earth from his hair. He did not care for it either time."},
    {.keyword = "aurelia",
     .name = "Aurelia the Last",
     .gender = female,
     .build = {{8, 9, 8, 7, 8}},
     .equipment = equipped("sword", "buckler", "mail", 3),
     .stance = steady,
     .stance_change_seconds = 7,
     .reflexes = 50,
     .prize = 1000,
     .renown = 1100,
     .entrance = "The crowd falls quiet. Aurelia the Last is so called by those who fought her."},
});

}  // namespace

std::span<const Npc> beasts() { return beast_table; }
std::span<const Npc> convicts() { return convict_table; }
std::span<const Npc> champions() { return champion_table; }

std::vector<const Npc*> all_npcs() {
  std::vector<const Npc*> all;
  for (const auto npcs : {beasts(), convicts(), champions()})
    std::ranges::transform(npcs, std::back_inserter(all), [](const Npc& npc) { return &npc; });
  std::ranges::stable_sort(all, {}, &Npc::prize);
  return all;
}

const Npc& npc_named(std::string_view keyword) {
  for (const Npc* npc : all_npcs()) {
    if (npc->keyword == keyword) return *npc;
  }
  throw Failure("the arena has no foe called " + std::string(keyword));
}

std::optional<Stance> Npc::new_stance(Stance own, Stance faced, Dice& dice) const {
  if (stance_change_seconds == 0 || !dice.one_in(stance_change_seconds)) return std::nullopt;
  const Stance answer = faced == steady ? static_cast<Stance>(dice.between(1, 3))
                                        : stances.at(ordinal(faced)).beaten_by;
  return answer == own ? std::nullopt : std::optional(answer);
}

}  // namespace mudlark::arena
