#include "asylum/files/transaction.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/checksum.hpp"
#include "base/folders.hpp"
#include "formats/basic.hpp"

namespace mudlark::asylum {
namespace {

using FileEdit = Transaction::FileEdit;

constexpr const char* journal_name = "ASYLUM.JNL";
constexpr char end_of_journal = '.';

/// A journal's first line. A power cut may keep any of its sectors, so an end mark is not enough.
std::string checksum_line(std::string_view rest) { return fmt::format("#{}\n", checksum_of(rest)); }

std::string write_journal(const std::vector<FileEdit>& edits) {
  std::string journal;
  for (const FileEdit& edit : edits) {
    journal += fmt::format("{} {} {} {}\n", static_cast<char>(edit.kind), edit.offset,
                           edit.bytes.size(), edit.file.string());
    journal += edit.bytes;
  }
  journal += end_of_journal;
  return checksum_line(journal) + journal;
}

/// A journal that was cut short or torn holds no edits, since none of them was begun.
std::vector<FileEdit> read_journal(const std::string& journal) {
  // One that version 0.2 left has no checksum.
  const std::size_t start = journal.starts_with('#') ? journal.find('\n') + 1 : 0;
  if (start > 0 && !journal.starts_with(checksum_line(journal.substr(start)))) return {};
  std::istringstream in(journal.substr(start));
  std::vector<FileEdit> edits;
  for (char kind = 0; in.get(kind);) {
    if (kind == end_of_journal) return edits;
    FileEdit& edit = edits.emplace_back(FileEdit{static_cast<FileEdit::Kind>(kind)});
    std::size_t length = 0;
    std::string file;
    if (!std::getline((in >> edit.offset >> length).ignore(), file) || length > journal.size())
      break;
    edit.file = file;
    edit.bytes.resize(length);
    in.read(edit.bytes.data(), static_cast<std::streamsize>(length));
  }
  return {};
}

void sync(const FileDescriptor& file, const Path& path) {
  if (fdatasync(file.number()) != 0) throw_errno("store " + path.string());
}

}  // namespace

Transaction::Transaction(GameFolder& game) : game_(game), guard_(game.locks) {
  const std::string journal = read_bytes(game.master() / journal_name).value_or("");
  if (journal.empty()) return;
  // Whoever died may have written the journal, or made a file, and not yet stored it.
  const std::vector<FileEdit> edits = read_journal(journal);
  if (game.syncs) {
    sync_path(game.master() / journal_name);
    std::set<Path> folders{game.master()};
    for (const FileEdit& edit : edits) folders.insert((game.master() / edit.file).parent_path());
    std::ranges::for_each(folders, sync_path);
  }
  make_all(edits);
}

std::string& Transaction::contents(const Path& file) {
  const auto known = contents_.find(file);
  if (known != contents_.end()) return known->second;
  return contents_.emplace(file, read_bytes(file).value_or("")).first->second;
}

std::vector<std::string> Transaction::read_lines(const Path& file) {
  return basic::read_lines(contents(file));
}

void Transaction::patch(const Path& file, std::size_t offset, std::string_view bytes) {
  std::string& now = contents(file);
  if (now.compare(offset, bytes.size(), bytes) == 0) return;
  note(FileEdit::Kind::patch, file, offset, bytes);
  now.replace(offset, bytes.size(), bytes);
}

void Transaction::end_with(const Path& file, std::size_t offset, std::string_view bytes) {
  note(FileEdit::Kind::end, file, offset, bytes);
  contents(file).replace(offset, std::string::npos, bytes);
}

void Transaction::append(const Path& file, const std::vector<std::string>& lines) {
  const std::string_view text = basic::before_end_mark(contents(file));
  const char* const line_end = text.empty() || text.ends_with('\n') ? "" : "\r\n";
  end_with(file, text.size(), line_end + basic::write_lines(lines));
}

void Transaction::remove(const Path& file) {
  if (!contents_.contains(file) && !exists(file)) return;
  note(FileEdit::Kind::remove, file, 0, {});
  contents_[file].clear();
}

void Transaction::note(FileEdit::Kind kind, const Path& file, std::size_t offset,
                       std::string_view bytes) {
  // An old game's news may be meant for a folder of a BBS that is long gone.
  make_folder(file.parent_path());
  const Path name = file.lexically_relative(game_.master());
  // Replacing a file makes its earlier edits needless. Without this, moving many players away would
  // journal the whole list of names for each.
  if (kind == FileEdit::Kind::end && offset == 0)
    std::erase_if(edits_,
                  [&](const FileEdit& edit) { return edit.file.native() == name.native(); });
  edits_.push_back({kind, name, offset, std::string(bytes)});
}

void Transaction::commit() {
  if (edits_.empty()) return;
  make({FileEdit::Kind::end, journal_name, 0, write_journal(edits_)});
  make_all(std::exchange(edits_, {}));
}

void Transaction::make_all(const std::vector<FileEdit>& edits) const {
  for (const FileEdit& edit : edits) make(edit);
  // This is synced too: a journal that came back would undo what an IGM had done since.
  make({FileEdit::Kind::end, journal_name});
}

void Transaction::make(const FileEdit& edit) const {
  const Path path = game_.master() / edit.file;
  const bool changes_folder = edit.kind == FileEdit::Kind::remove || !exists(path);
  if (edit.kind == FileEdit::Kind::remove) {
    std::filesystem::remove(path);
  } else {
    const FileDescriptor file = FileDescriptor::open(path, O_WRONLY | O_CREAT);
    auto offset = static_cast<off_t>(edit.offset);
    for (std::string_view left = edit.bytes; !left.empty();) {
      const ssize_t length = pwrite(file.number(), left.data(), left.size(), offset);
      if (length < 0) throw_errno("write " + path.string());
      left.remove_prefix(static_cast<std::size_t>(length));
      offset += length;
    }
    if (edit.kind == FileEdit::Kind::end && ftruncate(file.number(), offset) != 0)
      throw_errno("write " + path.string());
    if (game_.syncs) sync(file, path);
  }
  if (changes_folder && game_.syncs) sync(FileDescriptor::open(path.parent_path(), O_RDONLY), path);
}

}  // namespace mudlark::asylum
