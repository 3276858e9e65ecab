#include "realm/combat/death.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/figures.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/respawn.hpp"

namespace mudlark::realm {
namespace {

void reward(World& world, const Character& killer, const Character& victim) {
  const std::vector<const Character*> party = group_here(killer);
  std::int64_t share = std::max<std::int64_t>(victim.experience, 0) / 3;
  if (killer.group) {
    if (victim.player)
      share = std::min(share, std::int64_t{world.rules().max_experience_loss} * 2 / 3);
    share = (share + std::ssize(party) - 1) / std::ssize(party);
  } else {
    share += share * std::clamp(victim.level - killer.level, 0, killer.player ? 8 : 4) / 8;
  }
  share = std::clamp<std::int64_t>(world.happy_hour.experience_for(share), 1,
                                   world.rules().max_experience_gain);
  for (const Character* member : party) {
    if (!member->is_staff())
      member->tell(style::good, "You gain {} experience.", with_commas(share));
    gain_experience(*member, share);
    edit(*member)->alignment += (-victim.alignment - member->alignment) / 16;
  }
}

std::string corpse_name(const Character& victim) { return "the corpse of " + victim.name(); }

const Object& make_corpse(World& world, const Character& victim, bool is_kept) {
  const std::string name = corpse_name(victim);
  const Object& corpse =
      world.create_one_off({.keywords = victim.player ? "corpse " + victim.name() : "corpse",
                            .name = name,
                            .room_line = capitalised(name) + " lies here.",
                            .type = ItemType::container,
                            .flags = {ItemFlag::no_donate},
                            .wear = {WearFlag::take},
                            .values = {0, 0, victim.player ? Object::players_mark : no_vnum, 1},
                            .weight = std::max(victim.stat(Stat::weight), 1),
                            .timer = victim.player ? world.rules().player_corpse_hours
                                                   : world.rules().mob_corpse_hours});
  world.move(corpse, *victim.room);
  // The last to go in is listed first: coins, what was worn from the hands back, and then the rest.
  std::vector<const Object*> belongings = list_of(victim.inventory.reversed());
  belongings.insert(belongings.end(), victim.equipment.begin(), victim.equipment.end());
  for (const Object* item : belongings) {
    if (world.can_enclose(corpse, *item)) {
      world.move(*item, corpse);
    } else {
      leave_on_floor(world, *item, *victim.room);
    }
  }
  if (const Coins purse = std::min(victim.gold, max_coins_in_a_pile); purse > 0) {
    edit(victim)->gold -= purse;
    world.move(make_coins(world, purse), corpse);
  }
  if (is_kept) leave_on_floor(world, corpse, *victim.room);
  return corpse;
}

void loot(World& world, const Character& killer, const Object& corpse) {
  const Coins before = killer.gold;
  for (const Object& item : corpse.contents.snapshot()) {
    const bool wanted = killer.prefers(Preference::auto_loot) ||
                        (item.is(ItemType::money) && killer.prefers(Preference::auto_gold));
    if (wanted && can_see(killer, item)) take(world, killer, item);
  }
  if (killer.prefers(Preference::auto_split)) split_gold(killer, killer.gold - before);
}

void end_grudges(World& world, const Character& victim, const Character* killer) {
  const auto forget = [number = victim.player->number](const Character& mob) {
    if (std::ranges::count(mob.attackers, number) > 0) std::erase(edit(mob)->attackers, number);
  };
  if (world.play().death_ends_all_grudges) return world.characters().each(forget);
  if (killer) forget(*killer);
}

void pay_for_death(World& world, const Character& victim, const Character* killer) {
  notify_staff(world, Rank::immortal,
               fmt::format("{} was killed by {} in room {}", victim.name(),
                           killer ? killer->name() : "wounds", victim.room->vnum()));
  end_grudges(world, victim, killer);
  edit_player(victim)->flags.clear(PlayerFlag::killer);
  edit_player(victim)->flags.clear(PlayerFlag::thief);
  const int forfeit = std::max(figure(victim, Figure::death_loss, {killer}), 0);
  const std::int64_t lost = -gain_experience(victim, -forfeit);
  victim.tell(
      "You lose {} experience. Your corpse keeps your things, if you can get back to it: {}.",
      with_commas(lost), victim.room->record->name);
}

/// Returns the corpse, unless a script has left nothing to bury.
const Object* bury(World& world, const Character& victim, const Character* cause) {
  const bool is_a_players = victim.player || victim.master() || victim.owner();
  edit(victim)->affects.clear();
  bool is_heard = true;
  world.events.is_dying.announce({victim, cause, is_heard});
  if (is_heard) cry_out(victim);
  const Object* corpse = victim.id ? &make_corpse(world, victim, is_a_players) : nullptr;
  respawn_or_destroy(world, victim);
  return corpse;
}

}  // namespace

bool is_corpse_of(const Object& item, const Character& player) {
  return item.is_player_corpse() && item.name() == corpse_name(player);
}

void slay(World& world, const Character& victim, const Character& slayer) {
  const Room& room = *victim.room;
  notify_staff(world, Rank::immortal,
               fmt::format("{} slew {} in room {}", slayer.name(), victim.name(), room.vnum()));
  bury(world, victim, &slayer);
  if (victim.is_mob()) world.events.did_kill.announce({slayer, victim.loaded_as, room});
}

void die(World& world, const Character& victim, const Character* cause) {
  const Character* killer = cause == &victim ? nullptr : cause;
  if (killer) reward(world, *killer, victim);
  if (victim.player) pay_for_death(world, victim, killer);
  // Only what it was made with is raised, or coins could be passed through mobs to multiply them.
  if (const Coins own = victim.record ? std::min<Coins>(victim.gold, victim.record->gold) : 0;
      killer)
    edit(victim)->gold += world.happy_hour.gold_for(own) - own;

  const Room& room = *victim.room;
  const Object* corpse = bury(world, victim, cause);
  if (victim.player || !killer || !killer->id) return;
  if (corpse && killer->room == corpse->room) loot(world, *killer, *corpse);
  world.events.did_kill.announce({*killer, victim.loaded_as, room});
}

}  // namespace mudlark::realm
