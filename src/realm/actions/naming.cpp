#include "realm/actions/naming.hpp"

#include <algorithm>

#include "formats/circle/keywords.hpp"
#include "realm/actions/sight.hpp"

namespace mudlark::realm {
namespace {

/// What a script's reference stands for. A player's words never begin so.
Entity referred_to(const World& world, std::string_view word) {
  Entity meaning;
  if (word.starts_with('}')) world.events.look_up_reference.announce({word, meaning});
  return meaning;
}

}  // namespace

Selector::Selector(std::string_view word) : name(word) {
  const std::string_view prefix = word.substr(0, word.find('.'));
  const std::string_view after = word.substr(std::min(prefix.size() + 1, word.size()));
  if (iequals(prefix, "all")) {
    name = after;
    count = every;
  } else if (const auto ordinal = parse_int(prefix); ordinal > 0 && !after.empty()) {
    name = after;
    skip = *ordinal - 1;
  } else if (ordinal == 0 && !after.empty()) {
    name = after;
    is_player = true;
  }
}

bool names(const World& world, std::string_view word, std::string_view keywords) {
  return world.play().abbreviated_keywords ? starts_keyword(keywords, word)
                                           : has_keyword(keywords, word);
}

bool names(const World& world, std::string_view word, const Object& object) {
  if (const Entity meant = referred_to(world, word)) return meant == &object;
  return names(world, word, object.record->keywords) ||
         (object.is_vessel() && object.units() > 0 && names(world, word, object.liquid_name()));
}

bool names(const World& world, std::string_view word, const Character& character) {
  if (const Entity meant = referred_to(world, word)) return meant == &character;
  return names(world, word, character.own_name) ||
         (character.record != nullptr && names(world, word, character.record->keywords));
}

std::vector<const Object*> select(const Character& viewer, Selector& wanted,
                                  const std::vector<const Object*>& candidates) {
  std::vector<const Object*> found;
  if (wanted.empty() || wanted.is_player) return found;
  for (const Object* item : candidates) {
    if (std::ssize(found) >= wanted.count) break;
    if (!wanted.name.empty() && !names(*viewer.world, wanted.name, *item)) continue;
    if (!can_see(viewer, *item)) continue;
    if (wanted.skip > 0) {
      --wanted.skip;
    } else {
      found.push_back(item);
    }
  }
  return found;
}

const SharedText* find_extra(const World& world, Selector& wanted,
                             const std::vector<ExtraDescription>& extras) {
  const auto last = std::find_if(
      extras.rbegin(), extras.rend(),
      [&](const ExtraDescription& extra) { return names(world, wanted.name, extra.keywords); });
  return last != extras.rend() && wanted.skip-- == 0 ? &last->text : nullptr;
}

const Exit* exit_named(const Room& room, std::string_view word) {
  const auto found = std::ranges::find_if(room.exits, [&](const Exit& exit) {
    return exit.answers_to_name() && names(*room.world, word, exit.record->keywords);
  });
  return found == room.exits.end() ? nullptr : &*found;
}

std::vector<const Object*> list_of(const EntityList<const Object>& objects) {
  std::vector<const Object*> all;
  for (const Object& item : objects) all.push_back(&item);
  return all;
}

}  // namespace mudlark::realm
