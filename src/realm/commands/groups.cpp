#include "realm/actions/following.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/speaking.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "session/table.hpp"

// Following, groups and orders.
namespace mudlark::realm {
namespace {

void do_follow(Call& call) {
  const Character& actor = call.actor;
  const Character* leader = call.person();
  if (!leader) return;
  if (const Character* master = actor.master())
    return call.reply("You could never follow anyone but {}.", master->name());
  if (leader == &actor)
    return actor.leader ? stop_following(actor) : call.reply("You are following nobody.");
  if (actor.leader == leader->id)
    return call.reply("You are following {} already.", leader->name());
  if (would_circle(actor, *leader)) return call.reply("You would all go round in a circle.");
  start_following(actor, *leader);
}

std::string points_of(const Character& member) {
  return fmt::format("{}/{}H {}/{}M {}/{}V", member.health, member.stat(Stat::health), member.mana,
                     member.stat(Stat::mana), member.moves, member.stat(Stat::moves));
}

void show_group(Call& call) {
  if (!call.actor.grouped) return call.reply("You are not in a group.");
  Table table{{{"Member"}, {"Level", true}, {"State"}}};
  for (const Character* member : group_of(call.actor)) {
    table.rows.push_back(
        {capitalised(member->name()), std::to_string(member->level), points_of(*member)});
  }
  call.actor.page(lay_out(table));
}

void add_to_group(const Character& leader, const Character& member) {
  edit(leader)->grouped = edit(member)->grouped = true;
  Act(leader).at(member).show(
      {"$N joins your group.", "You join $n's group.", "$N joins $n's group."});
}

void remove_from_group(const Character& leader, const Character& member) {
  edit(member)->grouped = false;
  Act(leader)
      .at(member)
      .to_actor("$N is out of your group.")
      .to_target("You are out of $n's group.");
}

void do_group(Call& call) {
  const Character& leader = call.actor;
  if (call.rest().empty()) return show_group(call);
  if (leader.leader) return call.reply("Only someone who follows nobody can lead a group.");
  if (iequals(call.rest(), "all")) {
    if (leader.followers.empty()) return call.reply("Nobody is following you.");
    for (const Character& follower : leader.followers.reversed()) {
      if (!follower.grouped) add_to_group(leader, follower);
    }
    return;
  }
  const Character* member = call.person();
  if (!member) return;
  if (member == &leader) return call.reply("You are in any group that you lead.");
  if (member->leader != leader.id) return call.reply("{} must follow you first.", member->name());
  member->grouped ? remove_from_group(leader, *member) : add_to_group(leader, *member);
}

void do_ungroup(Call& call) {
  const Character& leader = call.actor;
  if (!leader.grouped || leader.leader) return call.reply("You do not lead a group.");
  std::vector<const Character*> leaving = group_of(leader);
  if (call.rest().empty()) {
    edit(leader)->grouped = false;
    call.reply("You break up the group.");
  } else {
    // A member can be sent away from any distance.
    const std::string_view name = call.word();
    const Character* member = leader.followers.find(
        [&](const Character& other) { return other.grouped && call.names(name, other); });
    if (!member) return call.reply("Nobody of that name is in your group.");
    leaving = {member};
  }
  for (const Character* member : leaving) {
    if (member == &leader) continue;
    remove_from_group(leader, *member);
    if (!member->master()) stop_following(*member);
  }
}

void tell_group(Call& call, std::string_view words) {
  if (!call.actor.grouped) return call.reply("You are not in a group.");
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

void do_gsay(Call& call) { call.rest().empty() ? call.usage() : tell_group(call, call.rest()); }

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

void do_order(Call& call) {
  const Character& master = call.actor;
  std::vector<const Character*> servants;
  if (std::string_view rest = call.rest(); abbreviates("follower", take_word(rest))) {
    call.raw_word();
    for (const Character& follower : master.followers.reversed()) servants.push_back(&follower);
  } else if (const Character* one = call.person()) {
    servants.push_back(one);
  } else {
    return;
  }
  if (call.rest().empty()) return call.usage();
  std::erase_if(servants, [&](const Character* one) {
    return one->master() != &master || one->room != master.room;
  });
  if (servants.empty() || master.has(AffectFlag::charm))
    return call.reply("Nobody here is bound to obey you.");
  Act(master).to_actor("You give the order.").to_room("$n gives an order.");
  for (const Character* servant : servants) {
    if (servant->lagged_until <= call.world.now()) call.interpreter.perform(*servant, call.rest());
  }
}

}  // namespace

void add_group_commands(Commands& commands) {
  commands.add({
      {.names = "follow",
       .position = Position::resting,
       .run = do_follow,
       .usage = "SOMEONE | self",
       .help = "Walks wherever they walk, until you follow yourself again."},
      {.names = "group",
       .position = Position::resting,
       .run = do_group,
       .usage = " | FOLLOWER | all",
       .help = "Shows your group, or takes followers into it or out. A group shares experience."},
      {.names = "ungroup",
       .run = do_ungroup,
       .usage = " | MEMBER",
       .help = "Breaks up your group, or sends one away."},
      {.names = "gsay gtell",
       .position = Position::sleeping,
       .run = do_gsay,
       .usage = "WORDS",
       .help = "Speaks to your group, at any distance."},
      {.names = "report",
       .position = Position::resting,
       .run = do_report,
       .help = "Tells your group how you are doing."},
      {.names = "split",
       .who = Who::players,
       .position = Position::sitting,
       .run = do_split,
       .usage = "COINS",
       .help = "Shares coins with those of your group who are here."},
      {.names = "order",
       .position = Position::resting,
       .run = do_order,
       .usage = "SERVANT COMMAND | followers COMMAND",
       .help = "Has a pet, or a creature under your charm, do something."},
  });
}

}  // namespace mudlark::realm
