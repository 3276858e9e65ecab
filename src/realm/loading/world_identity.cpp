#include "realm/loading/world_identity.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "formats/circle/keywords.hpp"
#include "realm/model/colour.hpp"
#include "realm/persistence/object_codec.hpp"
#include "realm/persistence/player_store.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind identities{"realm.world", 1};
constexpr std::string_view only_key = "identity";
constexpr std::size_t max_sampled_of_a_kind = 100;
/// In a world of fewer records than this, one sitting's work may change them all.
constexpr int min_to_judge_in_place = 30;

using Sample = std::map<Vnum, std::string>;

struct WorldIdentity {
  std::string path;
  Sample rooms;
  Sample mobs;
  Sample objects;
};

struct IdentityForm {
  static void fields(document::Is<WorldIdentity> auto& world, auto&& field) {
    field("path", world.path);
    field("rooms", document::Keyed(world.rooms));
    field("mobs", document::Keyed(world.mobs));
    field("objects", document::Keyed(world.objects));
  }
};

std::string label_of(const RoomRecord& room) {
  return lowered(apply_colour(Text(style::plain, room.name.view())).str());
}

/// A thing's first keyword outlasts the polishing of its text.
std::string label_of(const auto& thing) { return lowered(first_keyword(thing.keywords)); }

template <class Record>
Sample sample_of(const VnumTable<Record>& records) {
  const std::size_t stride = records.size() / max_sampled_of_a_kind + 1;
  Sample sample;
  for (std::size_t position = 0; const Record& record : records) {
    if (position++ % stride == 0) sample[record.vnum] = label_of(record);
  }
  return sample;
}

/// What has become of the sampled records.
struct Likeness {
  template <class Record>
  void compare(const Sample& sample, const VnumTable<Record>& records) {
    for (const auto& [vnum, label] : sample) {
      ++sampled;
      if (const Record* record = records.find(vnum)) ++(label_of(*record) == label ? same : other);
    }
  }

  int sampled = 0;
  int same = 0;
  int other = 0;  ///< Those that have gone count as neither, since a game may drop most zones.
};

std::string full_path(const std::string& path) { return std::filesystem::weakly_canonical(path); }

/// For data that has no sample, the evidence is where its characters were and what they have.
std::optional<std::string> mismatch_of_characters(const Ledger& ledger, const Lib& lib) {
  std::set<Vnum> rooms;
  std::vector<Vnum> carried;
  scan_characters(ledger, [&](const StoredCharacter& character) {
    rooms.insert(character.volatiles.condition.away_from);
    for (const StoredObject& item : character.objects) collect_vnums(item, carried);
    for (const StoredObject& item : character.player.orphans) collect_vnums(item, carried);
  });
  rooms.erase(no_vnum);
  if (std::ranges::any_of(rooms, [&](Vnum vnum) { return lib.rooms.contains(vnum); }))
    return std::nullopt;
  const std::set<Vnum> items(carried.begin(), carried.end());
  const auto missing =
      std::ranges::count_if(items, [&](Vnum vnum) { return !lib.objects.contains(vnum); });
  const bool half_is_missing =
      2 * (std::ssize(rooms) + missing) >= std::ssize(rooms) + std::ssize(items);
  if (rooms.empty() || missing == 0 || !half_is_missing) return std::nullopt;
  return fmt::format("it has none of the rooms that they were in, and lacks {} of their {}",
                     missing, counted(std::ssize(items), "different item"));
}

std::optional<std::string> mismatch_of_sample(const document::object& stored, const Lib& lib,
                                              const std::string& path) {
  WorldIdentity last;
  document::decode<IdentityForm>(stored, last);
  Likeness likeness;
  likeness.compare(last.rooms, lib.rooms);
  likeness.compare(last.mobs, lib.mobs);
  likeness.compare(last.objects, lib.objects);
  if (likeness.same > 0 && likeness.same >= likeness.other) return std::nullopt;
  if (last.path == full_path(path) && likeness.sampled < min_to_judge_in_place) return std::nullopt;
  return fmt::format("of {} sampled from theirs, which was {}, it has {}",
                     counted(likeness.sampled, "record"), last.path,
                     likeness.same == 0 ? "none" : fmt::format("only {}", likeness.same));
}

}  // namespace

std::string identity_of(const Lib& lib, const std::string& path) {
  const WorldIdentity world{full_path(path), sample_of(lib.rooms), sample_of(lib.mobs),
                            sample_of(lib.objects)};
  return document::stored_text<IdentityForm>(identities.version, world);
}

void record_identity(Ledger& ledger, std::string identity) {
  ledger.put(identities.name, only_key, std::move(identity));
}

void record_world(Ledger& ledger, const Lib& lib, const std::string& path) {
  record_identity(ledger, identity_of(lib, path));
}

std::optional<std::string> world_mismatch(const Ledger& ledger, const Lib& lib,
                                          const std::string& path) {
  const document::object stored = identities.get(ledger, only_key);
  const auto evidence =
      stored.empty() ? mismatch_of_characters(ledger, lib) : mismatch_of_sample(stored, lib, path);
  if (!evidence || !has_characters(ledger)) return std::nullopt;
  return fmt::format("the world in {} is not the one that the stored characters belong to: {}",
                     full_path(path), *evidence);
}

}  // namespace mudlark::realm
