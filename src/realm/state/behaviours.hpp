#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"
#include "realm/world/terms.hpp"

namespace mudlark::settings {
class TomlTable;
}

namespace mudlark::realm {

class Realm;

/// Something that a mob, an object or a room does beyond what its record says. Services, such as
/// a bank, override nothing: their commands look for them.
class Behaviour {
 public:
  virtual ~Behaviour() = default;

  /// Every ten seconds and after each round, if the mob has the special flag.
  /// Returns whether that was the mob's turn.
  virtual bool act(Realm&, Character& /*mob*/) { return false; }
  virtual bool bars(Realm&, const Character& /*guard*/, const Character& /*walker*/,
                    Direction) const {
    return false;
  }
  virtual void greet(const Character& /*host*/, const Character& /*arrival*/) const {}
};

enum class Bearer : std::uint8_t { mob, object, room };

/// A `kind` that world.toml may name.
struct BehaviourKind {
  std::string_view name;
  Flags<Bearer> bearers;
  std::shared_ptr<Behaviour> (*make)(settings::TomlTable& parameters);
};

template <class Kind>
std::shared_ptr<Behaviour> make_behaviour(settings::TomlTable& parameters) {
  return std::make_shared<Kind>(parameters);
}

// Each file of behaviours has its own table.
std::span<const BehaviourKind> service_kinds();
std::span<const BehaviourKind> fighter_kinds();
std::span<const BehaviourKind> townsfolk_kinds();

/// Which vnums have which behaviours.
class Behaviours {
 public:
  using List = std::span<const std::shared_ptr<Behaviour>>;

  /// Binds what world.toml says, and then the preset's, except where the world has the same kind
  /// or the kind "none". A preset names each vnum's keywords too, and binds only if they agree.
  void bind(const Lib& lib, const std::string& presets_folder, Diagnostics& diagnostics);

  List of(Bearer bearer, Vnum vnum) const;
  List of(const Character& character) const;

  template <class Kind>
  static const Kind* among(List behaviours) {
    for (const auto& behaviour : behaviours) {
      if (const auto* found = dynamic_cast<const Kind*>(behaviour.get())) return found;
    }
    return nullptr;
  }

  /// The shop that a mob keeps: the first, if it is named by several.
  const ShopRecord* shop_of(Vnum keeper) const;

 private:
  class Binder;
  using Key = std::pair<Bearer, Vnum>;

  std::map<Key, std::vector<std::shared_ptr<Behaviour>>> bound_;
  std::map<Vnum, const ShopRecord*> shops_;
};

}  // namespace mudlark::realm
