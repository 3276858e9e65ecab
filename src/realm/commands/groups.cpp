#include "realm/actions/following.hpp"
#include "realm/commands/interpreter.hpp"
#include "realm/commands/speaking.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

void follow(Call& call) {
  Character& actor = call.actor;
  Character* leader = call.person();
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

std::string vitals(const Character& member) {
  return fmt::format("{}/{}H {}/{}M {}/{}V", member.health, member.stat(Stat::health), member.mana,
                     member.stat(Stat::mana), member.moves, member.stat(Stat::moves));
}

void show_group(Call& call) {
  if (!call.actor.grouped) return call.reply("You are not in a group.");
  Table table{{{"Member"}, {"Level", true}, {"State"}}};
  for (const Character* member : group_of(call.actor)) {
    table.rows.push_back(
        {capitalised(member->name()), std::to_string(member->level), vitals(*member)});
  }
  call.actor.page(lay_out(table));
}

void enrol(Character& leader, Character& member) {
  leader.grouped = member.grouped = true;
  Scene(leader).at(member).show(
      {"$N joins your group.", "You join $n's group.", "$N joins $n's group."});
}

void expel(Character& leader, Character& member) {
  member.grouped = false;
  Scene(leader)
      .at(member)
      .to_actor("$N is out of your group.")
      .to_target("You are out of $n's group.");
}

void group(Call& call) {
  Character& leader = call.actor;
  if (call.rest().empty()) return show_group(call);
  if (leader.leader) return call.reply("Only someone who follows nobody can lead a group.");
  if (iequals(call.rest(), "all")) {
    if (leader.followers.empty()) return call.reply("Nobody is following you.");
    for (Character& follower : leader.followers.reversed()) {
      if (!follower.grouped) enrol(leader, follower);
    }
    return;
  }
  Character* member = call.person();
  if (!member) return;
  if (member == &leader) return call.reply("You are in any group that you lead.");
  if (member->leader != leader.id) return call.reply("{} must follow you first.", member->name());
  member->grouped ? expel(leader, *member) : enrol(leader, *member);
}

void ungroup(Call& call) {
  Character& leader = call.actor;
  if (!leader.grouped || leader.leader) return call.reply("You do not lead a group.");
  std::vector<Character*> leaving = group_of(leader);
  if (call.rest().empty()) {
    leader.grouped = false;
    call.reply("You break up the group.");
  } else {
    // A member can be sent away from any distance.
    const std::string_view name = call.word();
    Character* member = leader.followers.find(
        [&](const Character& other) { return other.grouped && call.names(name, other); });
    if (!member) return call.reply("Nobody of that name is in your group.");
    leaving = {member};
  }
  for (Character* member : leaving) {
    if (member == &leader) continue;
    expel(leader, *member);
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
  repeat_back(Scene(call.actor).on_channel("group").styled(style::whisper).saying(words),
              call.actor, "You tell the group, '$T'");
}

void gsay(Call& call) { call.rest().empty() ? call.usage() : tell_group(call, call.rest()); }

void report(Call& call) { tell_group(call, "I have " + vitals(call.actor)); }

void split(Call& call) {
  const auto amount = call.amount();
  if (!amount) return;
  if (*amount > call.actor.gold)
    return call.reply("You have only {}.", counted(call.actor.gold, "coin"));
  const Coins before = call.actor.gold;
  split_gold(call.actor, *amount);
  if (call.actor.gold == before)
    call.reply("There is nobody of your group here to share that with.");
}

void order(Call& call) {
  Character& master = call.actor;
  std::vector<Character*> servants;
  if (std::string_view rest = call.rest(); abbreviates("follower", take_word(rest))) {
    call.raw_word();
    for (Character& follower : master.followers.reversed()) servants.push_back(&follower);
  } else if (Character* one = call.person()) {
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
  Scene(master).to_actor("You give the order.").to_room("$n gives an order.");
  for (Character* servant : servants) {
    if (servant->lagged_until <= call.realm.now()) perform(call.realm, *servant, call.rest());
  }
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"follow", Who::anyone, resting, follow, "SOMEONE | self",
   "Walks wherever they walk, until you follow yourself again."},
  {"group", Who::anyone, resting, group, " | FOLLOWER | all",
   "Shows your group, or takes followers into it or out. A group shares experience."},
  {"ungroup", Who::anyone, dead, ungroup, " | MEMBER", "Breaks up your group, or sends one away."},
  {"gsay gtell", Who::anyone, sleeping, gsay, "WORDS", "Speaks to your group, at any distance."},
  {"report", Who::anyone, resting, report, "", "Tells your group how you are doing."},
  {"split", Who::players, sitting, split, "COINS", "Shares coins with those of your group who are here."},
  {"order", Who::anyone, resting, order, "SERVANT COMMAND | followers COMMAND",
   "Has a pet, or a creature under your charm, do something."},
});
// clang-format on

}  // namespace

std::span<const Verb> group_verbs() { return verbs; }

}  // namespace mudlark::realm
