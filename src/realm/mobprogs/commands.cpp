// The commands that only a MOBprogram can give.

#include <set>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/idling.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/respawn.hpp"
#include "realm/actions/sight.hpp"
#include "realm/combat/fight.hpp"
#include "realm/dg/script_context.hpp"
#include "realm/magic/casting.hpp"
#include "realm/mobprogs/run.hpp"

namespace mudlark::realm::mobprogs {
namespace {

constexpr int steps_per_command = 20;

/// One command: who gives it, and the words that have yet to be taken.
struct Order {
  std::string_view word() { return take_word(rest); }

  /// Someone whom the mob can see: here, or if `anywhere` is set, then in the rest of the world.
  const Character* person(std::string_view name, bool anywhere = false) const {
    Selector wanted(name);
    if (iequals(name, "self") || iequals(name, "me")) return &mob;
    const auto is_meant = [&](const Character& other) {
      return names(world, wanted.name, other) && can_see(mob, other);
    };
    const Character* here = mob.room->people.find(
        [&](const Character& other) { return is_meant(other) && wanted.skip-- == 0; });
    if (here || !anywhere) return here;
    run.engine.spend(static_cast<int>(world.characters().size()) / steps_per_command);
    return find_newest(world.characters(), wanted, [&](const Character& other) {
      return other.room && other.room != mob.room && is_meant(other);
    });
  }

  /// The one who is named or, for "all", the players here whom the mob can see.
  std::vector<Id<const Character>> take_victims(bool anywhere) {
    const std::string_view name = word();
    std::vector<Id<const Character>> victims;
    if (iequals(name, "all")) {
      for (const Character& other : mob.room->people) {
        if (other.player && can_see(mob, other)) victims.push_back(other.id);
      }
    } else if (const Character* one = person(name, anywhere)) {
      victims.push_back(one->id);
    }
    std::erase_if(victims, [](Id<const Character> one) { return is_exempt(*one.get()); });
    return victims;
  }

  /// By vnum, or as the room of whoever is named.
  const Room* take_room() {
    const std::string_view name = word();
    const auto vnum = parse_int(name);
    const Character* someone = vnum ? nullptr : person(name, true);
    const Room* room = someone ? someone->room : world.room(vnum.value_or(no_vnum));
    if (vnum && !room) run.complain(fmt::format("there is no room {}", name));
    return room;
  }

  /// Null, with a complaint, if there is no such record or it may not be loaded again.
  template <class Record>
  const Record* take_record(const VnumTable<Record>& all, int (World::*count)(Vnum) const,
                            int max) {
    const std::string_view vnum = word();
    const Record* record = all.find(parse_int(vnum).value_or(no_vnum));
    if (record && (world.*count)(record->vnum) < max && run.engine.may_make()) return record;
    run.complain(fmt::format("`{}` was not loaded, since {}", vnum,
                             record ? "too much has been already" : "there is no such vnum"));
    return nullptr;
  }

  Act telling() const { return Act(mob).saying(trim(rest)); }

