#include "realm/actions/following.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Following, and ordering followers about.
namespace mudlark::realm {
namespace {

void do_unfollow(Call& call) {
  if (const Character* master = call.actor.master())
    return call.reply("You could never follow anyone but {}.", master->name());
  call.actor.leader ? stop_following(call.actor) : call.reply("You are following nobody.");
}

void do_follow(Call& call) {
  const Character& actor = call.actor;
  if (call.rest().empty() && actor.leader)
    return call.reply("You are following {}.", name_seen(actor, *actor.leader.get()));
  const Character* leader = call.person();
  if (!leader) return;
  if (leader == &actor || actor.master()) return do_unfollow(call);
  if (actor.leader == leader->id)
    return call.reply("You are following {} already.", leader->name());
  if (would_circle(actor, *leader)) return call.reply("You would all go round in a circle.");
  start_following(actor, *leader);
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

void add_follower_commands(Commands& commands) {
  commands.add({
      {.names = "follow",
       .position = Position::resting,
       .run = do_follow,
       .usage = "SOMEONE | self",
       .help = "Walks wherever they walk, until you follow yourself again."},
      {.names = "unfollow",
       .position = Position::resting,
       .run = do_unfollow,
       .help = "Stops following."},
      {.names = "order",
       .position = Position::resting,
       .run = do_order,
       .usage = "SERVANT COMMAND | followers COMMAND",
       .help = "Has a pet, or a creature under your charm, do something."},
  });
}

}  // namespace mudlark::realm
