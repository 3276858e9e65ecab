#pragma once

#include <map>

#include "asylum/files/game_folder.hpp"

// Changes several files so that a crash leaves all of the changes or none.
namespace mudlark::asylum {

/// Locks the game's files while it lasts. Its changes are made whole or not at all.
///
/// The files must be changed in place, since IGMs hold them open. So a commit first lists its
/// edits in ASYLUM.JNL, and if it dies while making them, the next transaction makes them again.
class Transaction {
 public:
  /// Everything here throws Failure.
  explicit Transaction(GameFolder& game);

  /// As this transaction would leave it. A file that is absent is empty.
  const std::string& read(const Path& file) { return contents(file); }
  std::vector<std::string> read_lines(const Path& file);

  void patch(const Path& file, std::size_t offset, std::string_view bytes);
  void replace(const Path& file, std::string_view bytes) { end_with(file, 0, bytes); }
  /// Adds to a text file, over its Ctrl-Z if it has one.
  void append(const Path& file, const std::vector<std::string>& lines);
  void remove(const Path& file);

  void commit();

  struct FileEdit {
    enum class Kind : char { patch = 'P', end = 'E', remove = 'R' };

    Kind kind;
    Path file;  ///< From the master folder, so that a copy of the folder repairs only itself.
    std::size_t offset = 0;
    std::string bytes;
  };

 private:
  std::string& contents(const Path& file);
  void end_with(const Path& file, std::size_t offset, std::string_view bytes);
  void note(FileEdit::Kind kind, const Path& file, std::size_t offset, std::string_view bytes);
  void make(const FileEdit& edit) const;
  void make_all(const std::vector<FileEdit>& edits) const;

  GameFolder& game_;
  Locks::Guard guard_;
  std::map<std::string, std::string> contents_;
  std::vector<FileEdit> edits_;
};

}  // namespace mudlark::asylum
