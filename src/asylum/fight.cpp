#include "asylum/fight.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr int gauge_cells = 10;
constexpr int advantage_blows = 2;
constexpr int retreat_fails_one_in = 4;

std::string gauge(const DoorScreen& screen, int now, int max) {
  if (!screen.is_graphic()) return fmt::format("`%{}", now);
  const auto full = static_cast<std::size_t>(
      std::clamp<std::int64_t>((std::int64_t{now} * gauge_cells + max - 1) / max, 0, gauge_cells));
  const char colour = full > 6 ? '0' : "@$"[full > 3 ? 1 : 0];
  return fmt::format("`{}{}`8{} `%{}", colour, std::string(full, '\xFE'),
                     std::string(gauge_cells - full, '\xFA'), now);
}

class Fight {
 public:
  Fight(Visit& visit, Bout& bout)
      : visit_(visit), screen_(visit.screen), me_(visit.me), bout_(bout), body_(bout.foe) {}

  FightResult run() {
    while (true) {
      bout_.own_health = me_.hit_points;
      screen_.tell("`3You {}   `3Foe {}", gauge(screen_, me_.hit_points, level(me_).hit_points),
                   gauge(screen_, body_.hit_points, std::max(bout_.foe_at_first, 1)));
      const char move = choose_move();
      if (move == 'R' && !visit_.dice.one_in(retreat_fails_one_in)) {
        screen_.tell("{}", visit_.dice.pick(visit_.content.retreats));
        return FightResult::fled;
      }
      screen_.gap();
      if (move == 'R') screen_.say("You make for the door, and push. It says PULL.");
      if (move == 'U') use_advantage();
      if (move == 'A') attack();
      if (body_.hit_points <= 0) {
        screen_.tell("`0{}", bout_.defeat);
        return FightResult::won;
      }
      if (move != 'U') defend();
      if (me_.hit_points <= 0) return FightResult::lost;
    }
  }

 private:
  char choose_move() {
    if (!me_.advantage) return screen_.choose("`$A`3ttack or `$R`3un?", "AR", 'A');
    return screen_.choose("`$A`3ttack, `$U`3nfair advantage or `$R`3un?", "AUR", 'A');
  }

  void attack() {
    const Blow blow = strike(fighter_of(me_), body_, visit_.dice);
    const std::string& weapon = visit_.item(GearKind::weapon, me_.weapon.grade).name;
    body_.hit_points -= blow.damage;
    if (blow.damage == 0) return screen_.say("You miss, but it is noted that you tried.");
    screen_.say("{}You apply your {} for `0{}`7.",
                blow.is_mighty ? "`0Exceeds expectations! `7" : "", weapon, blow.damage);
  }

  void use_advantage() {
    const int damage = fighter_of(me_).attack * advantage_blows;
    me_.advantage = false;
    body_.hit_points -= damage;
    screen_.say("`#{} `7It does `0{}`7, and there is no right of reply.",
                visit_.dice.pick(visit_.content.advantages), damage);
  }

  void defend() {
    const Blow blow = strike(body_, fighter_of(me_), visit_.dice);
    const std::string name = capitalised(bout_.name);
    me_.hit_points = std::max(me_.hit_points - blow.damage, 0);
    if (blow.damage == 0) return screen_.say("{}`7 misses, and blames the system.", name);
    screen_.say("{}`7 {} for `@{}`7{}", name, bout_.attack, blow.damage,
                blow.is_mighty ? ", `@in duplicate!" : ".");
  }

  Visit& visit_;
  DoorScreen& screen_;
  Player& me_;
  Bout& bout_;
  Fighter& body_;
};

}  // namespace

Bout& begin_fight(Visit& visit, Bout::Kind kind, const Content::Foe& foe, Fighter body) {
  visit.screen.tell("{}", foe.entrance);
  return visit.notes.bout.emplace(Bout{.kind = kind,
                                       .begun = visit.io.today(),
                                       .name = foe.name,
                                       .attack = foe.attack,
                                       .defeat = foe.defeat,
                                       .foe = body,
                                       .foe_at_first = body.hit_points});
}

FightResult fight(Visit& visit) {
  const FightResult result = Fight(visit, visit.notes.bout.value()).run();
  visit.notes.bout.reset();
  return result;
}

}  // namespace mudlark::asylum
