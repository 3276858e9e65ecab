#include "arena/rules/foes.hpp"

namespace mudlark::arena {
namespace {

using enum Gender;
using enum Stance;

constexpr Kit kit(std::string_view weapon, std::string_view off_hand, std::string_view armour,
                  int temper = 0) {
  return {gear_named(weapon), gear_named(off_hand), gear_named(armour), temper};
}

// clang-format off
constexpr Gear beak {"beak",  Gear::Use::weapon, 0, 0,  2, 2, 0, -6, 0};
constexpr Gear horns{"horns", Gear::Use::weapon, 0, 0,  8, 0, 0,  2, 1};
constexpr Gear teeth{"teeth", Gear::Use::weapon, 0, 0, 10, 1, 0, -2, 0};
constexpr Gear tusks{"tusks", Gear::Use::weapon, 0, 0, 14, 0, 0,  1, 2};
constexpr Gear claws{"claws", Gear::Use::weapon, 0, 0, 16, 1, 0,  0, 2};
constexpr Gear hide {"hide",  Gear::Use::armour, 0, 0,  0, 0, 0,  0, 3};

constexpr auto the_beasts = std::to_array<Foe>({
  {"goose", "the goose", beast, {2, 6, 2, 2, 6}, {&beak}, savage, 0, 30, 20,
   "A goose walks in. The older spectators move back a row."},
  {"ram", "the ram", beast, {5, 4, 5, 4, 3}, {&horns}, savage, 0, 45, 40,
   "The gate is opened for the ram, too late to save the gate."},
  {"wolf", "the wolf", beast, {5, 7, 4, 4, 7}, {&teeth}, sly, 0, 70, 80,
   "The wolf trots once round the wall, reading the menu."},
  {"boar", "the boar", beast, {7, 5, 8, 5, 4}, {.weapon = &tusks, .armour = &hide}, savage, 0, 100, 130,
   "The boar arrives in a straight line, which is the only kind it knows."},
  {"lioness", "the lioness", beast, {7, 8, 6, 6, 7}, {&claws}, wary, 0, 150, 200,
   "The lioness strolls out and sits down. She likes her lunch to come to her."},
  {"bear", "the bear", beast, {9, 6, 9, 9, 5}, {.weapon = &claws, .armour = &hide}, steady, 0, 230, 300,
   "The bear stands up, and goes on standing up for some time."},
});

constexpr auto the_convicts = std::to_array<Foe>({
  {"forger", "Quill the forger", male, {3, 6, 4, 4, 6}, kit("dagger", "bare arm", "tunic"), sly, 0, 40, 40,
   "Quill the forger presents a full pardon. The ink is wet."},
  {"poacher", "Nan the poacher", female, {5, 6, 5, 4, 6}, kit("spear", "bare arm", "tunic"), wary, 20, 55, 60,
   "Nan the poacher was in the pit already. Nobody saw her come."},
  {"baker", "Short-Weight Tobb", male, {7, 4, 7, 7, 3}, kit("mace", "bare arm", "tunic"), savage, 20, 65, 80,
   "Short-Weight Tobb, the baker, is given three quarters of a cheer."},
  {"deserter", "the deserter", female, {6, 6, 6, 5, 6}, kit("sword", "buckler", "tunic"), steady, 15, 85, 110,
   "The deserter checks where the doors are, from habit."},
});

constexpr auto the_champions = std::to_array<Foe>({
  {"pell", "Old Pell", male, {5, 6, 4, 5, 6}, kit("stick", "buckler", "tunic"), wary, 14, 90, 100,
   "Old Pell, who has lost to every great name of the age, would like to add yours."},
  {"marrow", "Bess Marrow", female, {8, 4, 7, 7, 3}, kit("axe", "bare arm", "tunic"), savage, 14, 140, 160,
   "Bess Marrow wipes her axe on her apron. She has a shop to open at two."},
  {"eel", "the Eel", neither, {4, 9, 5, 4, 8}, kit("dagger", "net", "leather"), sly, 12, 200, 240,
   "The Eel pours in under the gate, oiled, and bows to nobody in particular."},
  {"wall", "Brother Wall", male, {8, 5, 8, 8, 4}, kit("mace", "buckler", "plate"), wary, 11, 280, 340,
   "Brother Wall has taken a vow of silence, and another of not moving much."},
  {"tide", "Madam Tide", female, {6, 8, 7, 6, 7}, kit("trident", "bare arm", "leather", 1), steady, 10, 380, 460,
   "Madam Tide comes in exactly when the table said she would."},
  {"auditor", "the Auditor", male, {7, 8, 7, 6, 8}, kit("spear", "buckler", "mail", 1), sly, 9, 500, 600,
   "The Auditor has been through all your fights, and has a few queries."},
  {"twice", "Twice-Buried Hob", male, {9, 7, 9, 8, 5}, kit("axe", "bare arm", "mail", 2), savage, 8, 700, 800,
   "Twice-Buried Hob shakes the earth from his hair. He did not care for it either time."},
  {"aurelia", "Aurelia the Last", female, {8, 9, 8, 7, 8}, kit("sword", "buckler", "mail", 3), steady, 7, 1000, 1100,
   "The crowd falls quiet. Aurelia the Last is so called by those who fought her."},
});
// clang-format on

}  // namespace

std::span<const Foe> beasts() { return the_beasts; }
std::span<const Foe> convicts() { return the_convicts; }
std::span<const Foe> champions() { return the_champions; }

}  // namespace mudlark::arena
