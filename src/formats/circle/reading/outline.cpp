#include "formats/circle/reading/outline.hpp"

#include <functional>

namespace mudlark::circle {

void Outliner::begin_record(std::string key, const char* at) {
  records.push_back({.key = std::move(key), .lines = {offset_of(at), offset_of(at)}});
  is_in_part_ = false;
}

void Outliner::end_record(const char* at) {
  records.back().lines.end = offset_of(at);
  records.back().is_whole = true;
}

void Outliner::begin_part(std::string_view list, const char* at) {
  records.back().parts.push_back({.list = list, .lines = {offset_of(at), offset_of(at)}});
  is_in_part_ = true;
}

void Outliner::end_part(const char* at) {
  records.back().parts.back().lines.end = offset_of(at);
  is_in_part_ = false;
}

void Outliner::note(std::string_view name, std::string_view where, Place::Shape shape) {
  Outline& record = records.back();
  (is_in_part_ ? record.parts.back().places : record.places)
      .push_back({std::string(name), span_of(where), shape});
}

void Outliner::note_list(std::string_view list, const char* at) {
  records.back().list_starts[list] = offset_of(at);
}

void Outliner::note_flags(std::string_view words, std::vector<Choice> choices, bool is_wide) {
  if (std::less()(words.begin(), text_.begin()) || std::less()(text_.end(), words.end())) return;
  records.back().flags.push_back({span_of(words), std::move(choices), is_wide});
}

}  // namespace mudlark::circle
