#include "realm/loading/amendment.hpp"

#include "formats/mobprog/program.hpp"

namespace mudlark::realm {
namespace {

using editing::find_record;
using editing::RecordChange;
using editing::RecordId;
using editing::RecordType;

std::optional<BehaviourOwner> owner_of(RecordType type) {
  if (type == RecordType::room) return BehaviourOwner::room;
  if (type == RecordType::mob) return BehaviourOwner::mob;
  return type == RecordType::object ? std::optional(BehaviourOwner::object) : std::nullopt;
}

bool behaves_alike(const LoadedWorld& live, const LoadedWorld& fresh, const RecordId& id) {
  const auto owner = owner_of(id.type);
  if (!owner) return true;
  const auto special = [&](const Lib& lib) {
    return editing::with_records(lib, id.type, [&](const auto& records) -> std::string {
      const auto* record = find_record(records, id.vnum());
      if constexpr (requires { record->fields; }) {
        if (const SharedText* name = record ? field_named(record->fields, "special") : nullptr)
          return name->str();
      }
      return {};
    });
  };
  return live.behaviours.of(*owner, id.vnum()).size() ==
             fresh.behaviours.of(*owner, id.vnum()).size() &&
         special(*live.lib) == special(*fresh.lib);
}

bool has_same_range(const Lib& live, const Lib& fresh, Vnum zone) {
  const ZoneRecord* before = find_record(live.zones, zone);
  const ZoneRecord* after = find_record(fresh.zones, zone);
  return before && after && before->bottom == after->bottom && before->top == after->top;
}

void note_shifts(const Lib& live, const Lib& fresh, const RecordChange& change,
                 Amendment& amendment) {
  const std::string file = '/' + change.file;
  editing::with_records(fresh, change.type, [&](const auto& records) {
    for (const auto& record : records) {
      if (!record.location.file.ends_with(file)) continue;
      const RecordId id = RecordId::of(change.type, record.vnum);
      const SourceLocation* old = editing::location_of(live, id.type, record.vnum);
      const bool is_known = std::ranges::count(amendment.changed, id, &Amendment::Changed::id) +
                                std::ranges::count(amendment.shifted, id, &Amendment::Shifted::id) >
                            0;
      if (old && old->line != record.location.line && !is_known)
        amendment.shifted.push_back({id, record.location.line - old->line});
    }
  });
}

void prepare_room(const Lib& live, Lib& fresh, RoomRecord& room, Amendment& amendment) {
  const ZoneRecord* zone =
      fresh.zones.empty() ? nullptr : find_record(live.zones, fresh.zones[room.zone].vnum);
  room.zone = zone ? static_cast<std::uint32_t>(zone - live.zones.data()) : 0;
  if (live.rooms.contains(room.vnum)) return;
  for (const RoomRecord& other : live.rooms) {
    if (std::ranges::count(other.exits, room.vnum, &ExitRecord::to) > 0)
      amendment.exits_to_relay.push_back(other.vnum);
  }
}

void prepare_mob(MobRecord& mob, const std::string& file) {
  for (auto& program : mob.programs) {
    if (program->file != mob.location.file) continue;
    auto own = std::make_shared<mobprog::Program>(*program);
    own->file = file;
    program = std::move(own);
  }
}

template <class Record>
void shift(Record& record, int lines) {
  record.location.line += lines;
  if constexpr (requires { record.body_line; }) record.body_line += lines;
  if constexpr (requires { record.exits; }) {
    for (ExitRecord& exit : record.exits) exit.line += lines;
  }
  if constexpr (requires { record.commands; }) {
    for (ResetCommand& command : record.commands) command.line += lines;
  }
}

class Amender {
 public:
  Amender(World& world, Lib& lib, Lib& fresh) : world_(world), lib_(lib), fresh_(fresh) {}

  void take(const Amendment::Changed& changed) {
    const Vnum vnum = changed.id.vnum();
    file_ = changed.file;
    switch (changed.id.type) {
      case RecordType::zone:
        return take_zone(vnum);
      case RecordType::trigger:
        take(lib_.triggers, fresh_.triggers, vnum);
        return lib_.triggers.contains(vnum) ? void() : world_.drop_missing_triggers();
      case RecordType::room:
        return take_room(vnum);
      case RecordType::mob:
        return world_.adopt_mobs(take(lib_.mobs, fresh_.mobs, vnum));
      case RecordType::object:
        result.concerns_belongings = true;
        return world_.adopt_objects(take(lib_.objects, fresh_.objects, vnum));
      case RecordType::shop:
        return take_shop(vnum);
      case RecordType::quest:
        return void(take(lib_.quests, fresh_.quests, vnum));
      default:
        return take_prose(changed.id.type);
    }
  }

  void finish(const std::vector<Vnum>& exits_to_relay) {
    for (const Room* room : dropped_)
      result.gone.splice(result.gone.end(), world_.drop_room(*room));
    for (const Vnum room : exits_to_relay) world_.relay_exits(room);
    for (const RoomRecord& old : old_rooms_) world_.relay_exits(old.vnum);
  }

  Amended result;

 private:
  /// The fresh world's names of files go with it.
  template <class Record>
  Record&& moved_in(Record& record, const Record* live) {
    record.location.file = live ? live->location.file : lib_.files.emplace_back(file_);
    return std::move(record);
  }

