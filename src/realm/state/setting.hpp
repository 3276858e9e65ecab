#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/circle/lib.hpp"
#include "formats/dg/program.hpp"
#include "realm/state/behaviours.hpp"

namespace mudlark::realm {

/// A world as the realm runs it: its own files, and ours for what it lacks.
struct Setting {
  std::unique_ptr<Lib> lib;
  Prose stock_prose;
  Behaviours behaviours;

  // Where it came from, and what was wrong with it, for reloading.
  std::string path;
  ReadOptions read_options;
  std::string content;
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> unindexed_files;

  /// `content` is the folder of Mudlark's own data; or empty, to run the world bare. Throws Failure
  /// if `path` is not a world, and SettingsFailure if its settings or the content have errors.
  static std::unique_ptr<Setting> load(const std::string& path, const ReadOptions& read_options,
                                       const std::string& content, Diagnostics& diagnostics);

  /// A text file, such as "motd". Empty if there is none.
  std::string_view text(std::string_view name) const;
  const std::vector<Social>& socials() const;
  /// A trigger is parsed when it first fires, since most never do.
  std::shared_ptr<const dg::Program> program(Vnum trigger);

 private:
  std::unordered_map<Vnum, std::shared_ptr<const dg::Program>> programs_;
};

}  // namespace mudlark::realm
