#include "realm/world/character.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/world/ink.hpp"
#include "realm/world/object.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

/// Painting loses the words of pictures, so a screen reader gets them first.
Text painted_for(Session* session, const Text& text) {
  return painted(session && session->client().screen_reader() ? text.spoken() : text);
}

/// What an item of armour's value counts for in a slot.
int armour_weighting(Slot slot) {
  if (slot == Slot::body) return 3;
  return slot == Slot::head || slot == Slot::legs ? 2 : 1;
}

}  // namespace

bool Character::is_under(int spell) const {
  return std::ranges::find(affects, spell, &Affect::spell) != affects.end();
}

Character* Character::owner() const {
  Character* keeper = is_mount ? leader.get() : master();
  return keeper && keeper->player ? keeper : nullptr;
}

Character* Character::steed() const {
  Character* beast = mount.get();
  return beast && beast->leader == id && position >= Position::fighting ? beast : nullptr;
}

Character* Character::rider() const {
  Character* owner = leader.get();
  return owner && owner->steed() == this ? owner : nullptr;
}

void Character::recalculate() {
  total_ = base;
  affected_ = innate;
  for (const Object* item : equipment) {
    const Slot slot = *item->slot;
    for (const Apply& apply : item->record->applies) total_[apply.stat] += apply.amount;
    for (const Apply& apply : item->enchantments) total_[apply.stat] += apply.amount;
    if (item->is(ItemType::armour)) {
      total_[Stat::armour] -= armour_weighting(slot) * std::clamp(item->values[0], -1000, 1000);
    }
    affected_ |= item->record->affects;
  }
  for (const Affect& affect : affects) {
    total_[affect.apply.stat] += affect.apply.amount;
    affected_ |= affect.flags;
  }

  percentile_ = base_percentile;
  if (player && total_[Stat::strength] > 18) {
    percentile_ = std::min(100, percentile_ + 10 * (total_[Stat::strength] - 18));
    total_[Stat::strength] = 18;
  }
  const int highest = is_mob() || level >= level::greater_god ? 25 : 18;
  for (const Stat ability : ability_stats)
    total_[ability] = std::clamp(total_[ability], 0, highest);
  total_[Stat::health] = std::max(total_[Stat::health], 1);
}

Object* Character::worn(Slot slot) const {
  const auto found = std::ranges::find(equipment, slot, &Object::slot);
  return found == equipment.end() ? nullptr : *found;
}

std::vector<Object*> Character::belongings() const {
  std::vector<Object*> all = equipment;
  for (Object& item : inventory) all.push_back(&item);
  return all;
}

int Character::carried_weight() const {
  std::int64_t total = 0;
  for (const Object& item : inventory) total += item.total_weight();
  return static_cast<int>(std::clamp<std::int64_t>(total, -100'000'000, 100'000'000));
}

bool Character::has_light() const {
  const Object* light = worn(Slot::light);
  return light != nullptr && light->is_burning();
}

void Character::changed() const {
  if (player && !std::exchange(player->changed, true)) player->unsaved->changed.push_back(id);
}

void Character::drifted() const {
  if (player && !std::exchange(player->drifted, true)) player->unsaved->drifted.push_back(id);
}

void Character::add_gold(Coins amount) {
  gold += amount;
  changed();
}

Session* Character::session() const { return link.get(); }

void Character::send(const Text& text) const {
  if (has_ink(text)) return send(painted_for(session(), text));
  if (Session* own = session()) own->send(text);
  show_snooper(text);
}

void Character::show_snooper(const Text& text) const {
  const Character* snooper = player ? player->snooper.get() : nullptr;
  if (Session* listening = snooper ? snooper->session() : nullptr) {
    listening->send(Text(style::notice, "% ").add(text));
  }
}

void Character::page(const Text& text) const {
  if (has_ink(text)) return page(painted_for(session(), text));
  if (Session* own = session()) own->page(text);
  show_snooper(text);
}

void Character::tell_formatted(Style style, fmt::string_view format, fmt::format_args args) const {
  if (link) send(Text().line(style, capitalised(fmt::vformat(format, args))));
}

}  // namespace mudlark::realm
