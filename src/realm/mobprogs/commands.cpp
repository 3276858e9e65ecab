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
struct ProgramCall {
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

void mp_echo(ProgramCall& call) { call.telling().to_room("$T"); }

void mp_echoat(ProgramCall& call) {
  if (const Character* reader = call.person(call.word())) call.telling().to(*reader, "$T");
}

void mp_echoaround(ProgramCall& call) {
  if (const Character* centre = call.person(call.word())) call.telling().at(*centre).to_room("$T");
}

void mp_asound(ProgramCall& call) {
  std::set<const Room*> reached{call.mob.room};
  for (const Exit& exit : call.mob.room->exits) {
    if (exit.to && reached.insert(exit.to).second) send_to_room(*exit.to, trim(call.rest));
  }
}

void mp_kill(ProgramCall& call) {
  const Character& mob = call.mob;
  const Character* victim = call.person(call.word());
  if (victim && victim != &mob && !is_exempt(*victim) && !mob.opponent &&
      mob.position > Position::stunned)
    strike(call.world, mob, *victim);
}

void mp_cast(ProgramCall& call) {
  const Character& mob = call.mob;
  const Spell* spell = as_spell(mob.ruleset(), take_skill(call.rest, mob));
  if (!spell) return call.run.complain("there is no such spell");
  SpellTarget target{.words = trim(call.rest)};
  if (target.words.empty()) {
    target.character = spell->is_violent ? mob.opponent.get() : &mob;
  } else {
    target.character = call.person(call.word(), spell->aims.has(Aim::anyone));
  }
  if (!spell->takes_character()) target.character = nullptr;
  if (target.character || !(spell->takes_character() || spell->takes_object()))
    cast(call.world, mob, *spell, target);
}

void mp_junk(ProgramCall& call) {
  Selector wanted(call.word());
  if (wanted.empty()) return;
  for (const Object* item : select(call.mob, wanted, call.mob.belongings()))
    purge_by_script(call.world, *item);
}

void mp_mload(ProgramCall& call) {
  World& world = call.world;
  if (const MobRecord* record =
          call.take_record(world.lib().mobs, &World::mob_count, script_limit::mob_copies))
    world.events.did_load.announce({&world.create_mob(*record, *call.mob.room)});
}

void mp_oload(ProgramCall& call) {
  World& world = call.world;
  const ObjectRecord* record =
      call.take_record(world.lib().objects, &World::object_count, script_limit::object_copies);
  if (!record) return;
  const Object& item = world.create_object(*record);
  item.fits(WearFlag::take) ? world.move(item, call.mob) : world.move(item, *call.mob.room);
  world.events.did_load.announce({&item});
}

void mp_purge(ProgramCall& call) {
  const Room& room = *call.mob.room;
  const std::string_view name = call.word();
  if (const Character* victim = name.empty() ? nullptr : call.person(name))
    return purge_by_script(call.world, *victim);

  Selector wanted(name.empty() ? "all" : name);
  std::vector<const Object*> near = list_of(room.objects);
  if (!name.empty()) std::ranges::copy(call.mob.belongings(), std::back_inserter(near));
  for (const Object* item : select(call.mob, wanted, near)) purge_by_script(call.world, *item);
  if (!name.empty()) return;
  for (const Character& other : room.people.snapshot()) {
    if (&other != &call.mob) purge_by_script(call.world, other);
  }
}

void mp_goto(ProgramCall& call) {
  if (const Room* to = call.take_room()) call.world.move(call.mob, *to);
}

void mp_at(ProgramCall& call) {
  const Room& home = *call.mob.room;
  const Room* away = call.take_room();
  if (!away) return;
  call.world.move(call.mob, *away);
  give_command(call.run, call.mob, call.rest, call.depth + 1);
  if (call.mob.room == away) call.world.move(call.mob, home);
}

void mp_transfer(ProgramCall& call) {
  const auto travellers = call.take_victims(true);
  const Room* to = trim(call.rest).empty() ? call.mob.room : call.take_room();
  if (!to) return;
  for (const Id<const Character> traveller : travellers) move_by_script(*traveller.get(), *to);
}

void mp_force(ProgramCall& call) {
  const bool is_everyone = iequals(ProgramCall(call).word(), "all");
  const int level = call.mob.level;
  for (const Id<const Character> id : call.take_victims(false)) {
    const Character* victim = id.get();
    if (victim && victim != &call.mob && (!is_everyone || victim->level <= level))
      give_command(call.run, *victim, call.rest, call.depth + 1);
  }
}

void mp_block(ProgramCall& call) {
  for (const Id<const Character> victim : call.take_victims(false)) {
    if (call.run.parties.actor == victim.get() && victim.get()->level <= call.mob.level)
      call.run.has_blocked = true;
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
  ProgramCall call{run, run.engine.world, mob, line, depth};
  const std::string_view word = call.word();
  if (const auto verb = position_of(word, mobprog::verb_names); verb && mob.is_mob()) {
    handlers.at (*verb)(call);
  } else if (!run.engine.interpreter.perform(mob, line)) {
    run.complain(fmt::format("`{}` is not a command", word));
  }
}

}  // namespace mudlark::realm::mobprogs
