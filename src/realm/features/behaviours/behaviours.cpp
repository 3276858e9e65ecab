#include "realm/features/behaviours/behaviours.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/keywords.hpp"
#include "formats/settings/toml_table.hpp"
#include "realm/model/character.hpp"
#include "realm/ruleset/differences.hpp"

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

class Behaviours::Binder {
 public:
  Binder(Behaviours& behaviours, std::span<const BehaviourKind> kinds, const Lib& lib,
         Diagnostics& diagnostics)
      : behaviours_(behaviours), lib_(lib), diagnostics_(diagnostics), kinds_{no_behaviour} {
    kinds_.insert(kinds_.end(), kinds.begin(), kinds.end());
    for (const BehaviourKind& kind : kinds_) names_.push_back(kind.name);
  }

  void bind(const settings::TomlValue& entry, std::string_view file, bool from_preset) {
    settings::TomlTable table(entry, file, diagnostics_);
    const auto which = table.require("kind") ? table.choice("kind", names_) : std::nullopt;
    if (!which) {
      table.entries();  // The other keys cannot be judged.
      return;
    }
    const BehaviourKind& kind = kinds_[*which];
    const std::shared_ptr<Behaviour> behaviour = kind.make ? kind.make(table) : nullptr;
    if (behaviour) behaviour->kind = kind.name;

    for (const BehaviourOwner owner : enumerators<BehaviourOwner, 3>()) {
      if (!kind.owners.has(owner)) continue;
      for (const Vnum vnum : vnums(table, owner)) {
        const Key key{owner, vnum};
        if (!from_preset) {
          chosen_.emplace(key, kind.name);
        } else if (chosen_.contains({key, kind.name}) || chosen_.contains({key, "none"})) {
          continue;
        }
        if (behaviour) behaviours_.bound_[key].push_back(behaviour);
      }
    }
  }

 private:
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
  std::set<std::pair<Key, std::string_view>> chosen_;
};

void Behaviours::bind(std::span<const BehaviourKind> kinds, const Lib& lib,
                      const std::string& presets_folder, Diagnostics& diagnostics) {
  Binder binder(*this, kinds, lib, diagnostics);
  for (const settings::TomlValue& entry : lib.settings.behaviours)
    binder.bind(entry, lib.settings.file, false);

  const std::string preset =
      lib.settings.preset.value_or(std::string(differences_of(lib.dialect).preset));
  if (preset == "none" || presets_folder.empty()) return;
  const std::string file = fmt::format("{}/{}.toml", presets_folder, preset);
  if (const auto root = settings::read_toml(file, diagnostics)) {
    settings::TomlTable top(*root, file, diagnostics);
    for (const settings::TomlValue* entry : top.tables("behaviour"))
      binder.bind(*entry, file, true);
  }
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
