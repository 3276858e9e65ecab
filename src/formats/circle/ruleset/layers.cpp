#include "formats/circle/ruleset/layers.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/ruleset/vocabulary.hpp"

namespace mudlark::circle {
namespace {

using settings::TomlValue;

constexpr std::size_t max_ruleset_files = 100;
constexpr std::size_t max_entries_in_a_table = 2000;
constexpr std::size_t max_ruleset_values = 100'000;
constexpr std::size_t text_bytes_for_a_value = 100;
constexpr std::string_view stock_folder = "<stock>/";

struct StockFile {
  std::string_view name;
  std::string_view text;
};

/// The build copies content/rulesets here, so that the loader needs no folder of content.
constexpr auto stock_files = std::to_array<StockFile>({
#include "stock_rulesets.inc"
});

bool is_table(const TomlValue& value) { return value.kind == TomlValue::Kind::table; }

TomlValue* child_of(TomlValue& table, std::string_view key) {
  const auto found = std::ranges::find_if(
      table.children, [&](const TomlValue& child) { return same_id(child.key, key); });
  return is_table(table) && found != table.children.end() ? &*found : nullptr;
}

std::optional<TomlValue> take_child(TomlValue& table, std::string_view key) {
  TomlValue* child = child_of(table, key);
  if (!child) return std::nullopt;
  TomlValue taken = std::move(*child);
  table.children.erase(table.children.begin() + (child - table.children.data()));
  return taken;
}

/// A lone value is a list of one.
std::vector<TomlValue> items_of(TomlValue value) {
  return value.kind == TomlValue::Kind::list ? std::move(value.children) : std::vector{value};
}

std::vector<TomlValue> take_list(TomlValue& table, std::string_view key) {
  std::optional<TomlValue> value = take_child(table, key);
  return value ? items_of(std::move(*value)) : std::vector<TomlValue>();
}

void set_file(TomlValue& value, std::string_view file) {
  value.file = file;
  for (TomlValue& child : value.children) set_file(child, file);
}

/// In values. A long text counts as several.
std::size_t size_in_values(const TomlValue& value) {
  std::size_t size = 1 + (value.key.size() + value.text.size()) / text_bytes_for_a_value;
  for (const TomlValue& child : value.children) size += size_in_values(child);
  return size;
}

/// A table is searched for each of its keys, so a long one would take minutes to read.
const TomlValue* overfull_table_in(const TomlValue& value) {
  if (is_table(value) && value.children.size() > max_entries_in_a_table) return &value;
  for (const TomlValue& child : value.children) {
    if (const TomlValue* found = overfull_table_in(child)) return found;
  }
  return nullptr;
}

bool is_short_form(const TomlValue& value) {
  return value.kind == TomlValue::Kind::number || value.kind == TomlValue::Kind::list;
}

/// `field = 12` is short for `field = { number = 12 }`.
void spell_out(TomlValue& value) {
  TomlValue number = value;
  number.key = "number";
  value.kind = TomlValue::Kind::table;
  value.children = {std::move(number)};
}

/// Tables are merged key by key. Behaviours add up, and so does `without`. Anything else is
/// replaced.
void overlay(TomlValue& under, TomlValue over) {
  for (TomlValue& child : over.children) {
    TomlValue* old = child_of(under, child.key);
    if (old && is_table(*old) && is_short_form(child)) spell_out(child);
    if (old && is_table(child) && is_short_form(*old)) spell_out(*old);
    if (!old) {
      under.children.push_back(std::move(child));
    } else if (is_table(*old) && is_table(child)) {
      overlay(*old, std::move(child));
    } else if (iequals(child.key, "behaviour") && old->kind == child.kind) {
      std::ranges::move(child.children, std::back_inserter(old->children));
    } else if (iequals(child.key, "without")) {
      std::vector<TomlValue> both = items_of(std::move(*old));
      std::ranges::move(items_of(std::move(child)), std::back_inserter(both));
      *old = {.kind = TomlValue::Kind::list, .key = "without", .children = std::move(both)};
    } else {
      child.key = old->key;
      *old = std::move(child);
    }
  }
}

/// A fork that gives a number to one spell takes it from the spell that had it.
void free_numbers(TomlValue& base, TomlValue& own, std::initializer_list<std::string_view> keys) {
  std::set<std::int64_t> claimed;
  const auto each_entry = [&](TomlValue& tree, const auto& visit) {
    for (const std::string_view key : keys) {
      if (TomlValue* section = child_of(tree, key)) std::ranges::for_each(section->children, visit);
    }
  };
  each_entry(own, [&](TomlValue& entry) {
    const TomlValue* number = is_table(entry) ? child_of(entry, "number") : &entry;
    if (number) claimed.insert(number->number);
  });
  each_entry(base, [&](TomlValue& entry) {
    const TomlValue* number = child_of(entry, "number");
    if (number && claimed.contains(number->number)) take_child(entry, "number");
  });
}

class LayerReader {
 public:
  LayerReader(std::deque<std::string>& files, Diagnostics& diagnostics)
      : files_(files), diagnostics_(diagnostics) {}

