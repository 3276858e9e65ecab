#include "realm/loading/loaded_world.hpp"

#include <filesystem>
#include <utility>

#include "base/file_descriptor.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/settings/failure.hpp"
#include "formats/text_file.hpp"
#include "realm/commands/commands.hpp"
#include "realm/features/banks.hpp"
#include "realm/features/boards.hpp"
#include "realm/features/dumps.hpp"
#include "realm/features/guilds.hpp"
#include "realm/features/inns.hpp"
#include "realm/features/mail.hpp"
#include "realm/features/portals.hpp"
#include "realm/features/shops/pet_shops.hpp"
#include "realm/lua/program.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::realm {

namespace {

/// `misc/xnames` has a word on each line, and comments that start with a star.
std::vector<std::string> read_forbidden_names(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return {};
  const std::string lib = circle::find_folders(path).lib;
  if (lib.empty()) return {};
  // Names are ASCII, so it does not matter what the rest of the file is.
  std::string text = read_bytes(lib + "/misc/xnames").value_or("");
  remove_byte_order_mark(text);
  text = lowered(formats::with_plain_spaces(formats::with_plain_lines(std::move(text))));
  std::vector<std::string> words;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (!line.empty() && line[0] != '*') words.emplace_back(line);
  }
  return words;
}

std::vector<BehaviourKind> behaviour_kinds() {
  std::vector kinds{guild_kind(), inn_kind(),  post_office_kind(), bank_kind(),
                    board_kind(), dump_kind(), portal_kind(),      pet_shop_kind()};
  for (const auto table : {fighter_kinds(), townsfolk_kinds()})
    kinds.insert(kinds.end(), table.begin(), table.end());
  return kinds;
}

/// The one beside its ruleset, if that lies elsewhere, and then its own.
std::vector<std::string> lua_folders(const std::string& path, const Ruleset& rules) {
  namespace fs = std::filesystem;
  const std::string own = fs::is_directory(path) ? find_folders(path).lua() : "";
  const std::string beside =
      rules.file.empty() ? "" : find_entry(fs::absolute(rules.file).parent_path(), "lua");
  std::error_code absent;
  return fs::equivalent(own, beside, absent) ? std::vector{own} : std::vector{beside, own};
}

}  // namespace

std::unique_ptr<LoadedWorld> LoadedWorld::load(const std::string& path,
                                               const ReadOptions& read_options,
                                               const std::string& content, Diagnostics& diagnostics,
                                               const Checker& check) {
  auto loaded = std::make_unique<LoadedWorld>();
  loaded->path = path;
  loaded->read_options = read_options;
  loaded->content = content;
  loaded->lib = load_lib(path, read_options, diagnostics);
  // A board without its behaviour's levels, say, is open to all. So these errors are not skipped.
  Diagnostics vital;
  loaded->complete(vital);
  settings::throw_if_errors(vital);
  for (const Diagnostic& one : vital.sorted()) {
    diagnostics.report(one.code, {one.file, one.line}, one.message);
  }
  loaded->forbidden_names = read_forbidden_names(path);

  for (const Diagnostic& one : diagnostics.sorted()) {
    if (one.code.severity == Severity::error) loaded->errors.push_back(one);
    if (one.code.name == codes::unindexed_file.name) loaded->unindexed_files.push_back(one);
  }
  if (check) check(*loaded, diagnostics);
  mark_up_colour(*loaded->lib);
  return loaded;
}

void LoadedWorld::complete(Diagnostics& diagnostics) {
  if (!content.empty()) stock_prose = load_stock_prose(content + "/realm", diagnostics);
  lua = lua::Program::load(lua_folders(path, *lib->ruleset), *lib, diagnostics);
  // A script's kind comes first, and so replaces one of ours.
  std::vector<BehaviourKind> kinds = lua ? lua->behaviour_kinds() : std::vector<BehaviourKind>();
  std::ranges::copy(behaviour_kinds(), std::back_inserter(kinds));
  behaviours.bind(kinds, *lib, content.empty() ? "" : content + "/realm/presets", diagnostics);
}

std::vector<std::string> LoadedWorld::own_commands() const {
  std::vector<std::string> names;
  if (lua)
    std::ranges::transform(lua->commands, std::back_inserter(names), &lua::ScriptedCommand::name);
  for (const Command& command : own_direction_commands(*lib->ruleset))
    names.emplace_back(command.names);
  for (const Prose* prose : std::array<const Prose*, 2>{&lib->prose, &stock_prose}) {
    for (const Social& social : prose->socials) names.emplace_back(social.name);
  }
  return names;
}

}  // namespace mudlark::realm
