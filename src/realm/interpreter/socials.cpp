#include "realm/interpreter/socials.hpp"

namespace mudlark::realm {

void do_social(Call& call, const Social& social) {
  Act act(call.actor);
  act.ignorable().only_if_seen(social.hidden);
  Selector who(call.word());
  const bool takes_person = !who.empty() && !social.at_other.actor.empty();
  const Character* target = takes_person ? call.find_person(who) : nullptr;
  const bool takes_object = !who.empty() && !target && !social.at_object.actor.empty();
  if (const Object* item =
          takes_object ? call.find_thing(who, {Reach::carried, Reach::floor}) : nullptr) {
    act.with(*item).show(social.at_object);
  } else if (!takes_person) {
    act.show(social.alone);
  } else if (!target) {
    act.to_actor(social.not_found.empty() ? "You see nobody of that name here."
                                          : social.not_found.view());
  } else if (target == &call.actor) {
    act.show(social.at_self);
  } else if (target->position < social.target_position) {
    act.at(*target).to_actor("$N is in no state to appreciate it.");
  } else {
    const std::string_view part = social.at_part.actor.empty() ? "" : call.word();
    act.at(*target).saying(part).show(part.empty() ? social.at_other : social.at_part);
  }
}

}  // namespace mudlark::realm
