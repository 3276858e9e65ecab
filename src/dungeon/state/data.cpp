#include "dungeon/state/data.hpp"

#include <functional>

#include <fmt/core.h>

#include "base/article.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int min_intelligence_to_talk = 10;

template <class Entry, class LevelOf>
std::span<const Entry> up_to(const std::vector<Entry>& sorted, int level, LevelOf level_of) {
  level = std::max(level, std::invoke(level_of, sorted.front()));
  return {sorted.begin(), std::ranges::upper_bound(sorted, level, {}, level_of)};
}

Species make_clone(int level) {
  Species clone;
  clone.name = "clone of you";
  clone.habits = {Habit::chases, Habit::opens_doors};
  clone.nature = {Nature::mutant, Nature::warm};
  clone.experience = 5 * level;
  clone.notice_range = 20;
  clone.ac = 8 + 2 * level;
  clone.intelligence = 12;
  clone.glyph = '@';
  clone.hit_dice = {level, 10};
  clone.attacks = {{1, 1, {1 + level / 3, 5}}};
  clone.level = level;
  clone.is_clone = true;
  return clone;
}

/// Its own section; or for a monster that has none, a line on its nature and one on its habits.
std::string description_of(const Species& species, const boss::Words& descriptions) {
  if (const auto own = descriptions.find(lowered(species.name)); own != descriptions.end())
    return join(own->second, " ");
  std::uint64_t seed = 0;
  for (const char letter : species.name) seed = 31 * seed + static_cast<unsigned char>(letter);
  Dice dice(seed);
  std::vector<std::string_view> lines;
  const auto add_first = [&](std::initializer_list<std::pair<bool, std::string_view>> sections) {
    const auto* const fitting =
        std::ranges::find_if(sections, [](const auto& one) { return one.first; });
    if (const auto found = descriptions.find(fitting->second); found != descriptions.end())
      lines.emplace_back(dice.pick(found->second));
  };
  add_first({{species.habits.has(Habit::boss), "any boss"},
             {species.is(Nature::innocent), "any innocent"},
             {species.is(Nature::robot), "any robot"},
             {species.is(Nature::alien), "any alien"},
             {species.is(Nature::mutant), "any mutant"},
             {species.is(Nature::scum), "any scum"},
             {species.is(Nature::creature), "any creature"},
             {true, "any other"}});
  add_first({{species.habits.has(Habit::stays_put), "any that stays put"},
             {species.breeding > 0, "any that breeds"},
             {species.habits.has(Habit::invisible), "any that is invisible"},
             {species.speed > 1, "any that is fast"},
             {species.speed < 1, "any that is slow"},
             {!species.spells.empty(), "any that has spells"},
             {true, "any that walks"}});
  return join(lines, " ");
}

}  // namespace

std::string Species::a() const { return is_proper ? name : with_article(name); }

Data::Data(boss::DataFiles folder)
    : objects(std::move(folder.objects)),
      stock(std::move(folder.stock)),
      skills(std::move(folder.skills)),
      constants(folder.constants),
      films(std::move(folder.films)),
      words_(std::move(folder.words)) {
  std::ranges::stable_sort(objects, {}, &boss::Object::level);

  for (boss::Monster& record : folder.monsters) {
    const bool is_proper = record.habits.has(Habit::boss) && !record.name.ends_with("Boss");
    species.push_back({std::move(record), is_proper});
  }
  for (int level = 1; level <= highest_level; ++level) clones_.push_back(make_clone(level));
  for (auto* group : {&species, &clones_}) {
    for (Species& one : *group) {
      one.lines = voice_of(one);
      one.description = description_of(one, folder.descriptions);
    }
  }

  for (std::size_t i = boss::townsfolk; i < species.size() - boss::police - boss::bosses; ++i)
    wanderers_.push_back(&species[i]);
  std::ranges::stable_sort(wanderers_, {}, &Species::level);
}

const std::vector<std::string>* Data::voice_of(const Species& speaker) const {
  if (const auto own = words_.find(fmt::format("voice {}", speaker.voice)); own != words_.end())
    return &own->second;
  if (speaker.intelligence < min_intelligence_to_talk) return nullptr;
  const auto voices = std::to_array<std::pair<bool, std::string_view>>({
      {speaker.is_clone, "voice clone"},
      {speaker.habits.has(Habit::boss), "voice boss"},
      {&speaker == &policeman(false) || &speaker == &policeman(true), "voice police"},
      {speaker.level == 0, "voice townsfolk"},
      {speaker.is(Nature::robot), "voice robot"},
      {speaker.is(Nature::alien), "voice alien"},
      {speaker.is(Nature::mutant), "voice mutant"},
      {speaker.is(Nature::scum), "voice scum"},
      {true, "voice other"},
  });
  return &words(
      std::ranges::find_if(voices, [](const auto& voice) { return voice.first; })->second);
}

std::span<const boss::Object> Data::objects_to(int level) const {
  return up_to(objects, level, &boss::Object::level);
}

std::span<const Species* const> Data::wanderers_to(int level) const {
  return up_to(wanderers_, level, &Species::level);
}

const Species* Data::species_at(int position) const {
  return position >= 1 && position <= std::ssize(species) ? &species[position - 1] : nullptr;
}

const Species& Data::policeman(bool armoured) const {
  return species.at(species.size() - boss::bosses - (armoured ? 1 : 2));
}

const Species* Data::find_species(std::string_view name, int level) const {
  for (const auto* group : {&species, &clones_}) {
    for (const Species& one : *group) {
      if (one.level == level && one.name == name) return &one;
    }
  }
  return nullptr;
}

const std::vector<std::string>& Data::words(std::string_view section) const {
  const auto found = words_.find(section);
  if (found == words_.end())
    throw Failure(fmt::format("the dungeon's words.txt has no [{}]", section));
  return found->second;
}

const std::string& Data::word(std::string_view section, int number) const {
  const std::vector<std::string>& all = words(section);
  return all[static_cast<std::size_t>(number) % all.size()];
}

}  // namespace mudlark::dungeon
