#include "realm/state/behaviours.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/keywords.hpp"
#include "formats/settings/toml_table.hpp"
#include "realm/world/character.hpp"

namespace mudlark::realm {
namespace {

constexpr Names<3> bearer_keys{"mobs", "objects", "rooms"};
constexpr Names<3> bearer_names{"mob", "object", "room"};

std::vector<BehaviourKind> all_kinds() {
  std::vector<BehaviourKind> kinds{{"none", {Bearer::mob, Bearer::object, Bearer::room}, nullptr}};
  for (const auto table : {service_kinds(), fighter_kinds(), townsfolk_kinds()}) {
    kinds.insert(kinds.end(), table.begin(), table.end());
  }
  return kinds;
}

/// What a record is known by: its keywords, or a room's name. Null if there is no such record.
const SharedText* identity(const Lib& lib, Bearer bearer, Vnum vnum) {
  if (bearer == Bearer::room) {
    const RoomRecord* room = lib.rooms.find(vnum);
    return room ? &room->name : nullptr;
  }
  if (bearer == Bearer::mob) {
    const MobRecord* mob = lib.mobs.find(vnum);
    return mob ? &mob->keywords : nullptr;
  }
  const ObjectRecord* object = lib.objects.find(vnum);
  return object ? &object->keywords : nullptr;
}

}  // namespace

class Behaviours::Binder {
 public:
  Binder(Behaviours& behaviours, const Lib& lib, Diagnostics& diagnostics)
      : behaviours_(behaviours), lib_(lib), diagnostics_(diagnostics), kinds_(all_kinds()) {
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

    for (const Bearer bearer : enumerators<Bearer, 3>()) {
      if (!kind.bearers.has(bearer)) continue;
      for (const Vnum vnum : vnums(table, bearer)) {
        const Key key{bearer, vnum};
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
  std::vector<Vnum> vnums(settings::TomlTable& table, Bearer bearer) {
    const std::string_view key = bearer_keys.at(ordinal(bearer));
    std::vector<Vnum> found;
    const settings::TomlValue* given = table.find(key);
    if (given && given->kind == settings::TomlValue::Kind::table) {
      for (const settings::TomlValue& entry : given->children) {
        const Vnum vnum = parse_int(entry.key).value_or(no_vnum);
        const SharedText* known_by = identity(lib_, bearer, vnum);
        const auto agrees = [&](std::string_view word) { return has_keyword(*known_by, word); };
        if (known_by && std::ranges::all_of(split_words(entry.text), agrees)) found.push_back(vnum);
      }
      return found;
    }
    for (const Vnum vnum : table.numbers(key, 0, INT_MAX)) {
      if (identity(lib_, bearer, vnum)) {
        found.push_back(vnum);
      } else {
        diagnostics_.report(codes::dangling_vnum, table.location(),
                            fmt::format("a behaviour is bound to {} {}, which does not exist",
                                        bearer_names.at(ordinal(bearer)), vnum));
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

void Behaviours::bind(const Lib& lib, const std::string& presets_folder, Diagnostics& diagnostics) {
  for (const ShopRecord& shop : lib.shops) shops_.emplace(shop.keeper, &shop);

  Binder binder(*this, lib, diagnostics);
  for (const settings::TomlValue& entry : lib.settings.behaviours)
    binder.bind(entry, lib.settings.file, false);

  const std::string preset =
      lib.settings.preset.value_or(lib.dialect == Dialect::tba ? "tba" : "circle");
  if (preset == "none" || presets_folder.empty()) return;
  const std::string file = fmt::format("{}/{}.toml", presets_folder, preset);
  if (const auto root = settings::read_toml(file, diagnostics)) {
    settings::TomlTable top(*root, file, diagnostics);
    for (const settings::TomlValue* entry : top.tables("behaviour"))
      binder.bind(*entry, file, true);
  }
}

Behaviours::List Behaviours::of(Bearer bearer, Vnum vnum) const {
  const auto found = bound_.find({bearer, vnum});
  return found == bound_.end() ? List() : found->second;
}

Behaviours::List Behaviours::of(const Character& character) const {
  return character.record ? of(Bearer::mob, character.record->vnum) : List();
}

const ShopRecord* Behaviours::shop_of(Vnum keeper) const {
  const auto found = shops_.find(keeper);
  return found == shops_.end() ? nullptr : found->second;
}

}  // namespace mudlark::realm
