#include "realm/state/lexicon.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/world/character.hpp"

namespace mudlark::realm {
namespace {

/// Fingers that learnt CircleMUD expect these to win their abbreviations, in this order. Other
/// verbs follow, and then socials, so that nothing added later changes what an abbreviation means.
constexpr std::string_view precedence =
    "north east south west up down at advance alias assist ask auction autoexit backstab ban "
    "balance "
    "bash brief buy bug cast check clear close cls consider color commands compact credits date dc "
    "deposit diagnose display donate drink drop eat echo emote enter equipment exits examine force "
    "fill flee follow freeze get gecho give goto gold gossip group grab grats gsay gtell help "
    "handbook hcontrol hide hit hold holler holylight house inventory idea imotd immlist info "
    "insult "
    "invis junk kill kick look last leave levels list lock load motd mail mute murder news "
    "noauction "
    "nogossip nograts nohassle norepeat noshout nosummon notell notitle nowiz order offer open put "
    "page pardon pick policy poofin poofout pour prompt practice purge quaff qecho quest quit qsay "
    "reply rest read recite receive remove rent report reroll rescue restore return roomflags say "
    "save score sell send set shout show sip sit skillset sleep sneak snoop socials split stand "
    "stat "
    "steal switch syslog tell take taste teleport thaw title time toggle track transfer typo "
    "unlock "
    "ungroup unban unaffect uptime use users value version visible vnum vstat wake wear weather "
    "who "
    "whoami where whisper wield wimpy withdraw wiznet wizhelp wizlist wizlock write";

std::size_t initial_of(std::string_view word) {
  return static_cast<unsigned char>(to_lower(word[0]));
}

}  // namespace

std::vector<std::string> Lexicon::Entry::forms() const {
  constexpr std::string_view parting = " | ";
  std::vector<std::string> all;
  for (std::string_view rest = verb->usage;;) {
    const std::size_t end = rest.find(parting);
    all.emplace_back(trim(fmt::format("{} {}", name, rest.substr(0, end))));
    if (end == std::string_view::npos) return all;
    rest.remove_prefix(end + parting.size());
  }
}

int Lexicon::Entry::min_rank() const {
  if (social) return social->level;
  return verb->who >= Who::immortals ? static_cast<int>(verb->who) : 0;
}

bool Lexicon::Entry::is_open_to(const Character& actor) const {
  if (actor.player) return actor.level >= min_rank();
  return social ? social->level < level::immortal : verb->who == Who::anyone;
}

Lexicon::Lexicon(const std::vector<Social>& socials) {
  for (const auto table : {movement_verbs(),       door_verbs(),           looking_verbs(),
                           item_verbs(),           equipment_verbs(),      nourishment_verbs(),
                           speech_verbs(),         channel_verbs(),        information_verbs(),
                           help_verbs(),           preference_verbs(),     self_verbs(),
                           combat_verbs(),         group_verbs(),          stealth_verbs(),
                           magic_verbs(),          trade_verbs(),          lodging_verbs(),
                           writing_verbs(),        staff_travel_verbs(),   staff_inspection_verbs(),
                           staff_power_verbs(),    staff_editing_verbs(),  staff_discipline_verbs(),
                           staff_speech_verbs(),   staff_building_verbs(), quest_verbs(),
                           staff_scripting_verbs()}) {
    for (const Verb& verb : table) {
      for (const std::string_view name : split_words(verb.names)) {
        entries_.push_back({name.substr(0, name.find('!')), name.ends_with('!'), &verb});
      }
    }
  }
  const std::vector<std::string_view> order = split_words(precedence);
  std::ranges::stable_sort(
      entries_, {}, [&](const Entry& entry) { return std::ranges::find(order, entry.name); });
  for (const Social& social : socials) entries_.push_back({.name = social.name, .social = &social});
  for (std::size_t i = 0; i < entries_.size(); ++i)
    by_initial_.at(initial_of(entries_[i].name)).push_back(i);
}

const Lexicon::Entry* Lexicon::find_for(std::string_view typed, const Character* actor) const {
  if (typed.empty()) return nullptr;
  const Entry* first = nullptr;
  for (const std::size_t position : by_initial_.at(initial_of(typed))) {
    const Entry& entry = entries_[position];
    if (!abbreviates(typed, entry.name) || (actor && !entry.is_open_to(*actor))) continue;
    if (typed.size() == entry.name.size()) return &entry;
    if (!first) first = &entry;
  }
  return first;
}

std::optional<std::string_view> Lexicon::suggest(std::string_view typed,
                                                 const Character& actor) const {
  std::vector<std::string_view> names;
  for (const Entry& entry : entries_) {
    if (entry.is_open_to(actor)) names.push_back(entry.name);
  }
  return closest_match(typed, names);
}

}  // namespace mudlark::realm
