#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"
#include "formats/settings/toml_table.hpp"
#include "realm/ruleset/terms.hpp"

// What CircleMUD calls special procedures, bound to vnums by world.toml.
namespace mudlark::realm {

class Behaviours;

/// Something that a mob, an object or a room does beyond what its record says. Services, such as
/// a bank, override nothing: their commands look for them.
class Behaviour {
 public:
  virtual ~Behaviour() = default;

  /// Every ten seconds and after each round, if the mob has the special flag.
  /// Returns whether that was the mob's turn.
  virtual bool act(World&, const Character& /*mob*/) { return false; }
  /// The same, for a behaviour whose turn is a command for the mob to give.
  virtual std::optional<std::string> next_command(World&, const Character& /*mob*/) {
    return std::nullopt;
  }
  virtual bool bars(const Behaviours&, const Character& /*guard*/, const Character& /*walker*/,
                    Direction) const {
    return false;
  }
  virtual void greet(const Character& /*host*/, const Character& /*arrival*/) const {}

  std::string_view kind;  ///< As world.toml names it.
};

enum class BehaviourOwner : std::uint8_t { mob, object, room };

/// The keys of one `[[behaviour]]`.
class BehaviourParameters : public settings::TomlTable {
 public:
  BehaviourParameters(const settings::TomlValue& entry, std::string_view file, const Ruleset& rules,
                      bool is_preset, Diagnostics& diagnostics)
      : TomlTable(entry, file, diagnostics), ruleset(rules), is_preset_(is_preset) {}

  /// The ids under `classes`. A preset may name classes that the ruleset lacks.
  std::set<std::string, std::less<>> classes();
  /// A number, or the name of a rank.
  std::optional<int> level(std::string_view key) { return read_level(*this, key, ruleset.levels); }

  const Ruleset& ruleset;

 private:
  bool is_preset_;
};

/// A `kind` that world.toml may name.
struct BehaviourKind {
  std::string_view name;
  Flags<BehaviourOwner> owners;
  std::shared_ptr<Behaviour> (*make)(BehaviourParameters& parameters);
};

template <class Kind>
std::shared_ptr<Behaviour> make_behaviour(BehaviourParameters& parameters) {
  return std::make_shared<Kind>(parameters);
}

/// For a service that takes no parameters.
template <class Kind>
std::shared_ptr<Behaviour> make_service(BehaviourParameters&) {
  return std::make_shared<Kind>();
}

// Each file of behaviours has its own table.

std::span<const BehaviourKind> fighter_kinds();
std::span<const BehaviourKind> townsfolk_kinds();

/// Which vnums have which behaviours.
class Behaviours {
 public:
  using List = std::span<const std::shared_ptr<Behaviour>>;

  /// Binds what world.toml says, and then what the ruleset, the records' `special` fields and the
  /// preset say. Each leaves out a vnum that has that kind already, or the kind "none". A preset
  /// names each vnum's keywords too, and binds only if they agree.
  void bind(std::span<const BehaviourKind> kinds, const Lib& lib, const std::string& presets_folder,
            Diagnostics& diagnostics);

  List of(BehaviourOwner owner, Vnum vnum) const;
  List of(const Character& character) const;
  /// The vnums of the objects that have any.
  std::set<Vnum> objects() const;

  template <class Kind>
  static const Kind* among(List behaviours) {
    for (const auto& behaviour : behaviours) {
      if (const auto* found = dynamic_cast<const Kind*>(behaviour.get())) return found;
    }
    return nullptr;
  }

 private:
  class Binder;
  using Key = std::pair<BehaviourOwner, Vnum>;

  std::map<Key, std::vector<std::shared_ptr<Behaviour>>> bound_;
};

}  // namespace mudlark::realm
