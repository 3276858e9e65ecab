#include <algorithm>

#include "base/strings.hpp"
#include "tools/ruleset/draft/drafter.hpp"

// Drafts flags, sectors, slots and the other terms.
namespace mudlark::tools::draft {
namespace {

template <class Terms>
std::vector<std::string_view> ids_of(const Terms& terms) {
  std::vector<std::string_view> ids;
  for (const auto& term : terms.all()) ids.emplace_back(term.id);
  return ids;
}

std::string without_separators(std::string_view id) {
  std::string letters(id);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return letters;
}

/// NOMOB is `no-mob`.
std::optional<std::string> stock_id(std::string_view id, std::span<const std::string_view> stock) {
  for (const std::string_view one : stock) {
    if (without_separators(one) == without_separators(id)) return id_from(one);
  }
  return std::nullopt;
}

std::string name_setting(const std::vector<std::string>& names, const Member& member,
                         std::string_view id, bool is_stock) {
  const std::string name = entry_at(names, member.number);
  return is_stock || name.empty() || circle::same_id(name, id)
             ? ""
             : fmt::format(", name = \"{}\"", name);
}

/// A number that the source has for no purpose but its own bookkeeping.
bool is_scratch(std::string_view name) { return name == "DONTUSE" || name == "NOTDEADYET"; }

}  // namespace

Family Drafter::family_of(const TermKind& kind) {
  const std::vector<std::string_view> anchors = split_words(kind.anchors);
  const auto likeness = [&](const Family& family) {
    return std::ranges::count_if(
        family, [&](const Member& one) { return std::ranges::count(anchors, one.name) > 0; });
  };
  const std::vector<Family> all = families(source_, kind.prefix);
  const auto best = std::ranges::max_element(all, {}, likeness);
  if (best == all.end() || likeness(*best) == 0) return {};
  Family family = *best;
  // AFF2_ and AFF3_ are the further words of AFF_.
  constexpr std::int64_t word = 32;
  const bool is_one_word =
      family[0].is_shifted && std::ranges::max(family, {}, &Member::number).number < word;
  for (std::int64_t bank = 1; is_one_word && bank < 4; ++bank) {
    const std::string prefix =
        fmt::format("{}{}_", kind.prefix.substr(0, kind.prefix.size() - 1), bank + 1);
    for (Member member : entry_at(families(source_, prefix), 0)) {
      if (member.number >= word) continue;
      member.number += bank * word;
      family.push_back(member);
    }
  }
  return family;
}

std::map<std::string_view, std::string> Drafter::draft_kind(const TermKind& kind,
                                                            std::vector<std::string_view> stock_ids,
                                                            const Details& details) {
  std::map<std::string_view, std::string> ids;
  std::set<std::string> taken;
  for (const Member& member : family_of(kind)) {
    if (is_scratch(member.name)) continue;
    if (member.number > circle::max_term_number) {
      leave(member.token, fmt::format("{} is left out: its number is over {}", member.token.text,
                                      circle::max_term_number));
      continue;
    }
    std::string id = id_by(kind.aliases, member.name);
    std::optional<std::string> stock = stock_id(id, stock_ids);
    if (stock) id = *stock;
    // A stat may not hide a formula.
    const auto is_formula = [&](const std::string& name) { return circle::same_id(name, id); };
    if (!stock && kind.section == "stats" && std::ranges::any_of(stock_.formula_names, is_formula))
      id += "-bonus";
    if (taken.contains(id)) {
      id = fmt::format("{}-{}", id_from(member.name), member.number);
      stock.reset();
    }
    if (!taken.insert(id).second) continue;
    if (ids.empty()) {
      line("\n[{}]", kind.section);
      complete_.push_back(fmt::format("\"{}\"", kind.section));
    }
    const std::string rest = details ? details(member, id, stock.has_value()) : "";
    rest.empty() ? line("{} = {}", id, member.number)
                 : line("{} = {{ number = {}{} }}", id, member.number, rest);
    ids[member.token.text] = id;
  }
  return ids;
}

void Drafter::draft_terms() {
  draft_flags();
  const auto named_by = [](const std::vector<std::string>& names) {
    return std::bind_front(name_setting, names);
  };
  // tbaMUD's furniture has the place of CircleMUD's fire weapons.
  const std::string_view types = stock_.play.has_furniture
                                     ? "DRINKCON:liq-container FURNITURE:fire-weapon"
                                     : "DRINKCON:liq-container";
  draft_kind({"item_types", "ITEM_", "SCROLL WEAPON POTION CONTAINER", types},
             ids_of(stock_.item_types), named_by(names_in(source_.initialiser("item_types"))));
  draft_kind({"stats", "APPLY_", "STR DEX HITROLL",
              "STR:strength DEX:dexterity INT:intelligence WIS:wisdom CON:constitution "
              "CHA:charisma CHAR_WEIGHT:weight "
              "CHAR_HEIGHT:height HIT:health MOVE:moves EXP:experience AC:armour "
              "SAVING_PARA:save-paralysis SAVING_ROD:save-rod "
              "SAVING_PETRI:save-petrify SAVING_BREATH:save-breath SAVING_SPELL:save-spell"},
             ids_of(stock_.stats));

  const std::vector<std::string> sectors = names_in(source_.initialiser("sector_types"));
  const std::vector<c::Tokens> costs = c::items(source_.initialiser("movement_loss"));
  draft_kind({"sectors", "SECT_", "INSIDE CITY FIELD",
              "WATER_SWIM:shallows WATER_NOSWIM:deep-water FLYING:air"},
             ids_of(stock_.sectors), [&](const Member& member, std::string_view id, bool is_stock) {
               const auto moves = number(entry_at(costs, member.number), 0, 1000);
               return name_setting(sectors, member, id, is_stock) +
                      (moves ? fmt::format(", moves = {}", *moves) : "");
             });

  const std::vector<std::string> drinks = names_in(source_.initialiser("drinks"));
  const std::vector<c::Tokens> effects = c::items(source_.initialiser("drink_aff"));
  draft_kind({"liquids", "LIQ_", "WATER BEER WINE",
              "FIREBRT:firebreather LOCALSPC:local-speciality COFFE:coffee"},
             ids_of(stock_.liquids), [&](const Member& member, std::string_view id, bool is_stock) {
               std::string text = name_setting(drinks, member, id, is_stock);
               const std::vector<c::Tokens> row = c::items(entry_at(effects, member.number));
               for (std::int64_t column = 0;
                    const std::string_view key : {"drunkenness", "fullness", "thirst"}) {
                 if (const auto amount = number(entry_at(row, column++), -100, 100))
                   text += fmt::format(", {} = {}", key, *amount);
               }
               return text;
             });
  draft_slots();
  draft_directions();
  draft_positions();
  draft_attacks();
}

void Drafter::draft_flags() {
  draft_kind({"zone_flags", "ZONE_", "CLOSED NOIMMORT GRID",
              "NOIMMORT:no-immortals NOBUILD:no-building NOASTRAL:no-teleport"},
             ids_of(stock_.zone_flags));
  draft_kind({"room_flags", "ROOM_", "DARK DEATH NOMOB INDOORS", "BFS_MARK:mark"},
             ids_of(stock_.room_flags));
  draft_kind({"mob_flags", "MOB_", "SENTINEL SCAVENGER ISNPC AGGRESSIVE",
              "SPEC:special ISNPC:mob AGGR_EVIL:attacks-evil AGGR_GOOD:attacks-good "
              "AGGR_NEUTRAL:attacks-neutral"},
             ids_of(stock_.mob_flags));
  draft_kind({"affect_flags", "AFF_", "BLIND INVISIBLE SANCTUARY POISON",
              "DETECT_ALIGN:detect-alignment DETECT_INVIS:detect-invisible FLY:flying "
              "SCUBA:water-breathing WATERBREATH:water-breathing "
              "WATER_BREATH:water-breathing WATERBREATHE:water-breathing"},
             ids_of(stock_.affect_flags));
  draft_kind({"item_flags", "ITEM_", "GLOW HUM NORENT NODROP",
              "ANTI_MAGIC_USER:anti-mage QUEST:quest-item"},
             ids_of(stock_.item_flags));
  draft_kind({"shop_refusals", "TRADE_NO", "GOOD EVIL NEUTRAL", "MAGIC_USER:mage"},
             ids_of(stock_.shop_refusals));
}

void Drafter::draft_slots() {
  const auto wear_ids =
      draft_kind({"wear_flags", "ITEM_WEAR_", "TAKE FINGER BODY", ""}, ids_of(stock_.wear_flags));
  const std::vector<c::Tokens> needs = c::items(source_.initialiser("wear_bitvectors"));
  const std::vector<std::string> labels = names_in(source_.initialiser("equipment_types"));
  const auto details = [&](const Member& member, std::string_view id, bool is_stock) {
    auto wear = wear_ids.find(c::first_word(entry_at(needs, member.number)));
    if (is_stock)
      return wear == wear_ids.end() || wear->second == "take" ||
                     stock_.wear_flags.named(wear->second) ==
                         stock_.slots[*stock_.slots.named(id)].wear
                 ? ""
                 : fmt::format(", wear = \"{}\"", wear->second);
    // ANKLE_R is for what has ITEM_WEAR_ANKLE.
    for (const std::string_view stem :
         {member.name, member.name.substr(0, member.name.rfind('_'))}) {
      if (wear == wear_ids.end()) wear = wear_ids.find(fmt::format("ITEM_WEAR_{}", stem));
    }
    if (wear == wear_ids.end())
      leave(member.token, fmt::format("say which wear flag {} takes", member.token.text));
    std::string label = entry_at(labels, member.number);
    if (label.starts_with("worn ")) label.erase(0, label.find(' ') + 1);
    return fmt::format(", wear = \"{}\"", wear == wear_ids.end() ? "trinket" : wear->second) +
           (label.empty() ? "" : fmt::format(", label = \"{}\"", label));
  };
  draft_kind({"slots", "WEAR_", "BODY HEAD WIELD",
              "FINGER_R:right-finger FINGER_L:left-finger NECK_1:neck NECK_2:second-neck "
              "WRIST_R:right-wrist WRIST_L:left-wrist"},
             ids_of(stock_.slots), details);
}

void Drafter::draft_directions() {
  // The first six are stock, in whatever language they are named.
  std::vector<std::string> ids(circle::direction_names.begin(),
                               circle::direction_names.begin() + 6);
  const std::vector<std::string> names = names_in(source_.initialiser("dirs"));
  const std::vector<c::Tokens> opposites = c::items(source_.initialiser("rev_dir"));
  for (std::size_t i = ids.size(); i < names.size() && i <= circle::max_term_number; ++i) {
    const std::string id = id_from(without_separators(names[i]));
    if (names[i].empty() || std::ranges::count(ids, id) > 0) break;
    ids.push_back(id);
  }
  if (ids.size() > 6) line("\n[directions]");
  for (std::int64_t i = 6; i < std::ssize(ids); ++i) {
    const std::string id = entry_at(ids, i);
    const std::string back =
        entry_at(ids, number(entry_at(opposites, i), 0, std::ssize(ids) - 1).value_or(i));
    position_of(id, circle::direction_names)
        ? line("{} = {}", id, i)
        : line("{} = {{ number = {}, opposite = \"{}\" }}", id, i, back);
  }
  directions_ = {ids.begin(), ids.end()};
}

void Drafter::draft_positions() {
  std::map<std::string, std::vector<std::int64_t>> numbers;
  const std::int64_t fighting = source_.value("POS_FIGHTING").value_or(0);
  bool is_changed = false;
  for (const Member& member : family_of({"positions", "POS_", "DEAD SLEEPING STANDING", ""})) {
    if (member.number > circle::max_term_number) continue;
    const auto stock = stock_.positions.named(
        id_by("MORTALLYW:mortally-wounded INCAP:incapacitated", member.name));
    const auto position = stock.value_or(member.number < fighting ? circle::Position::sitting
                                                                  : circle::Position::standing);
    if (!stock)
      leave(member.token, fmt::format("{} is read as {}", member.token.text, name_of(position)));
    is_changed |= member.number != static_cast<int>(position);
    numbers[id_from(name_of(position))].push_back(member.number);
  }
  if (!is_changed) return;
  line("\n[positions]");
  for (const auto& [id, own] : numbers) list(id, own);
}

void Drafter::draft_attacks() {
  const c::Define* hit = source_.define("TYPE_HIT");
  const auto first = hit ? number(hit->body, 0, 1'000'000) : std::nullopt;
  if (!first) return;
  line("\n[play]\nfirst_attack_message = {}\n\n[attacks]", *first);
  std::set<std::string> taken;
  std::int64_t next = 0;
  for (const Member& member : family_of({"attacks", "TYPE_", "HIT SLASH PIERCE", ""})) {
    const bool follows = member.number == *first + next && next <= circle::max_term_number;
    if (follows && taken.insert(id_from(member.name)).second)
      line("{} = {}", id_from(member.name), next++);
  }
}

}  // namespace mudlark::tools::draft
