#include "realm/actions/following.hpp"

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/model/world.hpp"

namespace mudlark::realm {
namespace {

bool groups_are_followers(const Character& character) {
  return !character.world->play().groups_are_joined;
}

/// Nothing that an ordinary mob has is stored, but what is left on a floor is.
void unburden(const Character& pet, const Character& owner) {
  World& world = *pet.world;
  if (pet.gold > 0) {
    const Coins purse = std::min(pet.gold, max_coins_in_a_pile);
    edit(pet)->gold -= purse;
    world.move(make_coins(world, purse), pet);
  }
  const std::vector<const Object*> load = pet.belongings();
  if (load.empty()) return;
  for (const Object* item : load) leave_on_floor(world, *item, *pet.room);
  Act(pet).at(owner).to_room("$n lets fall all that $e carried.");
  owner.tell("{} lets fall all that {} carried: {}.", capitalised(pet.name()), pronoun('e', pet),
             pet.room->record->name);
}

}  // namespace

bool would_circle(const Character& follower, const Character& leader) {
  for (const Character* ahead = &leader; ahead; ahead = ahead->leader.get()) {
    if (ahead == &follower) return true;
  }
  return false;
}

void attach_follower(const Character& follower, const Character& leader) {
  stop_following(follower);
  edit(follower)->leader = leader.id;
  if (groups_are_followers(follower)) leave_group(follower);
  edit(leader)->followers.add(follower);
}

void start_following(const Character& follower, const Character& leader) {
  attach_follower(follower, leader);
  Act(follower)
      .at(leader)
      .to_actor("You fall in behind $N.")
      .only_if_seen()
      .to_target("$n falls in behind you.")
      .to_room("$n falls in behind $N.");
}

void stop_following(const Character& follower) {
  const Character* leader = follower.leader.get();
  if (!leader) return;
  if (follower.is_mob() && follower.owner()) unburden(follower, *leader);
  edit(follower)->leader = {};
  edit(*leader)->followers.remove(follower);
  if (groups_are_followers(follower)) leave_group(follower);
  Act act(follower);
  act.at(*leader).to_actor("You stop following $N.");
  if (!follower.has(AffectFlag::charm)) {
    act.only_if_seen().to_target("$n stops following you.");
    return;
  }
  act.to_target("$n is no longer yours to command.");
  edit(follower)->innate.clear(AffectFlag::charm);
  std::erase_if(edit(follower)->affects,
                [](const Affect& affect) { return affect.flags.has(AffectFlag::charm); });
}

void watch_for_broken_charms(World& world) {
  world.events.turn_ending.listen([&world](const event::Nothing&) {
    std::vector<const Character*> freed;
    for (const ChangeLog::CharacterChange& change : world.changes().characters()) {
      const Character& mob = *change.character;
      if (change.totals.flags.has(AffectFlag::charm) && mob.id && mob.is_mob() && !mob.owner() &&
          mob.leader && mob.leader == change.state.leader && mob.leader.get()->player)
        freed.push_back(&mob);
    }
    for (const Character* mob : freed) unburden(*mob, *mob->leader.get());
  });
}

void disband(const Character& character) {
  stop_following(character);
  for (const Character& follower : character.followers.snapshot()) stop_following(follower);
  leave_group(character);
}

std::vector<const Character*> pets_of(const Character& player) {
  std::vector<const Character*> pets;
  for (const Character& follower : player.followers) {
    if (follower.is_mob() && follower.owner() == &player) pets.push_back(&follower);
  }
  return pets;
}

void found_group(const Character& leader) {
  leave_group(leader);
  replace_group(leader, {.members = {leader.id}});
}

void join_group(const Character& newcomer, const Character& member) {
  if (newcomer.group == member.group) return;
  leave_group(newcomer);
  Group larger = *member.group;
  larger.members.push_back(newcomer.id);
  replace_group(member, std::move(larger));
}

void leave_group(const Character& member) {
  if (!member.group) return;
  Group smaller = *member.group;
  std::erase(smaller.members, member.id);
  if (groups_are_followers(member) && leads_group(member)) smaller.members.clear();
  replace_group(member, std::move(smaller));
}

void replace_group(const Character& member, Group changed) {
  for (const Character* former : group_of(member)) edit(*former)->group = nullptr;
  std::erase_if(changed.members, [](Id<const Character> one) { return !one; });
  const auto shared = std::make_shared<const Group>(std::move(changed));
  for (const Id<const Character> one : shared->members) edit(*one.get())->group = shared;
}

bool leads_group(const Character& character) {
  return character.group && group_of(character).front() == &character;
}

std::vector<const Character*> group_of(const Character& character) {
  if (!character.group || !character.id) return {&character};
  std::vector<const Character*> members;
  for (const Id<const Character> member : character.group->members) {
    if (member) members.push_back(member.get());
  }
  return members;
}

std::vector<const Character*> group_here(const Character& character) {
  std::vector<const Character*> members = group_of(character);
  std::erase_if(members, [&](const Character* member) { return member->room != character.room; });
  return members;
}

void split_gold(const Character& actor, Coins amount) {
  std::vector<const Character*> others = group_here(actor);
  std::erase_if(others,
                [&](const Character* member) { return member == &actor || member->is_mob(); });
  const Coins share = amount / (std::ssize(others) + 1);
  if (others.empty() || share == 0) return;
  for (const Character* member : others) {
    edit(actor)->gold -= share;
    edit(*member)->gold += share;
    member->tell("{} shares out {}. You get {}.", name_seen(*member, actor),
                 counted(amount, "coin"), with_commas(share));
  }
  actor.tell("You share out {}: {} each.", counted(amount, "coin"), with_commas(share));
}

}  // namespace mudlark::realm
