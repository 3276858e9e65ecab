#include <algorithm>

#include "base/strings.hpp"
#include "tools/ruleset/draft/drafter.hpp"

// Drafts spells and skills, and finds who learns them.
namespace mudlark::tools::draft {
namespace {

constexpr std::size_t max_skills = 1900;
constexpr int max_number = 100'000;
constexpr std::string_view stock_aliases =
    "CHARM:charm-person DETECT_ALIGN:detect-alignment DETECT_INVIS:detect-invisibility "
    "INVISIBLE:invisibility "
    "PROT_FROM_EVIL:protection-from-evil";

/// One spell or skill of the source.
struct Entry {
  const c::Define* define = nullptr;
  const c::Call* call = nullptr;  ///< Null if it has only a number.
  bool is_spell = true;
  std::string id;
  bool is_stock = false;
};

Entry entry_for(const c::Define& define, const c::Call* call, const circle::Ruleset& stock) {
  const std::string_view name = define.name.text;
  const bool is_spell =
      !name.starts_with("SKILL_") && (!call || !call->name.text.starts_with("skillo"));
  const std::string id = id_by(stock_aliases, name.substr(name.find('_') + 1));
  return {&define, call, is_spell, id,
          is_spell ? stock.spell(id) != nullptr : circle::find_by_id(stock.skills, id) != nullptr};
}

/// Those that are registered, and the stock ones that are only numbered. Each has its own id.
std::vector<Entry> find_entries(const c::Source& source, const std::vector<c::Call>& calls,
                                const circle::Ruleset& stock) {
  std::map<std::string_view, const c::Call*> registered;
  for (const c::Call& call : calls) registered[c::first_word(entry_at(call.arguments, 0))] = &call;
  std::vector<Entry> entries;
  for (const c::Define& define : source.defines()) {
    const std::string_view name = define.name.text;
    const auto call = registered.find(name);
    if (call == registered.end() && !name.starts_with("SPELL_") && !name.starts_with("SKILL_"))
      continue;
    Entry entry = entry_for(define, call == registered.end() ? nullptr : call->second, stock);
    // A script's affect is registered only so that it has a name.
    if (name != "SPELL_DG_AFFECT" && (entry.call || entry.is_stock) && entries.size() < max_skills)
      entries.push_back(std::move(entry));
  }
  std::set<std::string> taken;
  for (Entry& entry : entries) entry.is_stock = entry.is_stock && taken.insert(entry.id).second;
  for (Entry& entry : entries) {
    const std::string wanted = entry.id;
    for (int copy = 2; !entry.is_stock && (stock.skill(entry.id) || !taken.insert(entry.id).second);
         ++copy)
      entry.id = fmt::format("{}-{}", wanted, copy);
  }
  return entries;
}

bool mentions(const c::Call& call, std::string_view word) {
  return std::ranges::any_of(call.arguments, [&](c::Tokens argument) {
    return std::find(argument.begin(), argument.end(), word) != argument.end();
  });
}

std::string targets_of(const c::Call& call) {
  const bool takes_character = mentions(call, "TAR_CHAR_ROOM") ||
                               mentions(call, "TAR_CHAR_WORLD") || mentions(call, "TAR_FIGHT_VICT");
  const bool is_own = mentions(call, "TAR_SELF_ONLY");
  std::vector<std::string> targets;
  for (const auto& [aim, is_meant] :
       {std::pair{"self", is_own || (takes_character && !mentions(call, "TAR_NOT_SELF"))},
        {"others", takes_character && !is_own},
        {"anyone", mentions(call, "TAR_CHAR_WORLD")},
        {"carried", mentions(call, "TAR_OBJ_INV")},
        {"worn", mentions(call, "TAR_OBJ_EQUIP")},
        {"floor", mentions(call, "TAR_OBJ_ROOM")}}) {
    if (is_meant) targets.push_back(fmt::format("\"{}\"", aim));
  }
  return join(targets, ", ");
}

bool may_grant_skills(std::string_view function) {
  return std::ranges::any_of(std::array{"_level", "assign", "learn"}, [&](std::string_view part) {
    return function.find(part) != std::string_view::npos;
  });
}

}  // namespace

void Drafter::draft_skills() {
  const std::vector<c::Call> calls = source_.calls([](std::string_view name) {
    return name.starts_with("spello") || name.starts_with("skillo");
  });
  const std::vector<Entry> entries = find_entries(source_, calls, stock_);
  if (entries.empty()) return;
  for (const circle::Skill* skill : stock_.all_skills()) {
    if (std::ranges::count(entries, skill->id, &Entry::id) == 0)
      without_.push_back(
          fmt::format("{}.{}", stock_.spell(skill->id) ? "spells" : "skills", skill->id));
  }
  const std::vector<std::string> names = names_in(source_.initialiser("spells"));
  std::set<std::int64_t> numbers;
  for (const Entry& entry : entries) {
    const std::string_view section = entry.is_spell ? "spells" : "skills";
    skill_ids_[entry.define->name.text] = entry.id;
    line("\n[{}.{}]", section, entry.id);
    const auto own = number(entry.define->body, 0, max_number);
    if (own && numbers.insert(*own).second) {
      line("number = {}", *own);
    } else {
      leave(entry.define->name,
            fmt::format("give `{}` a number: this one is taken, or could not be read", entry.id));
    }
    std::string name = entry.call ? plain_name(entry_at(entry.call->arguments, 1)) : "";
    if (name.empty()) name = entry_at(names, own.value_or(-1));
    if (!name.empty() && !circle::same_id(name, entry.id)) line("name = \"{}\"", name);
    if (entry.call && entry.is_spell) draft_spell(*entry.call, entry.id, entry.is_stock);
    if (entry.call && !entry.is_spell && !entry.is_stock)
      leave(entry.call->name, fmt::format("write the skill `{}` in Lua", entry.id),
            "skills need a Lua command or a formula");
  }
  if (const auto effects = source_.function("mag_affects"))
    leave(effects->name,
          "stock spells keep their stock effects: compare mag_affects() and mag_damage()");
}

void Drafter::draft_spell(const c::Call& call, std::string_view id, bool is_stock) {
  // The three figures of mana come before the position.
  const std::vector<c::Tokens>& arguments = call.arguments;
  const auto position = std::ranges::find_if(
      arguments, [](c::Tokens one) { return c::first_word(one).starts_with("POS_"); });
  const std::int64_t at = position - arguments.begin();
  if (position != arguments.end() && at > 3) {
    std::vector<std::int64_t> mana;
    for (const c::Tokens figure : std::span(position - 3, position)) {
      if (const auto amount = number(figure, 0, 1'000'000)) mana.push_back(*amount);
    }
    mana.size() == 3 ? list("mana", mana) : leave(call.name, fmt::format("give `{}` its mana", id));
    line("in_fight = {}", source_.value(*position) <= source_.value("POS_FIGHTING"));
    // The oldest sources have each class's level there too.
    for (ClassOrRace& one : classes_) {
      const auto level = at - 4 >= std::ssize(classes_) && one.member.number < at - 4
                             ? number(entry_at(arguments, 1 + one.member.number), 1, mortal_)
                             : std::nullopt;
      if (level) one.learns[std::string(id)] = *level;
    }
  }
  if (is_stock) return;
  line("targets = [{}]", targets_of(call));
  if (position != arguments.end() && c::first_word(entry_at(arguments, at + 2)) == "TRUE")
    line("violent = true");
  if (mentions(call, "MAG_AREAS") || mentions(call, "MAG_GROUPS"))
    line("area = \"{}\"", mentions(call, "MAG_AREAS") ? "room" : "group");
  leave(call.name, fmt::format("give the spell `{}` its effect", id), "spells need an effect");
}

void Drafter::note_learners() {
  for (const c::Call& call : source_.calls(may_grant_skills)) {
    // A skill and a class, in either order, and then the level.
    const std::string* skill = nullptr;
    ClassOrRace* learner = nullptr;
    std::optional<std::int64_t> level;
    for (const c::Tokens argument : call.arguments) {
      if (skill && learner) {
        level = number(argument, 0, circle::max_level);
        break;
      }
      const std::string_view word = c::first_word(argument);
      if (const auto found = skill_ids_.find(word); found != skill_ids_.end())
        skill = &found->second;
      const auto wanted = word.starts_with("CLASS_") ? source_.value(argument) : std::nullopt;
      for (ClassOrRace& one : classes_) {
        if (one.member.number == wanted) learner = &one;
      }
    }
    if (level && *level <= mortal_) learner->learns[*skill] = std::max<std::int64_t>(*level, 1);
    if (!level && call.name == "spell_level")
      leave(call.name, "add what this spell_level() grants to a class's `learns`");
  }
}

}  // namespace mudlark::tools::draft
