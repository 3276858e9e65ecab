#include "asylum/fight.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {

void finish_assessment(Visit& visit) {
  Player& me = visit.me;
  const FightResult result = fight(visit);
  if (result == FightResult::lost) {
    me.hit_points = 1;
    visit.screen.tell("`@Your application is refused, and you are helped out of the door with it.");
    visit.screen.say("You may apply again at once, but try the first-aid machine in the closet.");
  } else if (result == FightResult::won) {
    me.level = std::min(level_of(me) + 1, top_level);
    me.hit_points = std::max(me.hit_points, level(me).hit_points);
    visit.report(fmt::format("has reached level {}: `0{}`7.", me.level, visit.level_text().status));
    visit.screen.tell("Down comes the stamp. You are now `%level {}`7, and your case is `0{}`7.",
                      me.level, visit.level_text().status);
    visit.screen.tell("`#On the way out, you overhear something about a parcel.");
  }
}

void enter_office(Visit& visit) {
  const Player& me = visit.me;
  show_place(visit, "office", "The Office");
  const int lacking = experience_to_pass(level_of(me)) - me.experience;
  if (level_of(me) == top_level) {
    visit.screen.tell("\"You are free to go, {}`7. The exit is not our department.\"",
                      formally(me));
  } else if (lacking > 0) {
    visit.screen.tell("\"We cannot look at your case without `!{} more experience`7, {}`7.\"",
                      with_commas(lacking), formally(me));
  } else {
    visit.screen.tell("Your case can go up to level {}, if you can get it past `%{}`7.",
                      level_of(me) + 1, visit.level_text().examiner.name);
    if (!visit.screen.confirm("Go in?")) return;
    begin_fight(visit, Bout::Kind::assessment, visit.level_text().examiner,
                examiner_of(level_of(me)));
    finish_assessment(visit);
  }
}

}  // namespace mudlark::asylum
