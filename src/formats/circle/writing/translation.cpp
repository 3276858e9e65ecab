#include <algorithm>
#include <map>

#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

using namespace reset;

/// What becomes of a dependent command, given what became of the lines above it.
enum class Dependency : std::uint8_t {
  kept,    ///< It can depend on the last line that was written.
  freed,   ///< Its line is gone, but would always have succeeded: it needs no condition.
  broken,  ///< Its line is gone, and might have failed: it must go too.
};

/// What to write for one command.
struct Translation {
  std::vector<Action> actions;
  bool certain = false;  ///< For one that is left out: whether it would always have succeeded.
};

template <class... Kinds>
bool is(const Action& action) {
  return (std::holds_alternative<Kinds>(action) || ...);
}

bool acts_on_mob(const Action& action) {
  const auto* attach = std::get_if<AttachTrigger>(&action);
  const auto* set = std::get_if<SetVariable>(&action);
  return is<Give, Equip>(action) || (attach && attach->owner == TriggerOwner::mob) ||
         (set && set->owner == TriggerOwner::mob);
}

/// Finds the nearest that the target has to each command. Each kind is an overload.
class CommandMapper {
 public:
  CommandMapper(Writer& out, const ZoneRecord& zone, const Lib& lib) : out_(out), lib_(lib) {
    Vnum leader_room = no_vnum;
    for (const ResetCommand& command : zone.commands) {
      if (const auto* mob = std::get_if<LoadMob>(&command.action)) {
        leader_room = mob->room;
        allow(VnumRef::Kind::mob, mob->mob, mob->room, *mob);
      } else if (const auto* follower = std::get_if<LoadFollower>(&command.action)) {
        allow(VnumRef::Kind::mob, follower->mob, leader_room, *follower);
      } else if (const auto* object = std::get_if<LoadObject>(&command.action)) {
        allow(VnumRef::Kind::object, object->object, object->room, *object);
      }
    }
  }

  Translation operator()(const LoadMob& load) {
    leader_room_ = load.room;
    return mob(load);
  }

  Translation operator()(const LoadFollower& load) {
    if (!leader_room_) return left_out("a follower with no leader", false);
    out_.report(codes::altered, fmt::format("mob {} loads in its leader's room, but {}", load.mob,
                                            load.mount ? "is not ridden" : "does not follow"));
    return mob({load.mob, load.max, *leader_room_, load.scope});
  }

  Translation operator()(const LoadObject& load) {
    const LoadObject plain{load.object, limit(VnumRef::Kind::object, load.object, load), load.room};
    if (!load.one_per_room || load.max <= 1) return {{plain}};
    out_.report(codes::altered,
                fmt::format("object {} is replaced at each reset, to keep to one", load.object));
    return {{Remove{load.room, load.object}, plain}};
  }

  Translation operator()(const Equip& equip) {
    if (equip.slot > Slot::hold) {
      out_.report(codes::altered, fmt::format("object {} is carried, since there is no {} slot",
                                              equip.object, slot_names.at(ordinal(equip.slot))));
      return {{Give{equip.object, equip.max}}};
    }
    if (equip.needs_free_slot && filled_.has(equip.slot)) {
      return left_out("a second choice for a slot", false);
    }
    filled_.set(equip.slot);
    const ObjectRecord* object = lib_.objects.find(equip.object);
    if (equip.second_weapon && object && object->type == ItemType::weapon) {
      out_.report(codes::altered,
                  fmt::format("object {} is held, but does not attack", equip.object));
    }
    return {{Equip{equip.object, equip.max, equip.slot}}};
  }

  Translation operator()(const SetDoor& door) {
    if (is_diagonal(door.direction) && !out_.is_tba()) return left_out("a diagonal door", true);
    if (door.secrecy.value_or(Secrecy::plain) != Secrecy::plain) {
      out_.report(codes::altered,
                  fmt::format("the door {} of room {} is not hidden",
                              direction_names.at(ordinal(door.direction)), door.room));
    }
    return {{SetDoor{door.room, door.direction, door.state}}};
  }

  Translation operator()(const AttachTrigger& attach) { return scripted(attach); }
  Translation operator()(const SetVariable& set) { return scripted(set); }

  Translation operator()(const Chance& chance) {
    return chance.percent == 100 ? Translation{.certain = true} : left_out("a chance", false);
  }

  Translation operator()(const InMonths& months) {
    const bool all_year = months == InMonths{0, 16};
    return all_year ? Translation{.certain = true} : left_out("a test of the month", false);
  }

  Translation operator()(const Purge& purge) { return left_out("a purge", purge.percent == 100); }
  Translation operator()(const Enchant&) { return left_out("a permanent affect", true); }
  Translation operator()(const Redirect&) { return left_out("an exit that moves", true); }
  Translation operator()(const Broken&) { return left_out("a line that cannot work", false); }
  Translation operator()(const Give& give) { return {{give}}; }
  Translation operator()(const Put& put) { return {{put}}; }
  Translation operator()(const Remove& remove) { return {{remove}}; }
  Translation operator()(const auto& /*any_other*/) { return left_out("this command", false); }

