#include "formats/editing/record_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/codes.hpp"

namespace mudlark::editing {
namespace {

const Place* last_named(const std::vector<Place>& places, std::string_view name) {
  const auto found = std::find_if(places.rbegin(), places.rend(),
                                  [&](const Place& one) { return one.name == name; });
  return found == places.rend() ? nullptr : &*found;
}

[[noreturn]] void refuse_text(std::string_view text) {
  if (text.find('~') != std::string_view::npos)
    throw Failure("a ~ there would end the text early, so the file cannot hold it");
  throw Failure("the file cannot hold that, because it would be read back as something else");
}

}  // namespace

RecordText::RecordText(RecordType type, FileForm form, std::string text)
    : type_(type), form_(std::move(form)), text_(std::move(text)) {
  Diagnostics diagnostics;
  std::vector<Outline> records = outline_record(type, text_, form_, diagnostics);
  for (Diagnostic& one : diagnostics.sorted()) {
    // A block is open, and a range askew, for as long as it takes to give the other end.
    if (one.code.name != codes::bad_block.name && one.code.name != codes::zone_range.name)
      complaints_.push_back(std::move(one.message));
  }
  if (records.size() != 1 || !records[0].is_whole || records[0].lines.end != text_.size())
    throw Failure(complaints_.empty()
                      ? fmt::format("that would not be read as one {}", name_of(type))
                      : complaints_[0]);
  outline_ = std::move(records[0]);
}

const Place* RecordText::place(std::string_view name, PartId id) const {
  if (!id.list.empty()) return last_named(part(id).places, name);
  const Place* found = last_named(outline_.places, name);
  for (const Part& one : outline_.parts) {
    if (const Place* own =
            one.list == Part::optional_fields ? last_named(one.places, name) : nullptr)
      found = own;
  }
  return found;
}

std::optional<std::string_view> RecordText::at(std::string_view name, PartId part) const {
  const Place* found = place(name, part);
  if (!found) return std::nullopt;
  return found->shape == Place::Shape::rest ? trim(found->span.in(text_)) : found->span.in(text_);
}

std::optional<int> RecordText::number(std::string_view name, PartId part) const {
  return parse_int(at(name, part).value_or(""));
}

void RecordText::put(std::string_view name, PartId part, std::string_view raw) {
  if (at(name, part) == raw) return;
  const Place& where = *place(name, part);
  const bool needs_space = where.shape == Place::Shape::rest && !raw.empty();
  RecordText changed = *this;
  try {
    changed.splice(where.span, needs_space ? fmt::format(" {}", raw) : raw);
  } catch (const Failure&) {
    if (raw.find('~') != std::string_view::npos) refuse_text(raw);
    throw;
  }
  if (changed.outline_.parts.size() != outline_.parts.size() || changed.at(name, part) != raw)
    refuse_text(raw);
  *this = std::move(changed);
}

std::size_t RecordText::count(std::string_view list) const {
  return static_cast<std::size_t>(std::ranges::count(outline_.parts, list, &Part::list));
}

const Part& RecordText::part(PartId id) const {
  for (const Part& one : outline_.parts) {
    if (one.list == id.list && id.index-- == 0) return one;
  }
  throw Failure("there is none with that number");
}

void RecordText::insert(PartId id, std::string_view lines) {
  if (!has_list(id.list))
    throw Failure(fmt::format("this {}'s file has no room for more {}", name_of(type_), id.list));
  std::size_t offset = outline_.list_starts.at(id.list);
  if (id.index > 0) {
    offset = part({id.list, id.index - 1}).lines.end;
  } else if (count(id.list) > 0) {
    offset = part(id).lines.begin;
  }
  splice({offset, offset}, lines);
}

void RecordText::splice(Span span, std::string_view text) {
  RecordText changed(type_, form_,
                     std::string(text_).replace(span.begin, span.end - span.begin, text));
  if (changed.complaints_.size() > complaints_.size()) {
    const auto is_new = [&](const std::string& one) {
      return std::ranges::count(complaints_, one) == 0;
    };
    const auto found = std::ranges::find_if(changed.complaints_, is_new);
    throw Failure(found == changed.complaints_.end() ? changed.complaints_.back() : *found);
  }
  *this = std::move(changed);
}

}  // namespace mudlark::editing
