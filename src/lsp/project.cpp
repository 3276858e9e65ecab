#include "lsp/project.hpp"

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/settings/failure.hpp"
#include "formats/text_file.hpp"
#include "tools/check.hpp"

namespace mudlark::lsp {
namespace {

namespace fs = std::filesystem;

}  // namespace

fs::path home_of(const fs::path& file) {
  // The deepest of a world's files is text/help/NAME.
  constexpr int max_depth = 3;
  fs::path folder = file.parent_path();
  for (int depth = 0; depth < max_depth; ++depth, folder = folder.parent_path()) {
    const std::string world = find_entry(folder, "world");
    if (!find_entry(folder, "wld").empty() || (!world.empty() && !find_entry(world, "wld").empty()))
      return root_of(folder);
  }
  return file;
}

Project::Project(fs::path home, ReadOptions options, std::string content)
    : home_(std::move(home)),
      root_(fs::is_directory(home_) ? home_ : home_.parent_path()),
      options_(std::move(options)),
      content_(std::move(content)),
      form_(std::make_shared<WorldForm>(*lib_, "", options_, content_)) {}

void Project::set_text(const std::string& path, std::optional<std::string> text) {
  text ? void(texts_[path] = std::move(*text)) : void(texts_.erase(path));
  mark_stale();
}

std::vector<FileChange> Project::unsaved() const {
  std::vector<FileChange> changes;
  for (const auto& [path, text] : texts_) {
    const bool is_utf8 = path.ends_with(".toml") || path.ends_with(".lua");
    const std::string encoding =
        is_utf8 ? "UTF-8" : *form_->settings.options_for(path, options_).encoding;
    FileChange change{fs::path(path).lexically_relative(root_), read_whole_file(path),
                      encode(text, encoding).value_or(text)};
    if (change.after != change.before) changes.push_back(std::move(change));
  }
  return changes;
}

void Project::refresh() {
  if (!std::exchange(is_stale_, false)) return;
  if (home_ != root_) return load_lone_file();
  // The settings say what encoding the unsaved text is to be given, so they are read first.
  for (const bool has_settings : {staged_ != nullptr, true}) {
    realm::building::StagedLoad load(root_, has_settings ? unsaved() : std::vector<FileChange>(),
                                     options_, content_, tools::check_loaded);
    findings_ = std::move(load.findings);
    has_loaded_ = load.world != nullptr;
    if (load.world) {
      staged_ = std::move(load.staged);
      lib_ = std::move(load.world->lib);
      form_ = std::make_shared<WorldForm>(*lib_, staged_->path(), options_, content_);
    }
    if (has_settings || unsaved().empty()) return;
  }
}

void Project::load_lone_file() {
  findings_.clear();
  if (is_abandoned() && !fs::exists(home_)) return;

  staged_ = std::make_unique<StagedWorld>(root_, unsaved());
  const std::string path = staged_->path() / home_.filename();
  Diagnostics found_again;
  try {
    if (kind_of_file(path)) lib_ = load_lib(path, options_, found_again);
    if (is_ruleset_file(path)) read_ruleset(path);
    if (kind_of_file(path) || is_settings_file(path))
      findings_ = tools::findings_in({path, options_, content_});
  } catch (const settings::SettingsFailure& failure) {
    findings_ = failure.errors();
  }
  for (Diagnostic& one : findings_) one.file = staged_->as_in_world(one.file);
  form_ = std::make_shared<WorldForm>(*lib_, "", options_, content_);
}

const Lib& Project::lib() const { return *lib_; }

OutlinedFile Project::file(const std::string& path) const {
  const auto open = texts_.find(path);
  if (open == texts_.end()) return OutlinedFile::read(form_, path);
  return {form_, path, plain_text(open->second, "UTF-8")};
}

std::string Project::real_path(std::string_view loaded_path) const {
  return staged_->as_in_world(std::string(loaded_path));
}

WorldFiles Project::files() const {
  if (!has_loaded_) throw Failure("that needs a whole world, and one that loads");
  return WorldFiles(form_);
}

}  // namespace mudlark::lsp
