#include "tools/editor_words.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/ruleset/layers.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"
#include "realm/lua/api.hpp"

namespace mudlark::tools {
namespace {

using settings::TomlValue;
using WordsByText = std::map<std::string, std::string>;

std::vector<Word> in_order(const WordsByText& words) {
  std::vector<Word> list;
  list.reserve(words.size());
  for (const auto& [text, detail] : words) list.push_back({text, detail});
  return list;
}

std::string example_of(const TomlValue& value) {
  constexpr std::size_t max_bytes = 50;
  switch (value.kind) {
    case TomlValue::Kind::table:
      return "a table";
    case TomlValue::Kind::list:
      return "a list";
    case TomlValue::Kind::boolean:
      return "true or false";
    case TomlValue::Kind::number:
      return fmt::format("such as {}", value.number);
    default:
      return fmt::format("such as \"{}\"", cut_to(value.text, max_bytes));
  }
}

void gather_keys(const TomlValue& table, const std::string& header,
                 std::map<std::string, WordsByText>& all) {
  for (const TomlValue& child : table.children) {
    if (table.kind == TomlValue::Kind::list) {
      gather_keys(child, header, all);
      continue;
    }
    all[shape_of_table(header)].try_emplace(child.key, example_of(child));
    gather_keys(child, header.empty() ? child.key : header + '.' + child.key, all);
  }
}

}  // namespace

std::vector<Word> script_command_words(circle::TriggerOwner owner) {
  WordsByText words;
  for (const char* word :
       {"if", "elseif", "else", "end", "while", "switch", "case", "default", "break", "done"})
    words[word];
  for (const auto table : {realm::script_statements(), realm::script_magic_commands(),
                           realm::script_message_commands(), realm::script_character_commands(),
                           realm::script_entity_commands()}) {
    for (const realm::ScriptCommand& command : table) {
      if (command.owners == Flags<circle::TriggerOwner>())
        words[std::string(command.name)] = command.usage;
      if (!command.owners.has(owner)) continue;
      const bool has_portable_form = !realm::command_word(owner, command.name).empty();
      words[has_portable_form ? fmt::format("%{}%", command.name)
                              : fmt::format("{}{}", std::string_view("mow").at(ordinal(owner)),
                                            command.name)] = command.usage;
    }
  }
  return in_order(words);
}

std::vector<Word> script_field_words() {
  WordsByText words;
  const auto add = [&](const auto& fields, std::string_view kind) {
    for (const auto& field : fields) {
      std::string& detail = words[std::string(field.name)];
      detail += fmt::format("{}{}", detail.empty() ? "of " : " or ", kind);
    }
  };
  add(realm::character_fields(), "a character");
  add(realm::object_fields(), "an object");
  add(realm::room_fields(), "a room");
  return in_order(words);
}

std::vector<Word> lua_words() {
  using namespace realm::lua;
  WordsByText words;
  for (const Function& one : mud_functions())
    words[fmt::format("mud.{}", one.name)] = fmt::format("{} {}", one.signature, one.help);
  for (const Type& type : {entity_type(), character_type(), object_type(), room_type()}) {
    for (const Function& one : type.methods)
      words.try_emplace(fmt::format(":{}", one.name),
                        fmt::format("{} {}", one.signature, one.help));
    for (const Property& one : type.properties)
      words.try_emplace(fmt::format(".{}", one.name), fmt::format("{}. {}", one.type, one.help));
  }
  return in_order(words);
}

std::string shape_of_table(std::string_view header) {
  const std::size_t first = header.find('.');
  if (first == std::string_view::npos) return std::string(header);
  return fmt::format("{}.*{}", header.substr(0, first),
                     header.substr(std::min(header.find('.', first + 1), header.size())));
}

std::map<std::string, std::vector<Word>> ruleset_words(const std::string& content) {
  std::map<std::string, WordsByText> all;
  all[""] = {{"extends", "such as \"circle\""}, {"include", "a list"}};
  for (const std::string& path :
       {circle::stock_ruleset_path("tba"), content + "/starter/ruleset.toml"}) {
    std::deque<std::string> files;
    Diagnostics none;
    if (const auto layers = circle::read_layers(path, files, none))
      gather_keys(layers->tree, "", all);
  }
  std::map<std::string, std::vector<Word>> lists;
  for (const auto& [shape, words] : all) lists[shape] = in_order(words);
  return lists;
}

}  // namespace mudlark::tools
