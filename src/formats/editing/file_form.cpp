#include "formats/editing/file_form.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/reading/declared.hpp"
#include "formats/editing/settings_text.hpp"

namespace mudlark::editing {
namespace {

void outline_numbered(RecordType type, Scanner& in, const ParseContext& context) {
  const Layouts& layouts = context.ruleset.layouts;
  const auto each = [&](const RecordLayout& layout, auto read) {
    in.each_record(layout, [&](Vnum vnum, SourceLocation) { read(in, vnum, context); });
  };
  switch (type) {
    case RecordType::zone:
      return each(zone_layout, read_zone);
    case RecordType::room:
      return each(as_declared(room_layout, layouts.room), read_room);
    case RecordType::mob:
      return each(as_declared(mob_layout, layouts.mob), read_mob);
    case RecordType::object:
      return each(as_declared(object_layout, layouts.object), read_object);
    case RecordType::trigger:
      return in.each_record(trigger_layout,
                            [&](Vnum vnum, SourceLocation) { read_trigger(in, vnum); });
    default:
      return in.each_record(quest_layout, [&](Vnum vnum, SourceLocation) { read_quest(in, vnum); });
  }
}

void outline_world_file(RecordType type, std::string_view text, FileForm& form, Outliner& outliner,
                        Diagnostics& diagnostics) {
  const WorldForm& world = *form.world;
  DialectEvidence evidence;
  ProgramReader programs(world.settings.limits);
  const ParseContext context{world.settings,          *world.ruleset, form.options, world.long_form,
                             world.has_darkover_zone, evidence,       programs};
  form.has_tba_strings |=
      string_dialect(file_kinds.at(ordinal(type)), text, context) == Dialect::tba;
  StringInterner interner;
  Scanner in({}, text, form.has_tba_strings ? Dialect::tba : Dialect::circle,
             world.settings.limits.string_bytes, interner, diagnostics);
  in.outliner = &outliner;
  if (type != RecordType::shop) return outline_numbered(type, in, context);
  std::vector<ShopRecord> shops;
  form.has_old_shops = read_shops(in, context, shops, form.has_old_shops);
}

void outline_prose_file(RecordType type, std::string_view text, Outliner& outliner,
                        Diagnostics& diagnostics) {
  const auto which = ordinal(type) - ordinal(RecordType::help);
  outline_prose(static_cast<ProseKind>(which), text, outliner, diagnostics);
  constexpr Names<3> key_fields{"keywords", "name", "attack"};
  for (Outline& record : outliner.records) {
    const auto key = std::ranges::find(record.places, key_fields.at(which), &Place::name);
    if (key == record.places.end()) continue;
    record.key = key->span.in(text);
    if (type == RecordType::social) record.key = lowered(record.key);
  }
}

void outline_any(RecordType type, std::string_view text, FileForm& form, Outliner& outliner,
                 Diagnostics& diagnostics) {
  if (has_vnum(type)) return outline_world_file(type, text, form, outliner, diagnostics);
  if (!is_whole_file(type)) return outline_prose_file(type, text, outliner, diagnostics);
  outliner.begin_record({}, text.begin());
  type != RecordType::settings ? outliner.note("text", text, Place::Shape::string)
                               : outline_settings(text, outliner, diagnostics);
  outliner.end_record(text.end());
}

}  // namespace

WorldForm::WorldForm(const Lib& lib, std::string its_path, ReadOptions its_options,
                     std::string its_content)
    : path(std::move(its_path)),
      chosen(std::move(its_options)),
      content(std::move(its_content)),
      ruleset(lib.ruleset),
      settings(lib.settings),
      dialect(lib.dialect),
      long_form(lib.long_form),
      has_darkover_zone(lib.has_darkover_zone()) {}

ReadOptions options_of(RecordType type, std::string_view path, const WorldSettings& settings,
                       const ReadOptions& chosen) {
  ReadOptions options = settings.options_for(has_vnum(type) ? path : "", chosen);
  if (type >= RecordType::settings) options.encoding = "UTF-8";
  return options;
}

std::vector<Outline> outline_file(RecordType type, std::string_view text, FileForm& form) {
  Outliner outliner(text);
  Diagnostics known;  // The loader has reported them.
  form.has_old_shops = true;
  outline_any(type, text, form, outliner, known);

  int lead_of_letters = 0;
  for (const Outline& record : outliner.records) {
    for (const FlagBits& flags : record.flags) {
      if (const char first = text[flags.span.begin]; first != '0')
        lead_of_letters += is_letter(first) ? 1 : -1;
    }
  }
  if (lead_of_letters != 0) form.has_letter_flags = lead_of_letters > 0;
  return std::move(outliner.records);
}

std::vector<Outline> outline_record(RecordType type, std::string_view text, const FileForm& form,
                                    Diagnostics& diagnostics) {
  const std::string ended = has_vnum(type) ? std::string(text) + "$\n" : std::string(text);
  Outliner outliner(ended);
  outliner.wants_choices = true;
  FileForm own = form;
  outline_any(type, ended, own, outliner, diagnostics);
  return std::move(outliner.records);
}

}  // namespace mudlark::editing
