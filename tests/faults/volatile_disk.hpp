#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "base/dice.hpp"
#include "base/file_descriptor.hpp"

// Works out what a power cut could leave of a real folder.
namespace mudlark::test {

/// A folder as it was found when the power came back.
struct DiskImage {
  struct Entry {
    std::filesystem::file_type type;
    std::string bytes;  ///< For a link, its target.
    bool operator==(const Entry&) const = default;
  };

  /// In place of all that `folder` holds.
  void write_to(const std::filesystem::path& folder) const;

  std::map<std::filesystem::path, Entry> entries;
  bool operator==(const DiskImage&) const = default;
};

/// While it lives, this thread's syncs within a folder come here, whether they are ours or
/// SQLite's. It looks at the folder at each sync and each rename, and knows what has changed since
/// it was last synced. What is there at the start is on the disk. A thread can have only one.
///
/// It promises little more than POSIX does. A sync of a file does not store its name, nor a sync of
/// a folder its files' bytes. But a rename is whole or absent, changes to one name keep their
/// order, and a sector is never half written.
class VolatileDisk {
 public:
  static constexpr std::size_t sector_bytes = 512;

  explicit VolatileDisk(const std::filesystem::path& folder);
  VolatileDisk(const VolatileDisk&) = delete;
  VolatileDisk& operator=(const VolatileDisk&) = delete;
  ~VolatileDisk();

  /// One of the things that a cut at this moment could leave. The folder is not touched.
  DiskImage cut(Dice& dice);

  /// Called before each sync has taken effect, which is when most is at risk.
  std::function<void()> before_sync;
  /// A defect for audits to find: syncs of whatever has a path that starts so do nothing.
  std::optional<std::string> ignores_syncs_of;

  // For the system calls.

  /// Returns false if the file is not in the folder.
  static bool sync(int descriptor);
  static void notice_changes();

 private:
  /// A folder, and a name in it.
  using Name = std::pair<ino_t, std::string>;
  using Names = std::map<Name, ino_t>;

  struct Node {
    std::filesystem::file_type type;
    FileDescriptor file;  ///< Held open, so that no other file is given its number.
    std::string path;
    std::vector<std::string> versions;  ///< The one that is on the disk, and then each since.
  };

  /// A creation, a removal, or with both names a rename.
  struct NameChange {
    std::optional<Name> from;
    std::optional<Name> to;
    ino_t node;

    void apply(Names& names) const;
    std::vector<Name> names() const;
  };

  void look();
  ino_t look_at(const std::filesystem::path& path, Names& found);
  void store_names_in(ino_t folder);
  Names surviving_names(Dice& dice) const;
  void add_to(DiskImage& image, const Names& names, ino_t folder, const std::filesystem::path& path,
              Dice& dice) const;

  std::filesystem::path folder_;
  dev_t device_ = 0;
  ino_t root_ = 0;
  std::map<ino_t, Node> nodes_;
  Names stored_names_;
  Names present_names_;
  std::vector<NameChange> unsynced_names_;
};

}  // namespace mudlark::test