  Run& run;
  World& world;
  const Character& mob;
  std::string_view rest;
  int depth;
};

void mp_echo(Order& order) { order.telling().to_room("$T"); }

void mp_echoat(Order& order) {
  if (const Character* reader = order.person(order.word())) order.telling().to(*reader, "$T");
}

void mp_echoaround(Order& order) {
  if (const Character* centre = order.person(order.word()))
    order.telling().at(*centre).to_room("$T");
}

void mp_asound(Order& order) {
  std::set<const Room*> reached{order.mob.room};
  for (const Exit& exit : order.mob.room->exits) {
    if (exit.to && reached.insert(exit.to).second) send_to_room(*exit.to, trim(order.rest));
  }
}

void mp_kill(Order& order) {
  const Character& mob = order.mob;
  const Character* victim = order.person(order.word());
  if (victim && victim != &mob && !is_exempt(*victim) && !mob.opponent &&
      mob.position > Position::stunned)
    strike(order.world, mob, *victim);
}

void mp_cast(Order& order) {
  const Character& mob = order.mob;
  const Spell* spell = as_spell(mob.ruleset(), take_skill(order.rest, mob));
  if (!spell) return order.run.complain("there is no such spell");
  SpellTarget target{.words = trim(order.rest)};
  if (target.words.empty()) {
    target.character = spell->is_violent ? mob.opponent.get() : &mob;
  } else {
    target.character = order.person(order.word(), spell->aims.has(Aim::anyone));
  }
  if (!spell->takes_character()) target.character = nullptr;
  if (target.character || !(spell->takes_character() || spell->takes_object()))
    cast(order.world, mob, *spell, target);
}

void destroy_unless_corpse(World& world, const Object& item) {
  if (!item.is_player_corpse()) world.destroy(item);
}

void mp_junk(Order& order) {
  Selector wanted(order.word());
  if (wanted.empty()) return;
  for (const Object* item : select(order.mob, wanted, order.mob.belongings()))
    destroy_unless_corpse(order.world, *item);
}

void mp_mload(Order& order) {
  World& world = order.world;
  if (const MobRecord* record =
          order.take_record(world.lib().mobs, &World::mob_count, script_limit::mob_copies))
    world.events.did_load.announce({&world.create_mob(*record, *order.mob.room)});
}

void mp_oload(Order& order) {
  World& world = order.world;
  const ObjectRecord* record =
      order.take_record(world.lib().objects, &World::object_count, script_limit::object_copies);
  if (!record) return;
  const Object& item = world.create_object(*record);
  item.fits(WearFlag::take) ? world.move(item, order.mob) : world.move(item, *order.mob.room);
  world.events.did_load.announce({&item});
}

void mp_purge(Order& order) {
  const Room& room = *order.mob.room;
  const std::string_view name = order.word();
  const auto purge_mob = [&](const Character& one) {
    if (one.is_mob() && !one.is_dying) purge(order.world, one);
  };
  if (const Character* victim = name.empty() ? nullptr : order.person(name))
    return purge_mob(*victim);

  Selector wanted(name.empty() ? "all" : name);
  std::vector<const Object*> near = list_of(room.objects);
  if (!name.empty()) std::ranges::copy(order.mob.belongings(), std::back_inserter(near));
  for (const Object* item : select(order.mob, wanted, near))
    destroy_unless_corpse(order.world, *item);
  if (!name.empty()) return;
  for (const Character& other : room.people.snapshot()) {
    if (&other != &order.mob) purge_mob(other);
  }
}

void mp_goto(Order& order) {
  if (const Room* to = order.take_room()) order.world.move(order.mob, *to);
}

void mp_at(Order& order) {
  const Room& home = *order.mob.room;
  const Room* away = order.take_room();
  if (!away) return;
  order.world.move(order.mob, *away);
  give_command(order.run, order.mob, order.rest, order.depth + 1);
  if (order.mob.room == away) order.world.move(order.mob, home);
}

void mp_transfer(Order& order) {
  const auto travellers = order.take_victims(true);
  const Room* to = trim(order.rest).empty() ? order.mob.room : order.take_room();
  if (!to) return;
  for (const Id<const Character> traveller : travellers) move_by_script(*traveller.get(), *to);
}

void mp_force(Order& order) {
  const bool is_everyone = iequals(Order(order).word(), "all");
  const int level = order.mob.level;
  for (const Id<const Character> id : order.take_victims(false)) {
    const Character* victim = id.get();
    if (victim && victim != &order.mob && (!is_everyone || victim->level <= level))
      give_command(order.run, *victim, order.rest, order.depth + 1);
  }
}

void mp_block(Order& order) {
  for (const Id<const Character> victim : order.take_victims(false)) {
    if (order.run.parties.actor == victim.get() && victim.get()->level <= order.mob.level)
      order.run.has_blocked = true;
  }
}

/// In the order of `mobprog::Verb`.
constexpr std::array handlers{mp_echo, mp_echoat, mp_echoaround, mp_asound, mp_kill,
                              mp_cast, mp_junk,   mp_mload,      mp_oload,  mp_purge,
                              mp_goto, mp_at,     mp_transfer,   mp_force,  mp_block};
static_assert(handlers.size() == mobprog::verb_names.size());

}  // namespace

void give_command(Run& run, const Character& mob, std::string_view line, int depth) {
  if (depth >= max_command_depth) return run.complain("it has too many commands within commands");
  run.engine.spend(steps_per_command);
  if (run.engine.is_spent()) return;
  Order order{run, run.engine.world, mob, line, depth};
  const std::string_view word = order.word();
  if (const auto verb = position_of(word, mobprog::verb_names); verb && mob.is_mob()) {
    handlers.at (*verb)(order);
  } else if (!run.engine.interpreter.perform(mob, line)) {
    run.complain(fmt::format("`{}` is not a command", word));
  }
}

}  // namespace mudlark::realm::mobprogs
