#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "lsp/positions.hpp"
#include "realm/building/trial.hpp"

// One world, with the editor's unsaved text laid over its files.
namespace mudlark::lsp {

/// The world that a file belongs to; or, if it is in none, the file itself.
std::filesystem::path home_of(const std::filesystem::path& file);

/// Paths are the real ones, whole, unless they come from `lib` or go to `files`.
class Project {
 public:
  Project(std::filesystem::path home, ReadOptions options, std::string content);

  /// With no text, the file is as the disk has it.
  void set_text(const std::string& path, std::optional<std::string> text);
  void mark_stale() { is_stale_ = is_unpublished = true; }
  /// Loads and checks the world again, if anything has changed.
  void refresh();
  /// Whether it is a file in no world, which the editor has closed.
  bool is_abandoned() const { return home_ != root_ && texts_.empty(); }

  /// The last that could be loaded. It is empty if none could.
  const Lib& lib() const;
  const std::vector<Diagnostic>& findings() const { return findings_; }
  OutlinedFile file(const std::string& path) const;
  /// Where a record's file really is.
  std::string real_path(std::string_view loaded_path) const;
  /// For working out edits, which are never written. Throws Failure if there is no world.
  WorldFiles files() const;
  const std::filesystem::path& root() const { return root_; }
  const std::string& content() const { return content_; }

  bool is_unpublished = false;
  std::set<std::string> paths_with_findings;

 private:
  std::vector<FileChange> unsaved() const;
  void load_lone_file();

  std::filesystem::path home_;
  std::filesystem::path root_;
  ReadOptions options_;
  std::string content_;
  std::map<std::string, std::string> texts_;
  bool is_stale_ = true;
  bool has_loaded_ = false;  ///< As a world, with the text as it now is.
  std::unique_ptr<StagedWorld> staged_;
  std::unique_ptr<Lib> lib_ = std::make_unique<Lib>();
  std::shared_ptr<const WorldForm> form_;
  std::vector<Diagnostic> findings_;
};

}  // namespace mudlark::lsp
