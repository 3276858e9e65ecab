#include "realm/features/behaviours/behaviours.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/keywords.hpp"
#include "formats/settings/toml_table.hpp"
#include "realm/model/character.hpp"

namespace mudlark::realm {
namespace {

constexpr Names<3> owner_keys{"mobs", "objects", "rooms"};
constexpr Names<3> owner_names{"mob", "object", "room"};

/// Naming it for a vnum keeps the preset's behaviours off.
constexpr BehaviourKind no_behaviour{
    .name = "none", .owners = {BehaviourOwner::mob, BehaviourOwner::object, BehaviourOwner::room}};

/// What a record is known by: its keywords, or a room's name. Null if there is no such record.
const SharedText* identity(const Lib& lib, BehaviourOwner owner, Vnum vnum) {
  if (owner == BehaviourOwner::room) {
    const RoomRecord* room = lib.rooms.find(vnum);
    return room ? &room->name : nullptr;
  }
  if (owner == BehaviourOwner::mob) {
    const MobRecord* mob = lib.mobs.find(vnum);
    return mob ? &mob->keywords : nullptr;
  }
  const ObjectRecord* object = lib.objects.find(vnum);
  return object ? &object->keywords : nullptr;
}

}  // namespace

std::set<std::string, std::less<>> BehaviourParameters::classes() {
  std::vector<std::string_view> known;
  known.reserve(ruleset.classes.size());

  for (const CharacterClass& one : ruleset.classes) known.emplace_back(one.id);
  if (!is_preset_) choices("classes", known);
  std::set<std::string, std::less<>> ids;
  for (const std::string& id : texts("classes")) ids.insert(lowered(trim(id)));
  return ids;
}

class Behaviours::Binder {
 public:
  Binder(Behaviours& behaviours, std::span<const BehaviourKind> kinds, const Lib& lib,
         Diagnostics& diagnostics)
      : behaviours_(behaviours), lib_(lib), diagnostics_(diagnostics), kinds_{no_behaviour} {
    kinds_.insert(kinds_.end(), kinds.begin(), kinds.end());
    for (const BehaviourKind& kind : kinds_) names_.push_back(kind.name);
    note_specials(lib.mobs, BehaviourOwner::mob);
    note_specials(lib.objects, BehaviourOwner::object);
    note_specials(lib.rooms, BehaviourOwner::room);
  }

  void bind(const settings::TomlValue& entry, std::string_view file, bool from_preset) {
    BehaviourParameters table(entry, file, *lib_.ruleset, from_preset, diagnostics_);
    const auto which = table.require("kind") ? table.choice("kind", names_) : std::nullopt;
    if (!which) {
      table.entries();  // The other keys cannot be judged.
      return;
    }
    const BehaviourKind& kind = kinds_[*which];
    const std::shared_ptr<Behaviour> behaviour = kind.make ? kind.make(table) : nullptr;
    if (behaviour) behaviour->kind = kind.name;

    const std::vector<std::string> specials = table.texts("specials");
    for (const BehaviourOwner owner : enumerators<BehaviourOwner, 3>()) {
      if (!kind.owners.has(owner)) continue;
      for (const Vnum vnum : vnums(table, owner))
        offered_.emplace_back(Key{owner, vnum}, kind.name, behaviour);
      for (const std::string& special : specials)
        offer_by_name(special, owner, kind.name, behaviour);
    }
  }

  /// A record may name a kind that takes no parameters, such as one that is written in Lua.
  void bind_named_kinds() {
    for (const BehaviourKind& kind : kinds_) {
      if (!kind.make || !named_.contains(lowered(kind.name))) continue;
      Diagnostics wanted;
      const settings::TomlValue nothing;
      BehaviourParameters none(nothing, {}, *lib_.ruleset, false, wanted);
      const std::shared_ptr<Behaviour> behaviour = kind.make(none);
      if (wanted.count(Severity::error) > 0) continue;
      behaviour->kind = kind.name;
      for (const BehaviourOwner owner : kind.owners.members())
        offer_by_name(kind.name, owner, kind.name, behaviour);
    }
  }

