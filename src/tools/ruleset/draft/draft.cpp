#include "tools/ruleset/draft/draft.hpp"

#include <algorithm>
#include <filesystem>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/text_file.hpp"
#include "tools/output_files.hpp"
#include "tools/ruleset/draft/drafter.hpp"

namespace mudlark::tools {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_source_files = 10'000;
constexpr int max_source_bytes = 64 << 20;

bool is_header(const fs::path& path) { return extension_of(path).starts_with(".h"); }
bool is_structs(const fs::path& path) {
  return iequals(path.stem().string(), "structs") && is_header(path);
}

/// Headers first, since they decide what is dead code; and the nearest first, since deeper ones
/// may be old copies.
std::vector<fs::path> source_files(const fs::path& folder) {
  constexpr circle::Names<5> extensions{".h", ".hpp", ".c", ".cc", ".cpp"};
  std::vector<fs::path> files;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (entry.is_regular_file() && position_of(extension_of(entry.path()), extensions))
      files.push_back(entry.path());
    if (files.size() > max_source_files)
      throw Failure(fmt::format("{} has over {} files of C: name the game's own src folder",
                                folder.string(), with_commas(max_source_files)));
  }
  std::ranges::sort(files, {}, [](const fs::path& path) {
    return std::tuple(!is_header(path), std::distance(path.begin(), path.end()), !is_structs(path),
                      path);
  });
  return files;
}

void read_source(const fs::path& folder, c::Source& source) {
  if (!fs::is_directory(folder))
    throw Failure(fmt::format("there is no folder {}", folder.string()));
  const std::vector<fs::path> all = source_files(folder);
  const auto structs = std::ranges::find_if(all, is_structs);
  if (structs == all.end())
    throw Failure(
        fmt::format("{} has no structs.h, so it is not the source of a CircleMUD or a tbaMUD",
                    folder.string()));
  // Some games keep their headers in a folder beside the rest.
  const fs::path beside = structs->parent_path();
  const bool has_code = std::ranges::any_of(
      all, [&](const fs::path& path) { return !is_header(path) && path.parent_path() == beside; });
  std::set<fs::path> names;
  std::int64_t bytes = 0;
  for (const fs::path& path : has_code ? source_files(beside) : all) {
    if (!names.insert(path.filename()).second) continue;
    // Only ASCII matters here, and in this encoding any byte can be read.
    Diagnostics unread;
    std::optional<std::string> text =
        formats::read_text(path, "ISO-8859-1", unread, max_source_bytes);
    if (!text) throw Failure(format_diagnostic(unread.sorted().at(0)));
    bytes += std::ssize(*text);
    if (bytes > max_source_bytes)
      throw Failure(fmt::format("the source is over {}", format_bytes(max_source_bytes)));
    source.add(path.lexically_relative(folder), std::move(*text));
  }
}

/// A kind of which there are many gets one line, so that it does not bury the rest.
std::string summary_of(const std::vector<draft::Leftover>& leftovers) {
  constexpr int max_shown = 5;
  std::string text;
  std::set<std::string_view> summed;
  for (const draft::Leftover& one : leftovers) {
    const auto alike = std::ranges::count(leftovers, one.kind, &draft::Leftover::kind);
    if (one.kind.empty() || alike <= max_shown) {
      text += describe(one) + '\n';
    } else if (summed.insert(one.kind).second) {
      text += fmt::format("{} {}: the end of the ruleset lists them\n", alike, one.kind);
    }
  }
  return text;
}

}  // namespace

Report draft_ruleset(const std::string& source, const std::string& output) {
  const std::string path = fs::path(output) / "ruleset.toml";
  if (fs::exists(path))
    throw Failure(fmt::format("{} exists already: move it, or choose another --output", path));
  c::Source code;
  read_source(source, code);
  const draft::Draft drafted = draft::draft_from(code);
  fs::create_directories(output);
  replace_file(path, drafted.text);

  const auto rules = circle::read_ruleset(path);
  const std::string text = fmt::format(
      "Wrote {}. Mortal levels: {}. Classes: {}. Races: {}. Spells: {}. Skills: {}.\n\nLeft for a "
      "person:\n",
      path, rules->levels.last_mortal(), rules->classes.size(), rules->races.size(),
      rules->spells.size(), rules->skills.size());
  return {text + summary_of(drafted.leftovers)};
}

}  // namespace mudlark::tools
