#include "realm/keeping/archive.hpp"

#include "base/strings.hpp"
#include "realm/keeping/floors.hpp"
#include "realm/keeping/object_documents.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr std::string_view character_kind = stored_characters.name;
constexpr std::string_view floor_kind = "realm.floor";
constexpr std::string_view state_kind = "realm.state";
constexpr int version = 1;

/// Adds what players left among `objects`, looking inside the world's own containers too.
void collect_kept(const Roster<Object>& objects, Vnum inside, array& kept) {
  for (const Object& item : objects.reversed()) {
    if (!item.kept_until) {
      collect_kept(item.contents, item.vnum(), kept);
      continue;
    }
    object& fields = kept.emplace_back(encode(item)).get_object();
    fields["until"] = to_millis(*item.kept_until);
    if (inside != no_vnum) fields["inside"] = inside;
  }
}

}  // namespace

Character* Archive::load(std::string_view name) {
  const std::string* text = hub_.ledger.find(character_kind, lowered(name));
  return text ? &decode_character(world_, *text) : nullptr;
}

std::optional<Summary> Archive::summary(std::string_view name) const {
  const std::string* text = hub_.ledger.find(character_kind, lowered(name));
  return text ? std::optional(decode_summary(*text)) : std::nullopt;
}

std::vector<Summary> Archive::summaries() const {
  std::vector<Summary> all;
  for (const auto& [name, text] : hub_.ledger.shelf(character_kind)) {
    all.push_back(decode_summary(text));
  }
  return all;
}

void Archive::store(const Character& absent) {
  hub_.ledger.put(character_kind, lowered(absent.name()), encode_character(absent));
}

std::int64_t Archive::next_player_number(std::int64_t wanted) {
  const std::string* text = hub_.ledger.find(state_kind, "players");
  const std::int64_t number =
      std::max(wanted, 1 + (text ? long_at(read(*text, version), "last") : 0));
  hub_.ledger.put(state_kind, "players", write({{"last", number}}, version));
  return number;
}

void Archive::save(Character& player, Ledger::Urgency urgency) {
  Player& kept = *player.player;
  kept.played += hub_.timers.now() - std::exchange(kept.last_seen, hub_.timers.now());
  kept.changed = kept.drifted = false;
  if (urgency == Ledger::Urgency::told) kept.stored_in = hub_.ledger.open_batch();
  hub_.ledger.put(character_kind, lowered(player.name()), encode_character(player), urgency);
}

void Archive::amend(std::string_view name, const std::function<void(Character&)>& change) {
  Character* absent = load(name);
  if (!absent) return;
  change(*absent);
  store(*absent);
  world_.destroy(*absent);
}

void Archive::erase(const Character& player) {
  hub_.ledger.erase(character_kind, lowered(player.name()));
}

std::optional<std::string> Archive::encode_floor(const Room& room) {
  array kept;
  collect_kept(room.objects, no_vnum, kept);
  const auto orphans = floor_orphans_.find(room.vnum());
  if (kept.empty() && orphans == floor_orphans_.end()) return std::nullopt;
  object fields;
  fields["objects"] = std::move(kept);
  if (orphans != floor_orphans_.end()) fields["orphans"] = encode_orphans(orphans->second);
  return write(std::move(fields), version);
}

void Archive::restore_floors(const std::function<void()>& reset) {
  // However long the server was down, players get a while to come back for their things.
  const Instant grace = hub_.timers.now() + world_.lib().settings.rules.keep_dropped / 4;
  std::vector<std::pair<Id<Object>, Vnum>> to_put_away;
  for (const auto& [key, text] : hub_.ledger.shelf(floor_kind)) {
    Room* room = world_.room(parse_int(key).value_or(no_vnum));
    // A record waits for its room to come back.
    if (!room || (room->has_kept_objects && !floor_orphans_.contains(room->vnum()))) continue;
    object fields = read(text, version);
    if (room->has_kept_objects) fields.erase("objects");  // They are there already.
    std::vector<std::string> orphans;
    for (const object& stored : objects_and_orphans(fields)) {
      for (Object* item : decode_object(world_, stored, orphans).all()) {
        world_.move(*item, *room);
        world_.keep(*item, std::max(from_millis(long_at(stored, "until")), grace));
        if (stored.contains("inside")) to_put_away.emplace_back(item->id, int_at(stored, "inside"));
      }
    }
    floor_orphans_.erase(room->vnum());
    if (!orphans.empty()) floor_orphans_[room->vnum()] = std::move(orphans);
  }

  reset();

  for (const auto& stray : to_put_away) {
    Object* item = stray.first.get();
    if (!item || !item->room || !item->kept_until) continue;  // A script has been at it.
    Object* container = item->room->objects.find([&](const Object& other) {
      return other.vnum() == stray.second && other.is(ItemType::container) && !other.kept_until &&
             world_.can_enclose(other, *item);
    });
    if (!container) continue;
    const Instant until = *item->kept_until;
    world_.move(*item, *container);
    world_.keep(*item, until);
  }
}

