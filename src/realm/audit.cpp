#include "realm/audit.hpp"

#include <map>
#include <unordered_map>

namespace mudlark::realm {
namespace {

class Auditor {
 public:
  explicit Auditor(const World& world) : world_(world) {}

  std::vector<std::string> run() {
    for (const Room& room : world_.rooms()) check(room);
    check(world_.limbo());
    world_.characters().each([&](const Character& character) { check(character); });
    world_.objects().each([&](const Object& item) { check_contents(item); });
    world_.objects().each([&](const Object& item) {
      expect(places_[&item] == 1, item.name(), "is not in exactly one place");
      if (!item.own_record) ++objects_[item.vnum()];
    });
    for (const MobRecord& mob : world_.lib().mobs) {
      expect(world_.mob_count(mob.vnum) == mobs_[mob.vnum], mob.name, "is miscounted");
    }
    for (const ObjectRecord& object : world_.lib().objects) {
      expect(world_.object_count(object.vnum) == objects_[object.vnum], object.name,
             "is miscounted");
    }
    return faults_;
  }

 private:
  void expect(bool holds, const std::string& subject, std::string_view otherwise) {
    if (!holds) faults_.push_back(fmt::format("{} {}", subject, otherwise));
  }

  template <class T>
  void expect_none_stale(const EntityList<T>& list, const std::string& subject) {
    expect(list.count([](const T&) { return true; }) == list.size(), subject,
           "lists something destroyed");
  }

  void check(const Room& room) {
    const std::string name = room.record->name.str();
    expect_none_stale(room.people, name);
    expect_none_stale(room.objects, name);
    expect_none_stale(room.scripted, name);
    expect_none_stale(room.special_objects, name);
    expect(room.scripted.size() ==
               room.people.count([](const Character& one) { return one.script != nullptr; }),
           name, "miscounts its scripted mobs");
    expect(room.lights == room.people.count([](const Character& one) { return one.has_light(); }),
           name, "miscounts its lights");
    for (const Character& character : room.people) {
      expect(character.room == &room, character.name(), "is listed in a room that it is not in");
      ++places_[&character];
    }
    for (const Object& item : room.objects) {
      expect(item.room == &room && !item.carrier && !item.container, item.name(),
             "is not where it is listed");

      ++places_[&item];
    }
  }

  void check(const Character& character) {
    const std::string& name = character.name();
    if (character.record) ++mobs_[character.loaded_as];
    expect(places_[&character] == 1, name, "is not in exactly one room");
    expect(character.position != Position::dead, name, "is dead but still here");
    expect((character.health > 0) == (character.position > Position::stunned), name,
           "is in the wrong position for its health");
    expect(character.gold >= 0, name, "has less than no gold");
    expect_none_stale(character.inventory, name);
    expect_none_stale(character.followers, name);
    for (const Object* item : character.belongings()) {
      expect(item->carrier == character.id && !item->room && !item->container, item->name(),
             "is not where it is listed");
      ++places_[item];
    }
    for (const Id<const Character> other : {character.opponent, character.leader}) {
      expect(other || other == Id<const Character>(), name, "refers to someone destroyed");
    }
    if (const Character* opponent = character.opponent.get()) {
      expect(opponent->room == character.room && opponent != &character, name,
             "fights someone out of reach");
      expect(world_.fighters().contains(character), name, "fights but gets no turns");
    }
    if (const Character* leader = character.leader.get()) {
      expect(leader->followers.contains(character), name, "follows someone who does not know");
    }
  }

  void check_contents(const Object& container) {
    expect_none_stale(container.contents, container.name());
    for (const Object& item : container.contents) {
      expect(item.container == container.id && !item.room && !item.carrier, item.name(),
             "is not where it is listed");
      ++places_[&item];
    }
  }

  const World& world_;
  std::vector<std::string> faults_;
  std::unordered_map<const void*, int> places_;
  std::map<Vnum, int> mobs_;
  std::map<Vnum, int> objects_;
};

}  // namespace

std::vector<std::string> audit_world(const World& world) { return Auditor(world).run(); }

}  // namespace mudlark::realm
