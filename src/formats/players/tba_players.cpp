#include <algorithm>

#include "base/strings.hpp"
#include "formats/players/readers.hpp"

// tbaMUD's index of players, their .plr files, and their mail.
namespace mudlark::players {
namespace {

template <class Value>
struct Field {
  std::string_view tag;
  Value Character::* member;
};

// clang-format off
using C = Character;
constexpr auto texts = std::to_array<Field<std::string>>({
    {"Name", &C::name}, {"Titl", &C::title}, {"Host", &C::host},
    {"PfIn", &C::poof_in}, {"PfOt", &C::poof_out}});
constexpr auto numbers = std::to_array<Field<int>>({
    {"Sex", &C::sex}, {"Clas", &C::character_class}, {"Levl", &C::level},
    {"Alin", &C::alignment}, {"Hite", &C::height},
    {"Wate", &C::weight}, {"Lern", &C::practices}, {"Int", &C::intelligence}, {"Wis", &C::wisdom},
    {"Dex", &C::dexterity}, {"Con", &C::constitution}, {"Cha", &C::charisma}, {"Ac", &C::armour},
    {"Hrol", &C::hit_roll}, {"Drol", &C::damage_roll}, {"Hung", &C::fullness}, {"Thir", &C::thirst},
    {"Drnk", &C::drunkenness}, {"Wimp", &C::wimpy}, {"Invs", &C::invisibility},
    {"Room", &C::load_room}, {"Page", &C::rows}, {"ScrW", &C::columns},
    {"Olc", &C::olc_zone},
    {"Qstp", &C::quest_points}, {"Qcur", &C::quest}, {"Qcnt", &C::quest_counter}});
constexpr auto fortunes = std::to_array<Field<std::int64_t>>({
    {"Gold", &C::gold}, {"Bank", &C::bank}, {"Exp", &C::experience}});
constexpr auto points = std::to_array<Field<Points>>({
    {"Hit", &C::health}, {"Mana", &C::mana}, {"Move", &C::moves}});
constexpr auto flags = std::to_array<Field<Bits>>({
    {"Act", &C::flags}, {"Aff", &C::affected}, {"Pref", &C::preferences}});
constexpr auto times = std::to_array<Field<Instant>>({
    {"Brth", &C::born}, {"Last", &C::last_saved}});
// clang-format on

constexpr circle::Names<5> save_tags{"Thr1", "Thr2", "Thr3", "Thr4", "Thr5"};
/// The old server's own bookkeeping.
constexpr circle::Names<4> idle_tags{"Lmot", "Lnew", "Frez", "Badp"};

/// That of a mob whose record gives none, so it leaves most shops' prices as they are.
constexpr int middling_charisma = 11;

Vnum vnum_or_none(int number) {
  constexpr int tba_nothing = 65535;
  return number < 0 || number == tba_nothing ? no_vnum : number;
}

/// "17/52".
Points read_pair(const TextLines& in, std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) in.fail("two numbers and a slash are expected");
  std::string_view first = text.substr(0, slash);
  std::string_view second = text.substr(slash + 1);
  return {in.number(first), in.number(second)};
}

void read_skills(TextLines& in, std::string_view, Character& who) {
  for (;;) {
    std::string_view line = in.take();
    const int skill = in.number(line);
    if (skill == 0) return;
    who.skills[skill] = in.number(line);
  }
}

void read_affects(TextLines& in, std::string_view, Character& who) {
  for (;;) {
    std::string_view line = in.take();
    Affect affect{.spell = in.number(line)};
    if (affect.spell == 0) return;
    affect.hours = in.number(line);
    affect.modifier.amount = in.number(line);
    affect.modifier.apply = in.number(line);
    if (split_words(line).size() > 1) {
      affect.flags = in.flags(line);
    } else if (const int bit = in.number(line); bit > 0) {
      affect.flags = Bits(1) << static_cast<std::size_t>(bit);  // As old versions wrote it.
    }
    who.affects.push_back(affect);
  }
}

void read_quests(TextLines& in, std::string_view, Character& who) {
  for (;;) {
    std::string_view line = in.take();
    const Vnum quest = vnum_or_none(in.number(line));
    if (quest == no_vnum) return;
    who.quests_done.push_back(quest);
  }
}

void read_aliases(TextLines& in, std::string_view count, Character& who) {
  for (int left = in.number(count); left > 0; --left) {
    const std::string_view word = trim(in.take());
    who.aliases.emplace_back(word, trim(in.take()));
    std::string_view kind = in.take();
    in.number(kind);
  }
}

Variable read_variable(TextLines& in) {
  std::string_view line = in.take();
  return {std::string(take_word(line)), in.long_number(line), std::string(trim(line))};
}

/// The tags that are more than one value for one member.
struct Section {
  std::string_view tag;
  void (*read)(TextLines& in, std::string_view value, Character& who);
};

constexpr auto sections = std::to_array<Section>({
    {"Skil", read_skills},
    {"Affs", read_affects},
    {"Qest", read_quests},
    {"Alis", read_aliases},
    {"Vars",
     [](TextLines& in, std::string_view count, Character& who) {
       for (int left = in.number(count); left > 0; --left)
         who.variables.push_back(read_variable(in));
     }},
    {"Desc",
     [](TextLines& in, std::string_view, Character& who) { who.description = in.take_string(); }},
    {"Id",
     [](TextLines& in, std::string_view value, Character& who) { who.id = in.long_number(value); }},
    {"Plyd", [](TextLines& in, std::string_view value,
                Character& who) { who.played = std::chrono::seconds(in.number(value)); }},
    {"Str",
     [](TextLines& in, std::string_view value, Character& who) {
       const auto [score, percentile] = read_pair(in, value);
       who.strength = score;
       who.percentile = percentile;
     }},
    {"Trig",
     [](TextLines& in, std::string_view value, Character& who) {
       who.unread.insert("trigger " + std::to_string(in.number(value)) + ", which was attached");
     }},
});

void read_tag(TextLines& in, Character& who, PlayerData& all) {
  if (const std::string_view next = in.peek();
      iequals(trim(next.substr(0, next.find(':'))), "Pass")) {
    who.password = TaggedLine(in, in.take_bytes()).value;
    return;
  }
  TaggedLine line(in);
  if (const auto* fortune = line.row_in(fortunes)) {
    who.*fortune->member = in.long_number(line.value);
  } else if (const auto* text = line.row_in(texts)) {
    who.*text->member = line.value;
  } else if (const auto* number = line.row_in(numbers)) {
    who.*number->member = in.number(line.value);
    all.highest_level = std::max(all.highest_level, who.level);
  } else if (const auto* pair = line.row_in(points)) {
    who.*pair->member = read_pair(in, line.value);
  } else if (const auto* set = line.row_in(flags)) {
    who.*set->member = in.flags(line.value);
  } else if (const auto* time = line.row_in(times)) {
    who.*time->member = from_seconds(in.long_number(line.value));
  } else if (const auto* section = line.row_in(sections)) {
    section->read(in, line.value, who);
  } else if (const auto save = position_of(line.tag, save_tags)) {
    who.saves.at(*save) = in.number(line.value);
  } else if (!position_of(line.tag, idle_tags)) {
    all.has_foreign_tags = true;
    who.foreign_tags.emplace(line.tag, line.value);
  }
}

Character read_character(LibFolder& folder, std::string_view name, PlayerData& all) {
  Character who;
  TextLines in = folder.lines(file_of(name, "plrfiles", "plr"));
  while (in.has_more()) {
    // A fork's tag may have lines of its own after it.
    if (in.peek().find(':') == std::string_view::npos &&
        !(who.unread.empty() && who.foreign_tags.empty())) {
      in.take_bytes();
    } else {
      read_tag(in, who, all);
    }
  }
  if (!iequals(who.name, name)) in.fail("its Name is not that in the index");
  // The file has no end marker, but every character that has played has these, late in it. A fork
  // may have done away with one or two of the last.
  const bool has_late_tag = who.charisma != 0 || who.armour != 0 || who.experience != 0;
  if (who.level > 0 && (who.health.max == 0 || !has_late_tag))
    in.fail("it lacks Hit, or all of Cha, Ac and Exp, as if cut off");
  if (who.charisma == 0) who.charisma = middling_charisma;
  who.load_room = vnum_or_none(who.load_room);
  who.quest = vnum_or_none(who.quest);
  who.olc_zone = vnum_or_none(who.olc_zone);

  const std::string variables = file_of(name, "plrvars", "mem");
  if (who.variables.empty() && folder.has(variables)) {
    for (TextLines old = folder.lines(variables); old.has_more();)
      who.variables.push_back(read_variable(old));
  }
  const std::string belongings = file_of(name, "plrobjs", "objs");
  if (folder.is_empty(belongings)) who.unread.insert(empty_belongings_file);
  if (folder.has(belongings)) read_tba_belongings(folder.lines(belongings), who);
  return who;
}

struct Entry {
  std::string name;
  bool deleted;
};

std::vector<Entry> read_index(TextLines in, PlayerData& all) {
  std::vector<Entry> entries;
  while (in.has_more()) {
    if (trim(in.peek()) == "~") return entries;
    attempt(all, "a character", [&] {
      std::string_view line = in.take();
      in.long_number(line);
      const std::string_view name = take_word(line);
      if (!is_name(name)) in.fail("the name is not all letters");
      all.highest_level = std::max(all.highest_level, in.number(line));
      std::string_view marks = take_word(line);
      entries.push_back({proper_name(name), in.flags(marks)[0]});
    });
  }
  attempt(all, "the rest of it", [&] { in.take(); });
  return entries;
}

std::vector<Letter> read_mail(TextLines in) {
  std::vector<Letter> letters;
  while (in.has_more()) {
    std::string_view line = in.take();
    if (take_word(line) != "###") in.fail("a letter should start here, with ###");
    letters.push_back({in.long_number(line), in.long_number(line),
                       from_seconds(in.long_number(line)), in.take_string()});
  }
  return letters;
}

}  // namespace

void read_tba_players(LibFolder& folder, PlayerData& all, const Progress& progress) {
  all.server = circle::Dialect::tba;
  all.kind = "tbaMUD";
  const std::vector<Entry> entries = read_index(folder.lines("plrfiles/index"), all);
  for (std::size_t done = 0; const Entry& entry : entries) {
    attempt(all, entry.name, [&] {
      if (entry.deleted) return all.deleted.push_back(entry.name);
      Character who = read_character(folder, entry.name, all);
      if (who.flags[Character::deleted_flag]) return all.deleted.push_back(entry.name);
      all.characters.push_back(std::move(who));
    });
    progress(++done, entries.size());
  }
  if (folder.has("etc/plrmail"))
    attempt(all, "the mail", [&] { all.mail = read_mail(folder.lines("etc/plrmail")); });
}

}  // namespace mudlark::players