void Archive::put_floor_away(Room& room) {
  save_changes();
  room.has_kept_objects = false;  // So that its record is left as it is.
  for (Object& item : room.objects.snapshot()) world_.destroy(item);
}

std::vector<Vnum> Archive::orphans_in(Vnum room) const {
  const auto found = floor_orphans_.find(room);
  return found == floor_orphans_.end() ? std::vector<Vnum>() : vnums_of_orphans(found->second);
}

void add_to_stored_floor(Ledger& ledger, Vnum room, const array& objects) {
  if (objects.empty()) return;
  const std::string key = std::to_string(room);
  const std::string* text = ledger.find(floor_kind, key);
  object fields = text ? read(*text, version) : object();
  array all = list_at(fields, "objects");
  all.insert(all.end(), objects.begin(), objects.end());
  fields["objects"] = std::move(all);
  ledger.put(floor_kind, key, write(std::move(fields), version));
}

void Archive::load_calendar(Instant& epoch, Weather& weather) const {
  const std::string* text = hub_.ledger.find(state_kind, "calendar");
  if (!text) return;
  const object fields = read(*text, version);
  epoch = from_millis(long_at(fields, "epoch"));
  weather = {int_at(fields, "pressure"), int_at(fields, "trend"),
             static_cast<Sky>(int_at(fields, "sky"))};
}

void Archive::save_calendar(Instant epoch, const Weather& weather) {
  hub_.ledger.put(state_kind, "calendar",
                  write({{"epoch", to_millis(epoch)},
                         {"pressure", weather.pressure},
                         {"trend", weather.trend},
                         {"sky", ordinal(weather.sky)}},
                        version));
}

void Archive::save_changes() {
  for (const Id<Character> id : world_.unsaved.changed) {
    if (Character* player = id.get(); player && player->player->changed) save(*player);
  }
  world_.unsaved.changed.clear();

  for (Room* room : world_.unsaved.floors) {
    auto text = encode_floor(*room);
    room->floor_changed = false;
    room->has_kept_objects = text.has_value();
    room->stored_in = hub_.ledger.open_batch();
    if (text) {
      hub_.ledger.put(floor_kind, std::to_string(room->vnum()), std::move(*text));
    } else {
      hub_.ledger.erase(floor_kind, std::to_string(room->vnum()));
    }
  }
  world_.unsaved.floors.clear();
}

void Archive::save_drift() {
  if (!drifting_.empty()) return;
  drifting_.swap(world_.unsaved.drifted);
  save_some_drift(std::max<std::size_t>(8, drifting_.size() / 100));
}

void Archive::save_some_drift(std::size_t at_a_time) {
  const std::size_t rest = drifting_.size() - std::min(at_a_time, drifting_.size());
  if (rest > 0) hub_.after_a_pause([this, at_a_time] { save_some_drift(at_a_time); });
  while (drifting_.size() > rest) {
    Character* player = drifting_.back().get();
    drifting_.pop_back();
    if (player && player->player->drifted) save(*player, Ledger::Urgency::trailing);
  }
}

std::vector<std::string> Archive::unsaved_changes() {
  const auto without_drift = [](std::string_view text) {
    object fields = read(text, version);
    fields.erase("lately");
    if (value* affects = fields.if_contains("affects")) {
      for (value& affect : affects->as_array()) affect.as_object().erase("hours");
    }
    return fields;
  };
  std::vector<std::string> found;
  for (const Character& player : world_.players) {
    const std::string* stored = hub_.ledger.find(character_kind, lowered(player.name()));
    const std::string live = encode_character(player);
    const bool same =
        stored != nullptr &&
        (player.player->drifted ? without_drift(*stored) == without_drift(live) : *stored == live);
    if (!same)
      found.push_back(fmt::format("{} is {} but was stored as {}", player.name(), live,
                                  stored ? *stored : "nothing"));
  }
  for (const Room& room : world_.rooms) {
    if (!room.has_kept_objects) continue;
    const std::string* stored = hub_.ledger.find(floor_kind, std::to_string(room.vnum()));
    if (!stored || *stored != encode_floor(room)) {
      found.push_back(fmt::format("the floor of room {} is not as it was stored", room.vnum()));
    }
  }
  return found;
}

}  // namespace mudlark::realm
