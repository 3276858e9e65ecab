#include "realm/login/panel_reports.hpp"

#include <algorithm>

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/offers.hpp"
#include "realm/actions/sight.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::realm {
namespace {

namespace json = boost::json;

std::string panel_text(std::string_view marked_up) { return printable(without_colour(marked_up)); }

// Belongings. As in `equipment` and `inventory`, what cannot be seen is "something" if it is worn,
// and is left out if it is carried.

bool is_wearable(const Object& item) {
  Flags<WearFlag> places = item.record->wear;
  places.clear(WearFlag::take);
  return !places.empty() || item.is(ItemType::light);
}

void hash_items(Fingerprint& hash, const World&, const Character& viewer) {
  const auto add = [&](const Object& item) {
    hash.add(item.birth_order, item.slot, can_see(viewer, item), item.name(), item.type(),
             is_wearable(item));
  };
  for (const Object* item : viewer.equipment) add(*item);
  for (const Object& item : viewer.inventory) add(item);
  if (!takes_links(viewer)) return;
  // What a tap offers depends on who is here to give or sell to, and on lids.
  for (const Character& other : viewer.room->people)
    hash.add(other.birth_order, can_see(viewer, other));
  for (const Object& item : viewer.inventory) hash.add(item.values[1]);
}

/// In Iron Realms' letters.
std::string item_attributes(const Character& viewer, const Object& item) {
  std::string letters;
  if (item.slot) letters += item.slot == Slot::wield ? 'l' : 'w';
  if (!can_see(viewer, item)) return letters;
  if (!item.slot && is_wearable(item)) letters += 'W';
  if (item.is(ItemType::container)) letters += 'c';
  if (item.is(ItemType::food)) letters += 'e';
  return letters;
}

void send_items(Client& client, const World& world, const Character& viewer) {
  json::array items;
  for (const Object* item : viewer.belongings()) {
    if (!item->slot && !can_see(viewer, *item)) continue;
    json::object entry{{"id", std::to_string(item->birth_order)},
                       {"name", panel_text(name_seen(viewer, *item))},
                       {"attrib", item_attributes(viewer, *item)}};
    if (item->slot) entry["slot"] = panel_text(world.ruleset().slots[*item->slot].label);
    if (const Offers offers = items.size() < max_links ? offers_for(viewer, *item) : Offers();
        !offers.empty())
      entry["offers"] = json::array(offers.begin(), offers.end());
    items.push_back(std::move(entry));
  }
  client.state("Char.Items.List", json::object{{"location", "inv"}, {"items", std::move(items)}});
}

// Affects.

void hash_affects(Fingerprint& hash, const World&, const Character& viewer) {
  for (const Affect& affect : viewer.affects)
    hash.add(affect.spell, affect.hours, affect.apply.stat, affect.apply.amount);
}

bool weakens(const Apply& apply) {
  using enum Stat;
  constexpr std::array better_high{health, mana, moves, hit_roll, damage_roll};
  if (apply.stat == armour) return apply.amount > 0;
  return apply.amount < 0 && (std::ranges::count(better_high, apply.stat) > 0 ||
                              std::ranges::count(ability_stats, apply.stat) > 0);
}

/// `parts` are all that one spell has left on someone.
bool is_affliction(const Ruleset& rules, const std::vector<const Affect*>& parts) {
  using enum AffectFlag;
  const auto disables = [](const Affect* part) {
    return part->flags.has_any({blind, curse, poison, sleep, charm});
  };
  const auto only_weakens = [](const Affect* part) {
    return part->flags.empty() && weakens(part->apply);
  };
  const auto is_its_attack = [&](const Spell& spell) {
    return spell.is_violent && spell.id == parts.front()->spell;
  };
  return std::ranges::any_of(parts, disables) || std::ranges::all_of(parts, only_weakens) ||
         std::ranges::any_of(rules.spells, is_its_attack);
}

/// "hitroll +2, for 7 hours".
std::string describe_affect(const Ruleset& rules, const std::vector<const Affect*>& parts) {
  std::vector<std::string> phrases;
  int hours = 0;
  bool is_for_ever = false;
  for (const Affect* part : parts) {
    if (part->apply.stat != Stat::none)
      phrases.push_back(
          fmt::format("{} {:+}", rules.name_of(part->apply.stat), part->apply.amount));
    hours = std::max(hours, part->hours);
    is_for_ever |= part->hours == Affect::for_ever;
  }
  phrases.push_back(is_for_ever ? "for ever" : "for " + counted(hours + 1, "hour"));
  return join(phrases, ", ");
}

void send_affects(Client& client, const World& world, const Character& viewer) {
  const Ruleset& rules = world.ruleset();
  std::map<std::string_view, std::vector<const Affect*>> by_spell;
  for (const Affect& affect : viewer.affects) by_spell[affect.spell].push_back(&affect);
  json::array afflictions;
  json::array defences;
  for (const auto& [spell, parts] : by_spell) {
    (is_affliction(rules, parts) ? afflictions : defences)
        .push_back(json::object{{"name", panel_text(affect_name(rules, spell))},
                                {"desc", panel_text(describe_affect(rules, parts))}});
  }
  client.state("Char.Afflictions.List", std::move(afflictions));
  client.state("Char.Defences.List", std::move(defences));
}

// The group.

std::string_view member_name(const Character& viewer, const Character& member) {
  return knows_of(viewer, member) ? std::string_view(member.name()) : "someone";
}

void hash_group(Fingerprint& hash, const World&, const Character& viewer) {
  if (!viewer.group) return;
  for (const Id<const Character>& id : viewer.group->members) {
    if (const Character* member = id.get())
      hash.add(member_name(viewer, *member), member->health, member->stat(Stat::health));
  }
}

void send_group(Client& client, const World&, const Character& viewer) {
  json::array members;
  std::string leader;
  for (const Character* member :
       viewer.group ? group_of(viewer) : std::vector<const Character*>()) {
    const std::string name = panel_text(member_name(viewer, *member));
    if (members.empty()) leader = name;
    members.push_back(json::object{
        {"name", name}, {"hp", member->health}, {"maxhp", member->stat(Stat::health)}});
  }
  client.state("Group.Info", json::object{{"leader", leader}, {"members", std::move(members)}});
}

// The quest.

const QuestRecord* quest_in_hand(const World& world, const Character& viewer) {
  const bool has_one = viewer.player && viewer.player->quest;
  return has_one ? world.lib().quests.find(viewer.player->quest->quest) : nullptr;
}

void hash_quest(Fingerprint& hash, const World& world, const Character& viewer) {
  if (const QuestRecord* quest = quest_in_hand(world, viewer)) {
    hash.add(std::string_view(quest->name), std::string_view(quest->briefing), quest->quantity,
             viewer.player->quest->remaining, viewer.player->quest->hours);
  }
}

void send_quest(Client& client, const World& world, const Character& viewer) {
  json::object fields{{"name", ""}, {"desc", ""}, {"progress", ""}};
  if (const QuestRecord* quest = quest_in_hand(world, viewer)) {
    const ActiveQuest& active = *viewer.player->quest;
    std::string progress =
        fmt::format("{} of {} to go", active.remaining, std::max(quest->quantity, 1));
    if (active.hours > 0) progress += fmt::format(", {} left", counted(active.hours, "hour"));
    const std::string briefing = without_colour(quest->briefing);
    fields["name"] = panel_text(quest->name);
    fields["desc"] = printable(join(split_words(briefing), " "));
    fields["progress"] = progress;
  }
  client.state("Char.Quest", std::move(fields));
}

/// All that `send` shows must go into `hash`, or a change to it would not be sent.
struct Panel {
  std::string_view name;
  void (*hash)(Fingerprint&, const World&, const Character&);
  void (*send)(Client&, const World&, const Character&);
};

constexpr std::array<Panel, 4> all_panels{{{"items", hash_items, send_items},
                                           {"affects", hash_affects, send_affects},
                                           {"group", hash_group, send_group},
                                           {"quest", hash_quest, send_quest}}};

}  // namespace

void report_panels(const World& world, const Character& viewer, Client& client) {
  for (const Panel& panel : all_panels) {
    auto hash = Fingerprint::of(&world.ruleset());  // A reload may rename slots and spells.
    panel.hash(hash, world, viewer);
    if (client.is_news(panel.name, hash)) panel.send(client, world, viewer);
  }
}

}  // namespace mudlark::realm