  /// Ends one source of bindings. What it binds is closed to those that follow.
  void settle() {
    std::set<std::pair<Key, std::string_view>> now;
    for (auto& [key, kind, behaviour] : std::exchange(offered_, {})) {
      if (chosen_.contains({key, kind}) || chosen_.contains({key, "none"})) continue;
      now.emplace(key, kind);
      if (behaviour) behaviours_.bound_[key].push_back(std::move(behaviour));
    }
    chosen_.merge(now);
  }

 private:
  template <class Record>
  void note_specials(const VnumTable<Record>& records, BehaviourOwner owner) {
    for (const Record& record : records) {
      if (const SharedText* special = field_named(record.fields, "special"))
        named_.emplace(lowered(trim(*special)), Key{owner, record.vnum});
    }
  }

  void offer_by_name(std::string_view special, BehaviourOwner owner, std::string_view kind,
                     const std::shared_ptr<Behaviour>& behaviour) {
    for (auto [at, end] = named_.equal_range(lowered(special)); at != end; ++at) {
      if (at->second.first == owner) offered_.emplace_back(at->second, kind, behaviour);
    }
  }

  std::vector<Vnum> vnums(settings::TomlTable& table, BehaviourOwner owner) {
    const std::string_view key = owner_keys.at(ordinal(owner));
    std::vector<Vnum> found;
    const settings::TomlValue* given = table.find(key);
    if (given && given->kind == settings::TomlValue::Kind::table) {
      for (const settings::TomlValue& entry : given->children) {
        const Vnum vnum = parse_int(entry.key).value_or(no_vnum);
        const SharedText* known_by = identity(lib_, owner, vnum);
        const auto agrees = [&](std::string_view word) { return has_keyword(*known_by, word); };
        if (known_by && std::ranges::all_of(split_words(entry.text), agrees)) found.push_back(vnum);
      }
      return found;
    }
    for (const Vnum vnum : table.numbers(key, 0, INT_MAX)) {
      if (identity(lib_, owner, vnum)) {
        found.push_back(vnum);
      } else {
        diagnostics_.report(codes::dangling_vnum, table.location(),
                            fmt::format("a behaviour is bound to {} {}, which does not exist",
                                        owner_names.at(ordinal(owner)), vnum));
      }
    }
    return found;
  }

  Behaviours& behaviours_;
  const Lib& lib_;
  Diagnostics& diagnostics_;
  std::vector<BehaviourKind> kinds_;
  std::vector<std::string_view> names_;
  std::multimap<std::string, Key> named_;  ///< By what their `special` fields say.
  std::vector<std::tuple<Key, std::string_view, std::shared_ptr<Behaviour>>> offered_;
  std::set<std::pair<Key, std::string_view>> chosen_;
};

void Behaviours::bind(std::span<const BehaviourKind> kinds, const Lib& lib,
                      const std::string& presets_folder, Diagnostics& diagnostics) {
  Binder binder(*this, kinds, lib, diagnostics);
  for (const settings::TomlValue& entry : lib.settings.behaviours)
    binder.bind(entry, lib.settings.file, false);
  binder.settle();
  for (const settings::TomlValue& entry : lib.ruleset->behaviours)
    binder.bind(entry, entry.file, false);
  binder.settle();
  binder.bind_named_kinds();
  binder.settle();

  const std::string preset = lib.settings.preset.value_or(lib.ruleset->preset);
  if (preset == "none" || presets_folder.empty()) return;
  const std::string file = fmt::format("{}/{}.toml", presets_folder, preset);
  if (const auto root = settings::read_toml(file, diagnostics)) {
    settings::TomlTable top(*root, file, diagnostics);
    for (const settings::TomlValue* entry : top.tables("behaviour"))
      binder.bind(*entry, file, true);
  }
  binder.settle();
}

Behaviours::List Behaviours::of(BehaviourOwner owner, Vnum vnum) const {
  const auto found = bound_.find({owner, vnum});
  return found == bound_.end() ? List() : found->second;
}

Behaviours::List Behaviours::of(const Character& character) const {
  return character.record ? of(BehaviourOwner::mob, character.record->vnum) : List();
}

std::set<Vnum> Behaviours::objects() const {
  std::set<Vnum> vnums;
  for (const auto& [key, list] : bound_) {
    if (key.first == BehaviourOwner::object) vnums.insert(key.second);
  }
  return vnums;
}

}  // namespace mudlark::realm
