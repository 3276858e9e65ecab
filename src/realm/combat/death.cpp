#include "realm/combat/death.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/carrying.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/respawn.hpp"

namespace mudlark::realm {
namespace {

constexpr int mob_corpse_hours = 5;
constexpr int player_corpse_hours = 10;

void reward(World& world, const Character& killer, const Character& victim) {
  const std::vector<const Character*> party = group_here(killer);
  std::int64_t share = std::max<std::int64_t>(victim.experience, 0) / 3;
  if (party.size() > 1) {
    share = (share + std::ssize(party) - 1) / std::ssize(party);
  } else {
    share += share * std::clamp(victim.level - killer.level, 0, killer.player ? 8 : 4) / 8;
  }
  share = std::clamp<std::int64_t>(share, 1, 100'000);
  for (const Character* member : party) {
    if (!member->is_staff())
      member->tell(style::good, "You gain {} experience.", with_commas(share));
    gain_experience(*member, share, world.dice);
    edit(*member)->alignment += (-victim.alignment - member->alignment) / 16;
  }
}

const Object& make_corpse(World& world, const Character& victim) {
  const std::string name = "the corpse of " + victim.name();
  const Object& corpse =
      world.create_one_off({.keywords = victim.player ? "corpse " + victim.name() : "corpse",
                            .name = name,
                            .room_line = capitalised(name) + " lies here.",
                            .type = ItemType::container,
                            .flags = {ItemFlag::no_donate},
                            .wear = {WearFlag::take},
                            .values = {0, 0, victim.player ? Object::players_mark : no_vnum, 1},
                            .weight = std::max(victim.stat(Stat::weight), 1),
                            .timer = victim.player ? player_corpse_hours : mob_corpse_hours});
  world.move(corpse, *victim.room);
  std::vector<const Object*> belongings = victim.belongings();
  std::ranges::reverse(belongings);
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
  if (victim.player || victim.master()) leave_on_floor(world, corpse, *victim.room);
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

}  // namespace

void die(World& world, const Character& victim, const Character* killer) {
  if (killer) reward(world, *killer, victim);
  if (const Player* player = victim.player.get()) {
    notify_staff(world, level::immortal,
                 fmt::format("{} was killed by {} in room {}", victim.name(),
                             killer ? killer->name() : "wounds", victim.room->vnum()));
    if (killer) std::erase(edit(*killer)->attackers, player->number);
    edit_player(victim)->flags.clear(PlayerFlag::killer);
    edit_player(victim)->flags.clear(PlayerFlag::thief);
    const std::int64_t lost = -gain_experience(victim, -victim.experience / 2, world.dice);
    victim.tell(
        "You lose {} experience. Your corpse keeps your things, if you can get back to it: {}.",
        with_commas(lost), victim.room->record->name);
  }
  const Room& room = *victim.room;
  bool is_heard = true;
  world.events.is_dying.announce({victim, killer, is_heard});
  if (is_heard) cry_out(victim);
  // Its script may have left nothing to bury.
  const Object* corpse = victim.id ? &make_corpse(world, victim) : nullptr;
  respawn_or_destroy(world, victim);
  if (victim.player || !killer || !killer->id) return;
  if (corpse && killer->room == corpse->room) loot(world, *killer, *corpse);
  world.events.did_kill.announce({*killer, victim.loaded_as, room});
}

}  // namespace mudlark::realm
