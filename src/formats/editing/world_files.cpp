#include "formats/editing/world_files.hpp"

#include <fmt/core.h>

#include "base/checksum.hpp"
#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/world_copy.hpp"

namespace mudlark::editing {
namespace {

namespace fs = std::filesystem;

std::string described(const RecordChange& change) {
  return RecordId{change.type, change.key}.str();
}

/// Keys may repeat, so the one that is as it was comes first.
const Outline* find_changed(const SourceFile& source, const RecordChange& change) {
  const std::vector<const Outline*> all = source.with_key(change.key);
  for (const Outline* one : all) {
    if (source.bytes_of(*one) == change.before) return one;
  }
  return all.empty() || (change.type == RecordType::message && all.size() > 1) ? nullptr : all[0];
}

std::optional<int> leading_number(std::string_view name) {
  return parse_int(name.substr(0, name.find_first_not_of("0123456789")));
}

}  // namespace

RecordChange RecordChange::inverse() const {
  RecordChange back = *this;
  std::swap(back.key, back.new_key);
  std::swap(back.before, back.after);
  return back;
}

WorldFiles::WorldFiles(std::shared_ptr<const WorldForm> world)
    : world_(std::move(world)), root_(root_of(world_->path)), folders_(find_folders(root_)) {}

std::string WorldFiles::from_root(const std::string& path) const {
  const fs::path inside = fs::absolute(path).lexically_normal().lexically_relative(root_);
  if (inside.empty() || *inside.begin() == "..")
    throw Failure(fmt::format("{} lies outside the world's folder", path));
  return inside;
}

FileChange& WorldFiles::file(const std::string& path) {
  if (const auto known = files_.find(path); known != files_.end()) return known->second;
  const std::optional<std::string> bytes = read_whole_file(root_ / from_root(root_ / path));
  return files_[path] = {path, bytes, bytes};
}

std::vector<FileChange> WorldFiles::file_changes() const {
  std::vector<FileChange> changes;
  for (const auto& [path, one] : files_) {
    if (one.before != one.after) changes.push_back(one);
  }
  return changes;
}

FileForm WorldFiles::form_for(RecordType type, const std::string& path) const {
  FileForm form{.world = world_,
                .options = options_of(type, path, world_->settings, world_->chosen),
                .has_letter_flags = style_.has_letter_flags,
                .line_start = style_.line_start,
                .line_end = style_.line_end};

  if (const auto own = dialects_.find(path); own != dialects_.end())
    form.options.dialect = own->second;
  return form;
}

std::string WorldFiles::blank_bytes(RecordType type, const FileForm& form) const {
  if (is_whole_file(type)) return {};
  // A world's own socials replace all of ours, so its first file must start with those.
  if (type == RecordType::social && !world_->content.empty())
    return read_whole_file(world_->content + "/realm/misc/socials").value_or("$\n");
  return SourceFile(type, form, {}).bytes_for(blank_file(type, world_->dialect), {});
}

SourceFile WorldFiles::source(RecordType type, const std::string& path) {
  const FileForm form = form_for(type, path);
  const std::optional<std::string>& bytes = file(path).after;
  return {type, form, bytes ? *bytes : blank_bytes(type, form)};
}

RecordText WorldFiles::record_of(const RecordChange& change, std::string_view bytes) {
  const FileForm form = source(change.type, change.file).form();
  return {change.type, form, plain_text(bytes, *form.options.encoding)};
}

void WorldFiles::save(const WorkingCopy& copy) {
  const std::string new_key = is_whole_file(copy.id.type) ? copy.id.key : copy.record.outline().key;
  const std::string after =
      source(copy.id.type, copy.file).bytes_for(copy.record.text(), copy.original.value_or(""));
  if (after != copy.original)
    apply({copy.id.type, copy.file, copy.original ? copy.id.key : new_key, new_key, copy.original,
           after});
}

void WorldFiles::erase(const WorkingCopy& copy) {
  if (!copy.original) throw Failure(fmt::format("there is no {}", copy.id.str()));
  apply({copy.id.type, copy.file, copy.id.key, copy.id.key, copy.original, std::nullopt});
}

void WorldFiles::apply(RecordChange change) {
  FileChange& target = file(change.file);
  const bool existed = target.after.has_value();
  const SourceFile before = source(change.type, change.file);
  if (!existed) change.blank_file = before.bytes();
  change.before ? replace(before, change) : insert(before, change);
  change.checksum = checksum_of(*target.after);

  // Nothing else may be read differently for it, as the record after a missing tilde would be.
  const SourceFile after = source(change.type, change.file);
  const auto is_it = [&](const Outline* one) { return after.bytes_of(*one) == change.after; };
  const std::ptrdiff_t added = (change.after ? 1 : 0) - (change.before ? 1 : 0);
  if (!is_whole_file(change.type) &&
      (std::ssize(after.records()) != std::ssize(before.records()) + added ||
       (change.after && std::ranges::none_of(after.with_key(change.new_key), is_it))))
    throw Failure(fmt::format("{} would not be read back from {} as it is written",
                              described(change), change.file));

  if (target.after == change.blank_file && existed) target.after.reset();
  if (existed != target.after.has_value() &&
      (has_vnum(change.type) || change.type == RecordType::help))
    list_in_index(change.file, !existed);
  made_.push_back(std::move(change));
}

void WorldFiles::insert(const SourceFile& source, RecordChange& change) {
  FileChange& target = file(change.file);
  const bool is_taken = is_whole_file(change.type) ? target.after.has_value()
                                                   : change.type != RecordType::message &&
                                                         !source.with_key(change.key).empty();
  if (is_taken) throw Failure(fmt::format("{} has been made meanwhile", described(change)));
  const bool is_as_left = change.checksum != 0 && change.checksum == checksum_of(source.bytes());
  target.after =
      std::string(source.bytes())
          .insert(is_as_left ? change.offset : source.place_for(change.key), *change.after);
}

void WorldFiles::replace(const SourceFile& source, RecordChange& change) {
  const Outline* found = find_changed(source, change);
  if (!found || !found->is_whole)
    throw Failure(fmt::format("{} is no longer in {} as it was", described(change), change.file));
  const std::string now(source.bytes_of(*found));
  if (now != change.before) {
    // Two builders may each add resets to the end of one zone.
    const Additions additions =
        change.type == RecordType::zone ? Additions::keep_both : Additions::clash;
    if (change.after) change.after = merge_lines(*change.before, now, *change.after, additions);
    if (!change.after)
      throw Failure(
          fmt::format("the same lines of {} have been changed meanwhile", described(change)));
    change.before = now;
  }
  change.offset = source.offset_of(*found);
  file(change.file).after =
      std::string(source.bytes()).replace(change.offset, now.size(), change.after.value_or(""));
}

/// A folder that has no index loads all its files.
void WorldFiles::list_in_index(const std::string& path, bool is_listed) {
  const std::string index = find_entry((root_ / path).parent_path(), "index");
  if (index.empty()) return;
  const std::string name = fs::path(path).filename();
  std::string& bytes = *file(from_root(index)).after;
  const SourceFile lines(RecordType::text, form_for(RecordType::settings, {}), bytes);
  std::size_t at = lines.offset_of(lines.records()[0]);
  for (const std::string_view line : lines_of(std::string_view(bytes).substr(at))) {
    if (trim(line) == name) {
      if (!is_listed) bytes.erase(at, line.size());
      return;
    }
    const bool is_later = leading_number(name) && leading_number(trim(line)) > leading_number(name);
    if (is_listed &&
        (is_later || trim(line).starts_with('$') || trim_end(line).size() == line.size()))
      break;
    at += line.size();
  }
  if (is_listed) bytes.insert(at, lines.bytes_for(name + '\n', {}));
}

}  // namespace mudlark::editing
