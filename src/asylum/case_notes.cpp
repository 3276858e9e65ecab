#include "asylum/case_notes.hpp"

#include <array>

#include "asylum/files/entries.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::array<std::string_view, 4> bout_kinds{"shadow", "assessment", "director", "raid"};

void each_note(auto& notes, auto& entry) {
  entry("admitted", notes.admitted);
  entry("last-shift", notes.last_shift);
  entry("streak", notes.streak);
  entry("events-seen", notes.events_seen);
  entry("chapters-read", notes.chapters_read);
  entry("sly-choices", notes.sly_choices);
}

void each_bout_entry(auto& bout, auto& entry) {
  entry("begun", bout.begun);
  entry("foe", bout.name);
  entry("foe-attack-text", bout.attack);
  entry("foe-defeat-text", bout.defeat);
  entry("foe-health", bout.foe.hit_points);
  entry("foe-attack", bout.foe.attack);
  entry("foe-armour", bout.foe.armour);
  entry("foe-health-at-first", bout.foe_at_first);
  entry("own-health", bout.own_health);
  entry("reward", bout.reward);
  entry("victim", bout.victim);
}

}  // namespace

CaseNotes read_case_notes(std::string_view file) {
  CaseNotes notes;
  EntryReader reader(file);
  each_note(notes, reader);
  notes.unread = reader.rest();

  std::string kind;
  reader("fight", kind);
  if (const auto position = position_of(kind, bout_kinds)) {
    each_bout_entry(notes.bout.emplace(Bout{.kind = static_cast<Bout::Kind>(*position)}), reader);
    notes.unread = reader.rest();
  }
  return notes;
}

std::string write_case_notes(const CaseNotes& notes) {
  EntryWriter writer;
  each_note(notes, writer);
  if (notes.bout) {
    writer("fight", std::string(bout_kinds.at(ordinal(notes.bout->kind))));
    each_bout_entry(*notes.bout, writer);
  }
  return writer.file(notes.unread);
}

}  // namespace mudlark::asylum
