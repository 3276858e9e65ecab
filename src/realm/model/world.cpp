#include "realm/model/world.hpp"

namespace mudlark::realm {

World::World(const Lib& lib, const Prose& stock_prose, Dice& its_dice, Timers& timers,
             UndoLog& its_undo)
    : dice(its_dice),
      undo(its_undo),
      lib_(&lib),
      stock_prose_(&stock_prose),
      timers_(timers),
      changes_(its_undo),
      characters_(its_undo),
      objects_(its_undo) {
  adopt(lib, stock_prose);
}

std::string_view World::text(std::string_view name) const {
  for (const Prose* prose : {&lib_->prose, stock_prose_}) {
    if (const auto found = prose->texts.find(name); found != prose->texts.end())
      return found->second;
  }
  return {};
}

void World::after(Duration delay, Timers::Task task) {
  const auto is_undone = std::make_shared<bool>(false);
  undo.record([is_undone] { *is_undone = true; });
  timers_.after(delay, [is_undone, task = std::move(task)] {
    if (!*is_undone) task();
  });
}

void World::set_calendar(const Calendar& calendar) {
  undo.record([this, old = std::tuple(calendar_, calendar_changed_, night_, month_)] {
    std::tie(calendar_, calendar_changed_, night_, month_) = old;
  });
  calendar_ = calendar;
  calendar_changed_ = true;
  night_ = date().is_night();
  month_ = date().month;
}

const Room* World::room(Vnum vnum) const {
  const auto position = lib_->rooms.position_of(vnum);
  return position ? rooms_by_position_[*position] : nullptr;
}

const Room* World::landmark(Landmark which) const {
  const RoomRecord* record = lib_->landmark(which);
  return record ? room(record->vnum) : nullptr;
}

bool World::takes_triggers(Entity owner) const {
  return !owner.character() || owner.character()->is_mob() || rules().player_triggers;
}

const Script& World::script_for(Entity owner) {
  if (const Script* script = owner.script()) return *script;
  const Character* mob = owner.character();
  const Object* item = owner.object();
  auto& script = [&]() -> std::unique_ptr<const Script>& {
    if (mob) return changes_.open(*mob).script;
    return item ? changes_.open(*item).script : ChangeLog::open(*owner.room()).script;
  }();
  undo.record([this, &script, count = scripted_.size()] {
    script.reset();
    scripted_.resize(count);
  });
  scripted_.push_back(owner);
  script = std::make_unique<Script>(Script{.world = this});
  if (mob) ChangeLog::open(*mob->room).scripted.add(*mob, undo);
  if (item) relist_if_special(*item);
  return *script;
}

void World::attach(Entity owner, const TriggerRecord& trigger) {
  edit(script_for(owner))->triggers.push_back({&trigger});
}

void World::attach_all(Entity owner, const std::vector<Vnum>& triggers) {
  for (const Vnum vnum : triggers) {
    if (const TriggerRecord* trigger = lib_->triggers.find(vnum)) attach(owner, *trigger);
  }
}

void World::end_turn() {
  changes_.clear();
  calendar_changed_ = false;
  characters_.sweep();
  objects_.sweep();
  if (scripted_.size() > 2 * scripted_when_tidied_) {
    std::erase_if(scripted_, [](Entity owner) { return !owner; });
    scripted_when_tidied_ = scripted_.size();
  }
}

}  // namespace mudlark::realm
