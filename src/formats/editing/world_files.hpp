#pragma once

#include <map>

#include "formats/circle/folders.hpp"
#include "formats/editing/address.hpp"
#include "formats/editing/commit.hpp"
#include "formats/editing/source_file.hpp"

// A world's files, with some records changed in memory. It reads the disk, and never writes.
namespace mudlark::editing {

/// A record that someone is working on.
struct WorkingCopy {
  RecordId id;
  std::string file;                     ///< From the world's root.
  std::optional<std::string> original;  ///< Its bytes when it was opened. A new one has none.
  RecordText record;
};

/// What an edit does to one record. It is in bytes, so that its inverse restores them.
struct RecordChange {
  RecordChange inverse() const;

  RecordType type = RecordType::room;
  std::string file;
  std::string key;
  std::string new_key;
  std::optional<std::string> before;
  std::optional<std::string> after;
  /// What its file began as, if that was made for it. Such a file goes when it is so again.
  std::optional<std::string> blank_file;
  /// Where it was deleted from, and the checksum of the file that was left.
  std::size_t offset = 0;
  std::uint32_t checksum = 0;
};

/// Each call throws Failure.
class WorldFiles {
 public:
  explicit WorldFiles(std::shared_ptr<const WorldForm> world);

  const std::filesystem::path& root() const { return root_; }
  const std::shared_ptr<const WorldForm>& form() const { return world_; }
  /// The settings, the ruleset's files and the Lua, from the root. The first two may not exist yet.
  std::vector<std::string> rule_files() const;
  /// Where a new file of Lua goes, from the root.
  std::string lua_folder() const;

  /// If there is no such record, it is a new one.
  WorkingCopy open(const Address& address);
  /// If the record has been changed since it was opened, the two changes are merged or refused.
  void save(const WorkingCopy& copy);
  void erase(const WorkingCopy& copy);
  void apply(RecordChange change);
  /// Adds a file to its folder's index, or takes it out. Saving does so for the files that it
  /// makes.
  void list_in_index(const std::string& path, bool is_listed);
  /// From now on, it is read so.
  void set_dialect(const std::string& file, Dialect dialect) { dialects_[file] = dialect; }

  /// As they were made, after any merging.
  const std::vector<RecordChange>& record_changes() const { return made_; }
  std::vector<FileChange> file_changes() const;
  /// One side of a change.
  RecordText record_of(const RecordChange& change, std::string_view bytes);

 private:
  FileChange& file(const std::string& path);
  FileForm form_for(RecordType type, const std::string& path) const;
  /// One that does not exist is as it would be made.
  SourceFile source(RecordType type, const std::string& path);
  std::string blank_bytes(RecordType type, const FileForm& form) const;
  std::string from_root(const std::string& path) const;

  // In opening.cpp.
  WorkingCopy open_numbered(const Address& address);
  WorkingCopy open_prose(const RecordId& id);
  WorkingCopy open_whole(const RecordId& id, const std::string& path);

  void insert(const SourceFile& source, RecordChange& change);
  void replace(const SourceFile& source, RecordChange& change);

  std::shared_ptr<const WorldForm> world_;
  std::filesystem::path root_;
  WorldFolders folders_;
  std::map<std::string, FileChange> files_;
  std::map<std::string, Dialect> dialects_;
  FileForm style_;  ///< For files that do not exist yet.
  std::vector<RecordChange> made_;
};

}  // namespace mudlark::editing