  void forget_leader() { leader_room_.reset(); }

 private:
  using PrototypeId = std::pair<VnumRef::Kind, Vnum>;

  void allow(VnumRef::Kind kind, Vnum vnum, Vnum room, const auto& load) {
    if (load.scope != Scope::room) return;
    int& max = max_in_room_[{{kind, vnum}, room}];
    max_in_all_[{kind, vnum}] += std::max(load.max, max) - max;
    max = std::max(load.max, max);
  }

  /// Limits that were counted room by room become one, their sum.
  int limit(VnumRef::Kind kind, Vnum vnum, const auto& load) {
    if (load.scope == Scope::world || load.max <= 0) return load.max;
    const auto max = std::min<std::int64_t>(max_in_all_[{kind, vnum}], INT16_MAX);
    out_.report(codes::altered,
                fmt::format("{} {} is limited to {} in the world, instead of {} in the room",
                            vnum_kind_names.at(ordinal(kind)), vnum, max, load.max));
    return static_cast<int>(max);
  }

  Translation mob(const LoadMob& load) {
    filled_ = {};
    return {{LoadMob{load.mob, limit(VnumRef::Kind::mob, load.mob, load), load.room}}};
  }

  Translation scripted(const Action& action) {
    return out_.is_tba() ? Translation{{action}} : left_out("a command for scripts", true);
  }

  Translation left_out(std::string_view what, bool certain) {
    out_.report(codes::left_out, fmt::format("{} has no equivalent in {}", what, out_.server()));
    return {.certain = certain};
  }

  Writer& out_;
  const Lib& lib_;
  std::map<std::pair<PrototypeId, Vnum>, int> max_in_room_;
  std::map<PrototypeId, std::int64_t> max_in_all_;
  std::optional<Vnum> leader_room_;
  Flags<Slot> filled_;  ///< On the last mob.
};

/// Follows the chain of dependence through a zone, as lines are kept or left out.
class Translator {
 public:
  Translator(Writer& out, const ZoneRecord& zone, const Lib& lib)
      : out_(out), mapper_(out, zone, lib) {}

  void add(const ResetCommand& command) {
    if (is<Block>(command.action)) return toggle_block();
    const Dependency dependency = command.dependent ? next_ : Dependency::freed;
    const Translation translation = translate(command.action, dependency);
    const bool written = !translation.actions.empty();
    for (const Action& action : translation.actions) {
      commands_.push_back({.action = action, .dependent = dependency == Dependency::kept});
    }
    if (is<LoadMob, LoadFollower>(command.action)) mob_left_out_ = !written;
    if (is<LoadMob>(command.action) && !written) mapper_.forget_leader();

    const Dependency if_left_out = translation.certain ? dependency : Dependency::broken;
    next_ = written ? Dependency::kept : if_left_out;
    if (!master_) return;
    if (written && *master_ == Dependency::kept) {
      // A line that always runs cuts the rest of the block off from its master.
      if (dependency == Dependency::freed) master_ = Dependency::broken;
      behind_block_ = true;
    }
    if (!is<Chance>(command.action) || next_ != Dependency::broken) next_ = *master_;
  }

  std::vector<ResetCommand> take() { return std::move(commands_); }

 private:
  void toggle_block() {
    if (master_) next_ = *master_;
    master_ = master_ ? std::nullopt : std::optional(next_);
  }

  Translation translate(const Action& action, Dependency dependency) {
    if (dependency == Dependency::broken || (mob_left_out_ && acts_on_mob(action))) {
      out_.report(codes::left_out, "this command goes with the line that it depends on");
      return {};
    }
    const auto fits = [&](const VnumRef& ref) { return ref.vnum <= out_.max_vnum(); };
    if (!std::ranges::all_of(vnum_refs(action), fits)) {
      out_.report(codes::left_out,
                  fmt::format("this command names a vnum over {}", out_.max_vnum()));
      return {};
    }
    Translation translation = std::visit(mapper_, action);
    if (!translation.actions.empty() && std::exchange(behind_block_, false) &&
        dependency == Dependency::kept) {
      out_.report(codes::altered, "with no J block, this also needs the line above to succeed");
    }
    return translation;
  }

  Writer& out_;
  CommandMapper mapper_;
  std::vector<ResetCommand> commands_;
  Dependency next_ = Dependency::kept;
  std::optional<Dependency> master_;  ///< While in a block.
  bool behind_block_ = false;  ///< The last line written stands between a master and the next.
  bool mob_left_out_ = false;
};

}  // namespace

std::vector<ResetCommand> translate_commands(Writer& out, const ZoneRecord& zone, const Lib& lib) {
  Translator translator(out, zone, lib);
  for (const ResetCommand& command : zone.commands) {
    out.set_record("zone", zone.vnum, {zone.location.file, command.line});
    translator.add(command);
  }
  return translator.take();
}

}  // namespace mudlark::circle