  /// Returns what was there, or else a blank.
  template <class Record>
  Record take(VnumTable<Record>& table, VnumTable<Record>& fresh, Vnum vnum) {
    Record* record = fresh.find(vnum);
    result.concerns_belongings |= !table.contains(vnum);
    if (record)
      return table.put(moved_in(*record, table.find(vnum))).value_or(Record{.vnum = vnum});
    table.erase(vnum);
    return {.vnum = vnum};
  }

  void take_room(Vnum vnum) {
    if (const Room* room = world_.room(vnum); room && !fresh_.rooms.contains(vnum))
      dropped_.push_back(room);
    const RoomRecord& old = old_rooms_.emplace_back(take(lib_.rooms, fresh_.rooms, vnum));
    if (const RoomRecord* record = lib_.rooms.find(vnum)) world_.adopt_room(*record, old.triggers);
  }

  /// As in tbaMUD, it is not reset.
  void take_zone(Vnum vnum) {
    ZoneRecord& live = *find_record(lib_.zones, vnum);
    live = moved_in(*find_record(fresh_.zones, vnum), &live);
    world_.zones.at(static_cast<std::size_t>(&live - lib_.zones.data()))
        .disabled.assign(live.commands.size(), false);
  }

  void take_shop(Vnum vnum) {
    const auto live = std::ranges::find(lib_.shops, vnum, &ShopRecord::vnum);
    const auto fresh = std::ranges::find(fresh_.shops, vnum, &ShopRecord::vnum);
    if (fresh == fresh_.shops.end()) {
      if (live != lib_.shops.end()) lib_.shops.erase(live);
    } else if (live != lib_.shops.end()) {
      *live = moved_in(*fresh, &*live);
    } else {
      lib_.shops.insert(
          lib_.shops.begin() + std::min(fresh - fresh_.shops.begin(), std::ssize(lib_.shops)),
          moved_in<ShopRecord>(*fresh, nullptr));
    }
  }

  void take_prose(RecordType type) {
    if (!taken_prose_.insert(type).second) return;
    if (type == RecordType::help) lib_.prose.help.swap(fresh_.prose.help);
    if (type == RecordType::social) lib_.prose.socials.swap(fresh_.prose.socials);
    if (type == RecordType::message) lib_.prose.messages.swap(fresh_.prose.messages);
    if (type == RecordType::text) lib_.prose.texts.swap(fresh_.prose.texts);
  }

  World& world_;
  Lib& lib_;
  Lib& fresh_;
  std::string_view file_;
  std::deque<RoomRecord> old_rooms_;  ///< Exits point into them until they are relaid.
  std::vector<const Room*> dropped_;
  std::set<RecordType> taken_prose_;
};

}  // namespace

bool needs_reload(const LoadedWorld& live, const LoadedWorld& fresh,
                  std::span<const RecordChange> changes) {
  return std::ranges::any_of(changes, [&](const RecordChange& change) {
    const RecordId id{change.type, change.key};
    if (id.type == RecordType::zone) return !has_same_range(*live.lib, *fresh.lib, id.vnum());
    return id.type >= RecordType::settings || !behaves_alike(live, fresh, id);
  });
}

Amendment plan_amendment(const Lib& live, std::unique_ptr<LoadedWorld> fresh,
                         std::span<const RecordChange> changes, const std::filesystem::path& root) {
  Amendment amendment{std::move(fresh)};
  Lib& lib = *amendment.fresh->lib;
  for (const RecordChange& change : changes) {
    const RecordId id{change.type, change.key};
    if (std::ranges::count(amendment.changed, id, &Amendment::Changed::id) > 0) continue;
    const std::string& file = amendment.changed.emplace_back(id, root / change.file).file;
    if (RoomRecord* room = id.type == RecordType::room ? lib.rooms.find(id.vnum()) : nullptr)
      prepare_room(live, lib, *room, amendment);
    if (MobRecord* mob = id.type == RecordType::mob ? lib.mobs.find(id.vnum()) : nullptr)
      prepare_mob(*mob, file);
  }
  for (const RecordChange& change : changes) {
    if (has_vnum(change.type)) note_shifts(live, lib, change, amendment);
  }
  // Triggers must be there before what has them attached.
  std::ranges::stable_sort(amendment.changed, {},
                           [](const Amendment::Changed& one) { return one.id.type; });
  return amendment;
}

Amended amend(World& world, Lib& lib, Amendment& amendment) {
  world.undo.stop();
  Amender amender(world, lib, *amendment.fresh->lib);
  for (const Amendment::Changed& changed : amendment.changed) amender.take(changed);
  amender.finish(amendment.exits_to_relay);
  for (const auto& [id, lines] : amendment.shifted)
    editing::with_records(lib, id.type, [&, vnum = id.vnum(), by = lines](auto& records) {
      shift(*find_record(records, vnum), by);
    });

  for (const Amendment::Changed& changed : amendment.changed)
    world.events.did_amend.announce({changed.id});
  for (const Amendment::Shifted& shifted : amendment.shifted) {
    if (shifted.id.type == RecordType::trigger) world.events.did_amend.announce({shifted.id});
  }
  return std::move(amender.result);
}

}  // namespace mudlark::realm
