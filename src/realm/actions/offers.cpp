#include "realm/actions/offers.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/circle/keywords.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/wearing.hpp"
#include "session/links.hpp"

namespace mudlark::realm {
namespace {

constexpr int max_receivers_offered = 3;

/// The last word of a name is most often its noun.
std::string best_keyword(std::string_view keywords, std::string_view name) {
  const std::vector<std::string_view> words = split_words(name);
  const auto noun = std::find_if(words.rbegin(), words.rend(), [&](std::string_view word) {
    return has_keyword(keywords, word);
  });
  return lowered(noun != words.rend() ? *noun : take_word(keywords));
}

template <class List, class Thing>
std::string numbered(const Character& viewer, const std::string& word, const List& list,
                     const Thing& thing) {
  int number = 1;
  for (const Thing* other : list) {
    if (other == &thing) break;
    if (names(*viewer.world, word, *other) && can_see(viewer, *other)) ++number;
  }
  return number == 1 ? word : fmt::format("{}.{}", number, word);
}

template <class List>
std::string handle_among(const Character& viewer, const List& list, const Object& item) {
  return numbered(viewer, keyword_of(item), list, item);
}

std::string handle_to_look_at(const Character& viewer, const Object& item) {
  std::vector<const Object*> all = viewer.belongings();
  for (const Object& one : viewer.room->objects) all.push_back(&one);
  return handle_among(viewer, all, item);
}

bool keeps_shop(const Character& mob) {
  const auto& shops = mob.world->lib().shops;
  return mob.is_mob() &&
         std::ranges::find(shops, mob.loaded_as, &ShopRecord::keeper) != shops.end();
}

/// For what is used alike in the hand and on the floor.
void offer_uses(Offers& offers, const Character& viewer, const Object& item) {
  if (item.is_vessel()) offers.push_back("drink " + handle_of(viewer, item));
  if (!item.is(ItemType::container)) return;
  const std::string handle = handle_of(viewer, item);
  if (!item.lid(ContainerFlag::closed)) return offers.push_back("get all from " + handle);
  offers.insert(offers.end(), {"open " + handle, "unlock " + handle});
}

Offers offers_for_carried(const Character& viewer, const Object& item) {
  const std::string handle = handle_among(viewer, list_of(viewer.inventory), item);
  Offers offers;
  const auto offer_if = [&](bool is_apt, std::string_view verb) {
    if (is_apt) offers.push_back(fmt::format("{} {}", verb, handle));
  };
  offer_if(usual_place(item).has_value(), "wear");
  offer_if(item.fits(WearFlag::wield), "wield");
  offer_if(item.fits(WearFlag::hold) || item.is(ItemType::light), "hold");
  offer_if(item.is(ItemType::food), "eat");
  offer_if(item.is(ItemType::potion), "quaff");
  offer_if(item.is(ItemType::scroll), "recite");
  offer_uses(offers, viewer, item);
  offer_if(viewer.room->people.find(keeps_shop) != nullptr, "sell");
  int receivers = 0;
  for (const Character& other : viewer.room->people) {
    if (&other != &viewer && can_see(viewer, other) && ++receivers <= max_receivers_offered)
      offers.push_back(fmt::format("give {} to {}", handle, handle_of(viewer, other)));
  }
  offer_if(true, "drop");
  return offers;
}

}  // namespace

bool takes_links(const Character& viewer) {
  return viewer.session() != nullptr && viewer.session()->client().takes_links;
}

std::string keyword_of(const Object& item) {
  return best_keyword(item.record->keywords, item.name());
}

std::string handle_of(const Character& viewer, const Character& other) {
  std::vector<const Character*> people;
  for (const Character& one : viewer.room->people) people.push_back(&one);
  return numbered(
      viewer,
      other.record ? best_keyword(other.record->keywords, other.name()) : lowered(other.name()),
      people, other);
}

std::string handle_of(const Character& viewer, const Object& item) {
  std::vector<const Object*> all = list_of(viewer.inventory);
  all.insert(all.end(), viewer.equipment.begin(), viewer.equipment.end());
  for (const Object& one : viewer.room->objects) all.push_back(&one);
  return handle_among(viewer, all, item);
}

bool gives_quests(const Character& mob) {
  const auto& quests = mob.world->lib().quests;
  return mob.is_mob() &&
         std::ranges::find(quests, mob.loaded_as, &QuestRecord::master) != quests.end();
}

bool is_fair_game(const Character& viewer, const Character& other) {
  return other.is_mob() && !other.master() && !viewer.room->has(RoomFlag::peaceful) &&
         can_see(viewer, other) && !keeps_shop(other) && !gives_quests(other);
}

Offers offers_for(const Character& viewer, const Character& other) {
  if (!takes_links(viewer)) return {};
  const std::string handle = handle_of(viewer, other);
  Offers offers{"look " + handle};
  if (other.player) {
    offers.insert(offers.end(), {fmt::format("tell {} ", other.name()), "follow " + handle,
                                 "trade with " + handle});
  } else if (is_fair_game(viewer, other)) {
    offers.insert(offers.end(), {"consider " + handle, "kill " + handle});
  }
  if (keeps_shop(other)) offers.emplace_back("list");
  if (gives_quests(other)) offers.emplace_back("quest list");
  return offers;
}

Offers offers_for(const Character& viewer, const Object& item) {
  if (!takes_links(viewer)) return {};
  if (const Object* box = item.container.get()) {
    if (box->container) return {};
    return {fmt::format("get {} from {}", handle_among(viewer, list_of(box->contents), item),
                        handle_of(viewer, *box))};
  }
  Offers offers;
  if (item.room == viewer.room) {
    offer_uses(offers, viewer, item);
    if (item.fits(WearFlag::take))
      offers.push_back("get " + handle_among(viewer, list_of(viewer.room->objects), item));
  } else if (item.carrier.get() != &viewer) {
    return {};
  } else if (item.slot) {
    offers.push_back("remove " + handle_among(viewer, viewer.equipment, item));
  } else {
    offers = offers_for_carried(viewer, item);
  }
  offers.push_back("examine " + handle_to_look_at(viewer, item));
  return offers;
}

Offers offers_for(const Character& viewer, const Exit& exit) {
  if (!takes_links(viewer) || !exit.closed || exit.hidden) return {};
  std::string_view keywords = exit.record->keywords;
  const std::string door =
      fmt::format("{} {}", keywords.empty() ? "door" : lowered(take_word(keywords)),
                  viewer.ruleset().name_of(exit.direction));
  return {"open " + door, "unlock " + door};
}

Text with_commands_linked(const Character& viewer, Text text) {
  if (!takes_links(viewer)) return text;
  return with_capitals_linked(std::move(text), [&](std::string_view word) {
    // A ruleset's order has only the commands of the server that it describes.
    return has_keyword(viewer.ruleset().command_order, word) ||
           has_keyword("map search mount dismount", word);
  });
}

}  // namespace mudlark::realm
