#include <set>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/world_files.hpp"

// How WorldFiles finds the file that has a record, or that should have it.
namespace mudlark::editing {
namespace {

/// The path that something has, in whichever letter case, or would have.
std::string entry_in(const std::string& folder, std::string_view name) {
  const std::string found = find_entry(folder, name);
  return found.empty() ? (std::filesystem::path(folder) / name).native() : found;
}

/// There is always one, though it may not exist.
std::vector<std::string> prose_files(const RecordId& id, const std::string& lib) {
  const std::string misc = entry_in(lib, "misc");
  const std::string texts = entry_in(lib, "text");
  if (id.type == RecordType::text) return {entry_in(texts, id.key)};
  if (id.type == RecordType::message) return {entry_in(misc, "messages")};
  if (id.type == RecordType::social)
    return {entry_in(misc, find_entry(misc, "socials.new").empty() ? "socials" : "socials.new")};
  if (const std::string table = help_table_of(lib); !table.empty()) return {table};
  Diagnostics known;
  const std::vector<std::string> listed = indexed_files(find_entry(texts, "help"), ".hlp", known);
  return listed.empty() ? std::vector{entry_in(entry_in(texts, "help"), "help.hlp")} : listed;
}

/// The last before the key's place, or else the first.
std::optional<RecordText> model_in(const SourceFile& source, std::string_view key) {
  const Outline* model = nullptr;
  for (const Outline& one : source.records()) {
    if (one.is_whole && (!model || parse_int(one.key) < parse_int(key))) model = &one;
  }
  return model ? std::optional(source.record(*model)) : std::nullopt;
}

const Outline* variant_in(const SourceFile& source, const RecordId& id) {
  const std::vector<const Outline*> all = source.with_key(id.key);
  return id.variant < std::ssize(all) ? all[static_cast<std::size_t>(id.variant)] : nullptr;
}

}  // namespace

std::string WorldFiles::lua_folder() const {
  return folders_.lua().empty() ? "lua" : from_root(folders_.lua());
}

std::vector<std::string> WorldFiles::rule_files() const {
  std::vector<std::string> paths{folders_.settings().empty() ? "world.toml"
                                                             : from_root(folders_.settings())};
  const Ruleset& rules = *world_->ruleset;
  if (rules.file.empty()) paths.emplace_back("ruleset.toml");
  for (const std::string& path : rules.files) {
    const std::filesystem::path inside =
        std::filesystem::absolute(path).lexically_normal().lexically_relative(root_);
    if (!rules.file.empty() && std::filesystem::is_regular_file(path) && *inside.begin() != "..")
      paths.push_back(inside);
  }
  std::set<std::string> scripts;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(root_ / lua_folder(), absent)) {
    if (lowered(entry.path().extension().native()) == ".lua")
      scripts.insert(from_root(entry.path()));
  }
  paths.insert(paths.end(), scripts.begin(), scripts.end());
  return paths;
}

WorkingCopy WorldFiles::open(const Address& address) {
  const RecordId& id = address.id;
  if (has_vnum(id.type)) return open_numbered(address);
  if (id.type == RecordType::text && std::ranges::count(text_names, id.key) == 0)
    throw Failure(fmt::format("the texts are: {}", join(text_names, ", ")));
  if (id.type < RecordType::settings) return open_prose(id);
  const std::vector<std::string> known = rule_files();
  if (id.type == RecordType::settings) return open_whole(id, known[0]);

  const std::string name = std::filesystem::path(id.key).stem();
  const auto is_plain_letter = [](char next) {
    return is_letter(next) || is_digit(next) || next == '_' || next == '-';
  };
  const bool is_new_lua = id.key == fmt::format("{}/{}.lua", lua_folder(), name) &&
                          std::ranges::all_of(name, is_plain_letter);
  if (!is_new_lua && std::ranges::count(known, id.key) == 0)
    throw Failure(fmt::format(
        "that is not a file of the rules. A new one is called like {}/clans.lua", lua_folder()));
  return open_whole(id, id.key);
}

WorkingCopy WorldFiles::open_whole(const RecordId& id, const std::string& path) {
  const SourceFile own = source(id.type, path);
  const Outline& whole = own.records().at(0);
  return {id, path,
          file(path).after ? std::optional(std::string(own.bytes_of(whole))) : std::nullopt,
          own.record(whole)};
}

WorkingCopy WorldFiles::open_numbered(const Address& address) {
  const RecordId& id = address.id;
  std::string path = address.file;
  if (path.empty()) {
    const std::string_view kind = file_kinds.at(ordinal(id.type));
    const std::string stem =
        address.zone_file.empty()
            ? std::to_string(id.type == RecordType::zone ? id.vnum() : address.zone)
            : std::filesystem::path(address.zone_file).stem().native();
    path = entry_in(entry_in(folders_.world, kind), fmt::format("{}.{}", stem, kind));
  }
  path = from_root(path);
  if (form_for(id.type, path).options.dialect == Dialect::circle220)
    throw Failure(
        "CircleMUD 2.20's files cannot be edited. Convert the world with `mudlark export --to "
        "circle`");

  std::optional<RecordText> model;
  if (address.file.empty() && !address.model_file.empty()) {
    const SourceFile other = source(id.type, from_root(address.model_file));
    style_ = other.form();
    if (!other.form().has_old_shops || id.type != RecordType::shop) model = model_in(other, id.key);
  }
  const SourceFile own = source(id.type, path);
  if (const Outline* found = variant_in(own, id))
    return {id, path, std::string(own.bytes_of(*found)), own.record(*found)};

  if (!own.records().empty()) model = model_in(own, id.key);
  RecordText record = new_record(id, own.form(), model);
  if (record.place("zone")) record.put("zone", {}, std::to_string(std::max(address.zone, 0)));
  return {id, path, std::nullopt, std::move(record)};
}

WorkingCopy WorldFiles::open_prose(const RecordId& id) {
  if (folders_.lib.empty())
    throw Failure("this world has no `lib` folder around it, in which that could be kept");
  const std::vector<std::string> paths = prose_files(id, folders_.lib);
  for (const std::string& path : paths) {
    const SourceFile own = source(id.type, from_root(path));
    const Outline* found = variant_in(own, id);
    if (found && (id.type != RecordType::text || file(from_root(path)).after))
      return {id, from_root(path), std::string(own.bytes_of(*found)), own.record(*found)};
  }
  const std::string path = from_root(paths[0]);
  const SourceFile own = source(id.type, path);
  // What the world lacks, players see in our words. So a new one starts from those.
  for (const std::string& stock_path : world_->content.empty()
                                           ? std::vector<std::string>()
                                           : prose_files(id, world_->content + "/realm")) {
    const SourceFile stock(id.type, form_for(RecordType::settings, {}),
                           read_whole_file(stock_path).value_or(""));
    if (const Outline* found = id.type == RecordType::social ? nullptr : variant_in(stock, id))
      return {id, path, std::nullopt, {id.type, own.form(), stock.record(*found).text()}};
  }
  return {id, path, std::nullopt, new_record(id, own.form(), model_in(own, id.key))};
}

}  // namespace mudlark::editing
