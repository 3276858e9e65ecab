#include "realm/actions/following.hpp"

#include "base/strings.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {

bool would_circle(const Character& follower, const Character& leader) {
  for (const Character* ahead = &leader; ahead; ahead = ahead->leader.get()) {
    if (ahead == &follower) return true;
  }
  return false;
}

void attach_follower(Character& follower, Character& leader) {
  stop_following(follower);
  follower.leader = leader.id;
  follower.grouped = false;
  leader.followers.add(follower);
}

void start_following(Character& follower, Character& leader) {
  attach_follower(follower, leader);
  Scene(follower)
      .at(leader)
      .to_actor("You fall in behind $N.")
      .only_if_seen()
      .to_target("$n falls in behind you.")
      .to_room("$n falls in behind $N.");
}

void stop_following(Character& follower) {
  Character* leader = std::exchange(follower.leader, {}).get();
  if (!leader) return;
  leader->followers.remove(follower);
  follower.grouped = false;
  Scene scene(follower);
  scene.at(*leader).to_actor("You stop following $N.");
  if (!follower.has(AffectFlag::charm)) {
    scene.only_if_seen().to_target("$n stops following you.");
    return;
  }
  scene.to_target("$n is no longer yours to command.");
  follower.innate.clear(AffectFlag::charm);
  std::erase_if(follower.affects,
                [](const Affect& affect) { return affect.flags.has(AffectFlag::charm); });
  follower.recalculate();
  follower.changed();
}

void part_company(Character& character) {
  stop_following(character);
  for (Character& follower : character.followers.snapshot()) stop_following(follower);
  character.grouped = false;
}

std::vector<Character*> group_of(Character& character) {
  if (!character.grouped) return {&character};
  Character* leader = character.leader.get();
  Character& head = leader && leader->grouped ? *leader : character;
  std::vector<Character*> members{&head};
  for (Character& follower : head.followers.reversed()) {
    if (follower.grouped) members.push_back(&follower);
  }
  return members;
}

std::vector<Character*> group_here(Character& character) {
  std::vector<Character*> members = group_of(character);
  std::erase_if(members, [&](const Character* member) { return member->room != character.room; });
  return members;
}

void split_gold(Character& actor, Coins amount) {
  std::vector<Character*> others = group_here(actor);
  std::erase_if(others,
                [&](const Character* member) { return member == &actor || member->is_mob(); });
  const Coins share = amount / (std::ssize(others) + 1);
  if (others.empty() || share == 0) return;
  for (Character* member : others) {
    actor.add_gold(-share);
    member->add_gold(share);
    member->tell("{} shares out {}. You get {}.", name_seen(*member, actor),
                 counted(amount, "coin"), with_commas(share));
  }
  actor.tell("You share out {}: {} each.", counted(amount, "coin"), with_commas(share));
}

}  // namespace mudlark::realm
