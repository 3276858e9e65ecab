#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/reading/dialect_evidence.hpp"
#include "formats/circle/reading/mob_programs.hpp"
#include "formats/circle/reading/scanner.hpp"
#include "formats/circle/records.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "formats/circle/shop.hpp"
#include "formats/circle/world_settings.hpp"
#include "formats/circle/zone.hpp"

// One reader for each kind of world record.
namespace mudlark::circle {

/// The settings and the guesses with which one file is read.
struct ParseContext {
  const WorldSettings& world;
  const Ruleset& ruleset;
  const ReadOptions& file;
  LongForm guess;
  bool has_darkover_zone;
  DialectEvidence& evidence;
  ProgramReader& programs;

  bool is_darkover() const { return file.dialect == Dialect::darkover; }
  bool is_220() const { return file.dialect == Dialect::circle220; }
  /// Whether the long form has the flags, doors and values that tbaMUD added.
  bool long_form_is_tba() const { return file.dialect == Dialect::tba || !guess.in_fork; }
};

extern const RecordLayout room_layout;
extern const RecordLayout object_layout;
inline constexpr RecordLayout mob_layout{.kind = "mob", .strings = 4};
inline constexpr RecordLayout trigger_layout{.kind = "trigger", .strings = 1};
inline constexpr RecordLayout quest_layout{.kind = "quest", .strings = 5};
inline constexpr RecordLayout zone_layout{.kind = "zone"};

/// What may start a line of an enhanced mob, and the field that each gives.
inline constexpr Names<13> mob_keywords{"Str",           "Dex",          "Int",         "Wis",
                                        "Con",           "Cha",          "SavingPara",  "SavingRod",
                                        "SavingPetri",   "SavingBreath", "SavingSpell", "StrAdd",
                                        "BareHandAttack"};
inline constexpr Names<13> mob_keyword_fields{
    "strength",   "dexterity",      "intelligence", "wisdom",       "constitution",
    "charisma",   "save_paralysis", "save_rod",     "save_petrify", "save_breath",
    "save_spell", "percentile",     "attack"};

/// What starts a comment that holds a field which a zone's header has no room for. The old servers
/// pass over it.
inline constexpr std::string_view zone_note = "* mudlark ";

/// How a file's strings end. That goes by its own form, whatever was chosen, since worlds mix the
/// two.
Dialect string_dialect(std::string_view kind, std::string_view text, const ParseContext& context);

// Each reads what follows a `#vnum` line, or throws a ParseError.
RoomRecord read_room(Scanner& in, Vnum vnum, const ParseContext& context);
MobRecord read_mob(Scanner& in, Vnum vnum, const ParseContext& context);
ObjectRecord read_object(Scanner& in, Vnum vnum, const ParseContext& context);
ZoneRecord read_zone(Scanner& in, Vnum vnum, const ParseContext& context);
TriggerRecord read_trigger(Scanner& in, Vnum vnum);
QuestRecord read_quest(Scanner& in, Vnum vnum);

/// One line of a zone. If it cannot be used, it is reported and comes back as `reset::Broken`.
ResetCommand read_command(Scanner& in, Vnum zone, const ParseContext& context);

/// The commands that a zone may have, each as its letter and the names of its numbers.
std::vector<std::string_view> command_shapes(bool is_darkover);

/// Reports the first sign that a zone file is Darkover's and is not read so, or the other way
/// about. A file that is `alone` has no world to judge by, so a weaker sign is mentioned too.
void suggest_dialect(Scanner in, const ParseContext& context, bool alone);

/// A whole shop file. It is in the old format until a label says otherwise. Returns whether none
/// did.
bool read_shops(Scanner& in, const ParseContext& context, std::vector<ShopRecord>& shops,
                bool old_format = true);

enum class ProseKind : std::uint8_t { help, social, combat_message };
/// A whole file of them. The outlines have no keys.
void outline_prose(ProseKind kind, std::string_view text, Outliner& outliner,
                   Diagnostics& diagnostics);

}  // namespace mudlark::circle
