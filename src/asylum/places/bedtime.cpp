#include "asylum/calendar.hpp"
#include "asylum/places/place.hpp"
#include "base/strings.hpp"

// The night porter's word about tomorrow.
namespace mudlark::asylum {
namespace {

std::string prospects(Visit& visit) {
  const Player& me = visit.me;
  if (has_new_chapter(visit))
    return "There is news of your parcel, which you have not followed up.";
  if (level_of(me) == top_level)
    return "Only the code and the Director are between you and the bus.";
  const int lacking = experience_to_pass(level_of(me)) - me.experience;
  const std::string& examiner = visit.level_text().examiner.name;
  if (lacking <= 0) return fmt::format("{} is expecting you in the office.", capitalised(examiner));
  const int fights = (lacking + level(me).fight_exp - 1) / level(me).fight_exp;
  return fmt::format("You are about {} from meeting {}.", counted(fights, "fight"), examiner);
}

std::string scheme_outlook(Visit& visit, Date tomorrow) {
  const std::string& name = scheme_text_on(visit.content, tomorrow).name;
  if (monday_of(tomorrow) == tomorrow)
    return fmt::format("The Escape Committee starts on `0{}`7 in the morning.", name);
  const int left = this_weeks_scheme(visit).shifts_left();
  if (left == 0) return "The closet will still be paying extra, thanks to the Escape Committee.";
  return fmt::format("`0{}`7 needs {} by Sunday.", capitalised(name), counted(left, "more shift"));
}

}  // namespace

void tell_of_tomorrow(Visit& visit) {
  const Date tomorrow = visit.io.today() + std::chrono::days(1);
  visit.screen.tell("The night porter looks in. `#\"{}\"",
                    occasion_on(visit.content, tomorrow).eve);
  visit.screen.tell("{} {}", prospects(visit), scheme_outlook(visit, tomorrow));
  if (const int interest = interest_on(visit.me.stash); interest > 0)
    visit.screen.say("The mattress should be {} better off.", bucks(interest));
}

}  // namespace mudlark::asylum
