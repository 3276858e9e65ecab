#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/speaking.hpp"
#include "session/table.hpp"

// Groups.
namespace mudlark::realm {
namespace {

std::string points_of(const Character& member) {
  return fmt::format("{}/{}H {}/{}M {}/{}V", member.health, member.stat(Stat::health), member.mana,
                     member.stat(Stat::mana), member.moves, member.stat(Stat::moves));
}

void show_group(Call& call) {
  if (!call.actor.group) return call.reply("You are not in a group.");
  Table table{{{"Member"}, {"Level", true}, {"State"}}};
  for (const Character* member : group_of(call.actor)) {
    table.rows.push_back(
        {capitalised(member->name()), std::to_string(member->level), points_of(*member)});
  }
  call.actor.page(lay_out(table));
}

// Where a group is a leader and some of their followers.

void add_to_group(const Character& leader, const Character& member) {
  if (!leader.group) found_group(leader);
  join_group(member, leader);
  Act(leader).at(member).show(
      {"$N joins your group.", "You join $n's group.", "$N joins $n's group."});
}

void remove_from_group(const Character& leader, const Character& member) {
  leave_group(member);
  Act(leader)
      .at(member)
      .to_actor("$N is out of your group.")
      .to_target("You are out of $n's group.");
}

void group_followers(Call& call) {
  const Character& leader = call.actor;
  if (leader.leader) return call.reply("Only someone who follows nobody can lead a group.");
  if (iequals(call.rest(), "all")) {
    if (leader.followers.empty()) return call.reply("Nobody is following you.");
    for (const Character& follower : leader.followers.reversed()) {
      if (!follower.group) add_to_group(leader, follower);
    }
    return;
  }
  const Character* member = call.person();
  if (!member) return;
  if (member == &leader) return call.reply("You are in any group that you lead.");
  if (member->leader != leader.id) return call.reply("{} must follow you first.", member->name());
  member->group ? remove_from_group(leader, *member) : add_to_group(leader, *member);
}

void ungroup_followers(Call& call) {
  const Character& leader = call.actor;
  if (!leads_group(leader)) return call.reply("You do not lead a group.");
  std::vector<const Character*> leaving = group_of(leader);
  if (call.rest().empty()) {
    leave_group(leader);
    call.reply("You break up the group.");
  } else {
    // A member can be sent away from any distance.
    const std::string_view name = call.word();
    const Character* member = leader.followers.find(
        [&](const Character& other) { return other.group && call.names(name, other); });
    if (!member) return call.reply("Nobody of that name is in your group.");
    leaving = {member};
  }
  for (const Character* member : leaving) {
    if (member == &leader) continue;
    remove_from_group(leader, *member);
    if (!member->master()) stop_following(*member);
  }
}

// Where a group is founded and joined, whoever follows whom.

/// Tells the other members what one has done.
void notify_group(const Character& member, std::string_view line) {
  Act act(member);
  act.even_asleep();
  for (const Character* other : group_of(member)) {
    if (other != &member) act.to(*other, line);
  }
}

void part_from_group(const Character& member) {
  const std::vector<const Character*> members = group_of(member);
  notify_group(member, "$n is no longer in the group.");
  leave_group(member);
  if (members.front() != &member || members.size() == 1) return;
  members[1]->tell("You now lead the group.");
  notify_group(*members[1], "$n now leads the group.");
}

bool must_lead_group(Call& call) {
  if (!leads_group(call.actor)) call.reply("You do not lead a group.");
  return leads_group(call.actor);
}

void group_new(Call& call) {
  if (call.actor.group) return call.reply("You are in a group already.");
  found_group(call.actor);
  call.reply("You found a group. Others can join it with 'group join {}'.", call.actor.name());
}

void group_list(Call& call) {
  Table table{{{"Leader"}, {"Members", true}, {"Area"}, {"To newcomers"}}};
  for (const Character& player : call.world.players()) {
    if (!player.group) continue;
    // A mob may lead it, so the group is listed under its first player.
    const std::vector<const Character*> members = group_of(player);
    if (*std::ranges::find(members, false, &Character::is_mob) != &player) continue;
    const Character& leader = *members.front();
    if (player.group->is_anonymous || !knows_of(call.actor, leader)) {
      table.rows.push_back({"(anonymous)"});
    } else {
      table.rows.push_back({capitalised(leader.name()), std::to_string(members.size()),
                            leader.room->zone->record->name,
                            player.group->is_open ? "open" : "closed"});
    }
  }
  table.rows.empty() ? call.reply("Nobody has a group.") : call.actor.page(lay_out(table));
}

void group_join(Call& call) {
  const Character* member = call.person();
  if (!member) return;
  if (call.actor.group) return call.reply("You are in a group already.");
  if (!member->group) return call.reply("{} is not in a group.", member->name());
  if (!member->group->is_open) return call.reply("That group is closed to newcomers.");
  join_group(call.actor, *member);
  call.reply("You join {}'s group.", name_seen(call.actor, *group_of(*member).front()));
  notify_group(call.actor, "$n joins your group.");
}

void group_leave(Call& call) {
  if (!call.actor.group) return call.reply("You are not in a group.");
  call.reply("You leave the group.");
  part_from_group(call.actor);
}

/// A member can be sent away from any distance.
void group_kick(Call& call) {
  if (!must_lead_group(call)) return;
  const std::string_view name = call.word();
  for (const Character* member : group_of(call.actor)) {
    if (member == &call.actor || !call.names(name, *member)) continue;
    Act(call.actor).even_asleep().to(*member, "You are out of $n's group.");
    return part_from_group(*member);
  }
  call.reply("Nobody else of that name is in your group.");
}

void group_regroup(Call& call) {
  if (!call.actor.group) return call.reply("You are not in a group.");
  if (leads_group(call.actor)) return call.reply("The leader stays at the front.");
  const Character& leader = *group_of(call.actor).front();
  leave_group(call.actor);
  join_group(call.actor, leader);
  call.reply("You drop to the back of the group.");
}

void group_option(Call& call) {
  if (!must_lead_group(call)) return;
  Group changed = *call.actor.group;
  if (abbreviates(call.rest(), "open")) {
    changed.is_open = !changed.is_open;
    call.reply("The group is {} to newcomers.", changed.is_open ? "open" : "closed");
  } else if (abbreviates(call.rest(), "anonymous")) {
    changed.is_anonymous = !changed.is_anonymous;
    call.reply("The group is listed {} your name.", changed.is_anonymous ? "without" : "under");
  } else {
    return call.reply("Try: group option open, or group option anonymous");
  }
  replace_group(call.actor, std::move(changed));
}

void manage_group(Call& call) {
  constexpr Names<7> words{"new", "list", "join", "kick", "regroup", "leave", "option"};
  constexpr std::array actions{group_new,     group_list,  group_join,  group_kick,
                               group_regroup, group_leave, group_option};
  const auto which = find_abbreviation(call.raw_word(), words);
  if (which) return actions.at(*which)(call);
  call.reply("After 'group' comes one of: {}.", join(words, ", "));
}

// In any world.

void do_group(Call& call) {
  if (call.rest().empty()) return show_group(call);
  call.world.play().groups_are_joined ? manage_group(call) : group_followers(call);
}

void do_ungroup(Call& call) {
  if (!call.world.play().groups_are_joined) return ungroup_followers(call);
  call.rest().empty() ? group_leave(call) : group_kick(call);
}

void tell_group(Call& call, std::string_view words) {
  if (!call.actor.group) return call.reply("You are not in a group.");
  for (const Character* member : group_of(call.actor)) {
    if (member == &call.actor || ignores(*member, call.actor)) continue;
    const std::string line =
        capitalised(fmt::format("{} tells the group, '{}'", call.actor.name(), words));
    member->tell(style::whisper, "{}", line);
    report_talk(*member, "group", call.actor.name(), line);
  }
  repeat_back(Act(call.actor).on_channel("group").styled(style::whisper).saying(words), call.actor,
              "You tell the group, '$T'");
}

void do_gsay(Call& call) {
  call.rest().empty() ? call.usage() : tell_group(call, spoken_words(call));
}

void do_report(Call& call) { tell_group(call, "I have " + points_of(call.actor)); }

void do_split(Call& call) {
  const auto amount = call.amount();
  if (!amount) return;
  if (*amount > call.actor.gold)
    return call.reply("You have only {}.", counted(call.actor.gold, "coin"));
  const Coins before = call.actor.gold;
  split_gold(call.actor, *amount);
  if (call.actor.gold == before)
    call.reply("There is nobody of your group here to share that with.");
}

}  // namespace

void add_group_commands(Commands& commands) {
  commands.add({
      {.names = "group",
       .position = Position::resting,
       .run = do_group,
       .usage = " | FOLLOWER | all | new | join SOMEONE | leave | list | kick MEMBER | option open",
       .help =
           "Shows your group, which shares experience. In some worlds you name followers to take "
           "them into it or out. In others you found one with 'new', and people join it."},
      {.names = "ungroup",
       .run = do_ungroup,
       .usage = " | MEMBER",
       .help = "Breaks up your group, or sends one away."},
      {.names = "gsay gtell",
       .position = Position::sleeping,
       .run = do_gsay,
       .usage = "WORDS",
       .help = "Speaks to your group, at any distance.",
       .speaks = true},
      {.names = "report",
       .position = Position::resting,
       .run = do_report,
       .usage = " | PLAYER WORDS",
       .help = "Tells your group how you are doing. With a name, it complains of that player to "
               "the staff, and the talk that you were lately shown goes with it."},
      {.names = "split",
       .who = Who::players,
       .position = Position::sitting,
       .run = do_split,
       .usage = "COINS",
       .help = "Shares coins with those of your group who are here."},
  });
}

}  // namespace mudlark::realm
