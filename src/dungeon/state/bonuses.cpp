#include "dungeon/state/bonuses.hpp"

#include <algorithm>
#include <initializer_list>

namespace mudlark::dungeon::bonus {
namespace {

struct Threshold {
  int from;
  int value;
};

int look_up(int stat, std::initializer_list<Threshold> steps) {
  int value = steps.begin()->value;
  for (const Threshold& step : steps) {
    if (stat >= step.from) value = step.value;
  }
  return value;
}

int fives_over_twenty(int stat) { return std::max(stat - 20, 0) / 5; }

}  // namespace

int of_mind(int stat) {
  return look_up(stat, {{3, 0}, {8, 1}, {15, 2}, {18, 3}, {20, 4}}) + fives_over_twenty(stat);
}

int to_health(int constitution) {
  return look_up(constitution,
                 {{3, -3}, {4, -2}, {6, -1}, {9, 0}, {13, 1}, {16, 2}, {18, 3}, {20, 4}}) +
         fives_over_twenty(constitution);
}

int to_damage(int strength) {
  return look_up(strength, {{3, -2},
                            {4, -1},
                            {6, 0},
                            {9, 1},
                            {13, 2},
                            {16, 3},
                            {18, 4},
                            {20, 5},
                            {25, 6},
                            {30, 7},
                            {35, 8},
                            {40, 9},
                            {50, 10}});
}

int to_hit(int strength, int dexterity) {
  return look_up(strength,
                 {{3, -3}, {4, -2}, {5, -1}, {7, 0}, {18, 1}, {25, 2}, {30, 3}, {40, 4}, {50, 5}}) +
         look_up(dexterity, {{3, -3},
                             {4, -2},
                             {6, -1},
                             {8, 0},
                             {16, 1},
                             {17, 2},
                             {18, 3},
                             {20, 4},
                             {30, 5},
                             {40, 6},
                             {50, 7}});
}

int to_armour(int dexterity) {
  return look_up(dexterity, {{3, -4},
                             {4, -3},
                             {6, -2},
                             {9, -1},
                             {13, 0},
                             {16, 1},
                             {18, 2},
                             {20, 3},
                             {25, 4},
                             {30, 5},
                             {35, 6},
                             {40, 7},
                             {50, 8}});
}

int to_disarm(int dexterity) {
  return look_up(dexterity,
                 {{3, -8}, {4, -6}, {6, -4}, {9, -2}, {13, 0}, {16, 1}, {18, 2}, {20, 3}}) +
         fives_over_twenty(dexterity);
}

int to_prices(int charisma) {
  return look_up(charisma,
                 {{3, 30}, {4, 25}, {7, 20}, {10, 10}, {13, 5}, {16, -2}, {18, -4}, {20, -8}}) -
         2 * fives_over_twenty(charisma);
}

int blows(int strength, int dexterity, int weight) {
  const int ease = 10 * strength / std::max(weight, 1);
  if (ease < 2) return 1;
  const int nimble =
      look_up(dexterity, {{3, 1}, {10, 2}, {20, 3}, {25, 4}, {30, 5}, {40, 6}, {50, 7}});
  const int quarters = look_up(ease, {{2, 12}, {3, 10}, {4, 9}, {5, 8}, {7, 7}, {9, 6}, {11, 4}});
  return std::max(4 * nimble / quarters, 1) + (ease >= 14 ? 1 : 0);
}

}  // namespace mudlark::dungeon::bonus
