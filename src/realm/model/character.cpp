#include "realm/model/character.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/model/colour.hpp"
#include "realm/model/object.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

/// Colouring loses the words of pictures, so a screen reader gets them first.
Text coloured_for(Session* session, const Text& text) {
  return apply_colour(session && session->client().screen_reader() ? text.spoken() : text);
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

int Character::command_level() const {
  constexpr auto levels = std::to_array<std::pair<StaffPermission, int>>(
      {{StaffPermission::implementor, level::implementor},
       {StaffPermission::greater_god, level::greater_god},
       {StaffPermission::god, level::god},
       {StaffPermission::immortal, level::immortal}});
  for (const auto& [permission, its_level] : levels) {
    if (standing().may(permission)) return std::max(its_level, rank());
  }
  return rank();
}

const Character* Character::owner() const {
  const Character* keeper = is_mount ? leader.get() : master();
  return keeper && keeper->player ? keeper : nullptr;
}

const Character* Character::riding() const {
  const Character* beast = mount.get();
  return beast && beast->leader == id && position >= Position::fighting ? beast : nullptr;
}

const Character* Character::rider() const {
  const Character* owner = leader.get();
  return owner && owner->riding() == this ? owner : nullptr;
}

const Object* Character::seat() const {
  const Object* piece = furniture.get();
  return piece && piece->room == room ? piece : nullptr;
}

void Character::recalculate() {
  totals.stats = base;
  totals.flags = innate;
  for (const Object* item : equipment) {
    const Slot slot = *item->slot;
    for (const Apply& apply : item->record->applies) totals.stats[apply.stat] += apply.amount;
    for (const Apply& apply : item->enchantments) totals.stats[apply.stat] += apply.amount;
    if (item->is(ItemType::armour)) {
      totals.stats[Stat::armour] -=
          armour_weighting(slot) * std::clamp(item->values[0], -1000, 1000);
    }
    totals.flags |= item->record->affects;
  }
  for (const Affect& affect : affects) {
    totals.stats[affect.apply.stat] += affect.apply.amount;
    totals.flags |= affect.flags;
  }

  totals.percentile = base_percentile;
  if (player && totals.stats[Stat::strength] > 18) {
    totals.percentile = std::min(100, totals.percentile + 10 * (totals.stats[Stat::strength] - 18));
    totals.stats[Stat::strength] = 18;
  }
  const int highest = is_mob() || level >= level::greater_god ? 25 : 18;
  for (const Stat ability : ability_stats)
    totals.stats[ability] = std::clamp(totals.stats[ability], 0, highest);
  totals.stats[Stat::health] = std::max(totals.stats[Stat::health], 1);
}

const Object* Character::worn(Slot slot) const {
  const auto found = std::ranges::find(equipment, slot, &Object::slot);
  return found == equipment.end() ? nullptr : *found;
}

std::vector<const Object*> Character::belongings() const {
  std::vector<const Object*> all = equipment;
  for (const Object& item : inventory) all.push_back(&item);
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

Session* Character::session() const { return link.get(); }

void Character::send(const Text& text) const {
  if (has_colour_markup(text)) return send(coloured_for(session(), text));
  if (Session* own = session()) own->send(text);
  show_snooper(text);
}

void Character::show_snooper(const Text& text) const {
  const Character* snooper = player ? player->snooper.get() : nullptr;
  // Either may have changed rank since.
  if (!snooper || snooper->standing().authority.rank <= standing().authority.rank) return;
  if (Session* listening = snooper->session()) {
    listening->send(Text(style::notice, "% ").add(text));
  }
}

void Character::page(const Text& text) const {
  if (has_colour_markup(text)) return page(coloured_for(session(), text));
  if (Session* own = session()) own->page(text);
  show_snooper(text);
}

void Character::tell_formatted(Style style, fmt::string_view format, fmt::format_args args) const {
  if (link) send(Text().line(style, capitalised(fmt::vformat(format, args))));
}

}  // namespace mudlark::realm