  /// A ruleset, over the one that it extends.
  TomlValue read_whole(const std::string& path, const TomlValue* mention) {
    TomlValue own = read_parts(path, mention);
    const std::vector<TomlValue> unwanted = take_list(own, "without");
    const std::optional<TomlValue> extends = take_child(own, "extends");
    TomlValue base{.line = 1, .file = own.file};
    if (extends) {
      const std::string name = lowered(trim(extends->text));
      const bool is_stock = name == "circle" || name == "tba";
      base = read_whole(is_stock ? stock_ruleset_path(name) : beside(*extends), &*extends);
      base.file = own.file;
    }
    for (const TomlValue& one : unwanted) remove(base, one);
    free_numbers(base, own, {"spells", "skills"});
    free_numbers(base, own, {"classes"});
    free_numbers(base, own, {"races"});
    overlay(base, std::move(own));
    for (const std::string_view key : {"classes", "races", "spells"}) {
      if (TomlValue* section = child_of(base, key)) copy_likenesses(*section);
    }
    return has_short_tables(base) ? std::move(base) : TomlValue();
  }

  std::set<std::string, std::less<>> removed;

 private:
  void report(const TomlValue& at, std::string_view message) {
    diagnostics_.report(codes::bad_rule, {at.file, at.line, at.column}, message);
  }

  bool has_short_tables(const TomlValue& tree) {
    const TomlValue* table = overfull_table_in(tree);
    if (table) {
      report(*table, fmt::format("a table may have {} entries, and this has {}",
                                 with_commas(max_entries_in_a_table),
                                 with_commas(std::ssize(table->children))));
    }
    return !table;
  }

  /// Counts what is read or copied. It is reported at `at` if there is no room for it.
  bool has_room_for(const TomlValue& more, const TomlValue& at) {
    if (values_ > max_ruleset_values) return false;
    values_ += size_in_values(more);
    if (values_ <= max_ruleset_values) return true;
    report(at, fmt::format("a ruleset may have {} values, with all that it extends and copies",
                           with_commas(max_ruleset_values)));
    return false;
  }

  static std::string beside(const TomlValue& name) {
    return (std::filesystem::path(name.file).parent_path() / trim(name.text)).lexically_normal();
  }

  std::optional<TomlValue> parse(const std::string& path) {
    for (const auto& [name, text] : stock_files) {
      if (path == fmt::format("{}{}", stock_folder, name))
        return settings::parse_toml(text, path, diagnostics_);
    }
    return settings::read_toml(path, diagnostics_);
  }

  /// A file, over those that it includes.
  TomlValue read_parts(const std::string& path, const TomlValue* mention) {
    if (mention && mention->kind != TomlValue::Kind::text) {
      report(*mention, fmt::format("`{}` must name a file, in quotes", mention->key));
      return {};
    }
    if (mention && (std::ranges::count(files_, path) > 0 || files_.size() == max_ruleset_files)) {
      report(*mention, files_.size() == max_ruleset_files
                           ? fmt::format("a ruleset may have at most {} files", max_ruleset_files)
                           : fmt::format("{} is part of this ruleset already", path));
      return {};
    }
    if (std::error_code absent; mention && !path.starts_with(stock_folder) &&
                                !std::filesystem::is_regular_file(path, absent)) {
      report(*mention, fmt::format("there is no file {}", path));
      return {};
    }
    if (values_ > max_ruleset_values) return {};
    const std::string_view file = files_.emplace_back(path);
    TomlValue own = parse(path).value_or(TomlValue());
    set_file(own, file);
    if (!has_room_for(own, own) || !has_short_tables(own)) return {};
    TomlValue whole{.line = 1, .file = file};
    for (const TomlValue& part : take_list(own, "include")) {
      TomlValue more = read_parts(beside(part), &part);
      if (more.children.empty()) continue;
      overlay(whole, std::move(more));
      if (!has_short_tables(whole)) return {};
    }
    overlay(whole, std::move(own));
    return whole;
  }

  /// "spells.fireball", or "classes".
  void remove(TomlValue& base, const TomlValue& path) {
    TomlValue* table = &base;
    std::string_view rest = trim(path.text);
    for (auto dot = rest.find('.'); table && dot != std::string_view::npos; dot = rest.find('.')) {
      table = child_of(*table, rest.substr(0, dot));
      rest.remove_prefix(dot + 1);
    }
    const std::optional<TomlValue> taken = table ? take_child(*table, rest) : std::nullopt;
    if (!taken) return report(path, fmt::format("what this extends has no `{}`", path.text));
    removed.insert(taken->key);
    if (table != &base) return;
    for (const TomlValue& entry : taken->children) removed.insert(entry.key);
  }

  /// `like = "cleric"` starts an entry as a copy of one that comes before it.
  void copy_likenesses(TomlValue& section) {
    for (TomlValue& entry : section.children) {
      const std::optional<TomlValue> like = take_child(entry, "like");
      if (!like) continue;
      const TomlValue* model = child_of(section, trim(like->text));
      if (!model || model >= &entry) {
        report(*like, fmt::format("no `{}` comes before this in [{}]", like->text, section.key));
        continue;
      }
      if (!has_room_for(*model, *like)) return;
      TomlValue copy = *model;
      for (const std::string_view key : {"number", "name", "script_name", "help"})
        take_child(copy, key);
      std::swap(copy.children, entry.children);
      overlay(entry, std::move(copy));
    }
  }

  std::deque<std::string>& files_;
  Diagnostics& diagnostics_;
  std::size_t values_ = 0;
};

}  // namespace

std::string stock_ruleset_path(std::string_view name) {
  return fmt::format("{}{}.toml", stock_folder, name);
}

std::optional<Layers> read_layers(const std::string& path, std::deque<std::string>& files,
                                  Diagnostics& diagnostics) {
  LayerReader reader(files, diagnostics);
  TomlValue tree = reader.read_whole(path, nullptr);
  if (diagnostics.count(Severity::error) > 0) return std::nullopt;
  return Layers{std::move(tree), std::move(reader.removed)};
}

}  // namespace mudlark::circle
