#include "realm/lua/reference.hpp"

#include "realm/lua/api.hpp"
#include "realm/lua/events.hpp"

namespace mudlark::realm::lua {
namespace {

struct ShapeKey {
  std::string_view name;
  std::string_view type;
  std::string_view help;
};

/// A table that scripts give or are given.
struct Shape {
  std::string_view name;
  std::string_view help;
  std::span<const ShapeKey> keys;
};

constexpr std::string_view style_type = R"("plain"|"heading"|"good"|"harm"|"notice"|"channel")";

constexpr auto command_keys = std::to_array<ShapeKey>({
    {"name", "string", "One word."},
    {"run", "fun(actor: Character, words: string)", "It is given what was typed after the name."},
    {"usage?", "string", "What may follow the name, for `help`. Alternatives are parted by a bar."},
    {"help?", "string", "With none, a skill's own help is shown."},
    {"skill?", "string", "Only those who have practised it may use the command."},
    {"position?", "string", "The least that it needs. The default is \"resting\"."},
    {"rank?", "string", "The least that may use it. The default is \"mortal\"."},
    {"speaks?", "boolean",
     "Whether it shows others what was typed. If this is left out, a muted player may use it only "
     "with no words after it."},
});

constexpr auto act_keys = std::to_array<ShapeKey>({
    {"to_actor?", "string", "`$n` is the actor, `$N` the target, `$p` the item and `$T` the text."},
    {"to_target?", "string",
     "`$e`, `$m` and `$s` are the actor's pronouns, and in capitals the target's."},
    {"to_room?", "string", "For everyone else."},
    {"target?", "Character", "Whom it is done to."},
    {"item?", "Object", "What it is done with."},
    {"text?", "string", "What a player typed belongs here, where no `$` has a meaning."},
    {"style?", "Style", "Its colour."},
});

constexpr auto affect_keys = std::to_array<ShapeKey>({
    {"skill", "string", "The id of the spell or skill that it counts as."},
    {"hours", "integer", "It ends when the game's clock has struck so many times."},
    {"gives?", "string", "An affect flag."},
    {"stat?", "string", "A stat to change."},
    {"amount?", "integer", "By how much."},
});

constexpr auto event_keys = std::to_array<ShapeKey>({
    {"actor", "Character", "Who does it."},
    {"victim", "Character", "To whom."},
    {"item", "Object", "With what."},
    {"room", "Room", "Where."},
    {"direction", "string", "Which way."},
    {"word", "string", "The verb, the name or the channel."},
    {"words", "string", "What was typed or shown."},
    {"skill", "string", "The id of the spell or skill."},
    {"level", "integer", "That of the caster, or of the item that cast it."},
    {"amount", "integer", "Of damage, or of coins."},
    {"vnum", "integer", "Of the mob, or of the zone."},
    {"id", "integer", "Of the player."},
    {"is_hopeless", "boolean", "Whether the thief is sure to be caught."},
    {"is_heard", "boolean", "Whether the next rooms hear a cry."},
});

constexpr auto shapes = std::to_array<Shape>({
    {"Command", "What `mud.command` takes.", command_keys},
    {"Act", "What `act` takes.", act_keys},
    {"Affect", "What `affect` takes.", affect_keys},
    {"Event", "What a listener is given. Each event has only some of these.", event_keys},
});

std::string method_type(std::string_view owner, std::string_view signature) {
  return fmt::format("fun(self: {}{}{}", owner, signature.starts_with("()") ? "" : ", ",
                     signature.substr(1));
}

std::string class_definition(std::string_view name, std::string_view base, const Type& type) {
  std::string lines = fmt::format("\n---@class (exact) {}{}\n", name, base);
  for (const Property& one : type.properties)
    lines += fmt::format("---{}\n---@field {} {}\n", one.help, one.name, one.type);
  for (const Function& one : type.methods)
    lines += fmt::format("---{}\n---@field {} {}\n", one.help, one.name,
                         method_type(name, one.signature));
  return lines;
}

/// A bar would end a cell.
std::string code_cell(std::string_view code) {
  std::string cell = "`";
  for (const char c : code) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell + "`";
}

std::string section(std::string_view title, std::string_view about) {
  return fmt::format("\n## {}\n\n{}\n\n| Name | Meaning |\n|---|---|\n", title, about);
}

std::string row(std::string_view code, std::string_view help) {
  return fmt::format("| {} | {} |\n", code_cell(code), help);
}

std::string type_section(std::string_view title, std::string_view about, const Type& type) {
  std::string lines = section(title, about);
  for (const Property& one : type.properties)
    lines += row(fmt::format(".{}: {}", one.name, one.type),
                 fmt::format("{}{}", one.help, one.set ? " It can be set." : ""));
  for (const Function& one : type.methods)
    lines += row(fmt::format(":{}{}", one.name, one.signature), one.help);
  return lines;
}

}  // namespace

std::string type_definitions() {
  std::string lines = fmt::format(
      "---@meta\n-- Made by `mudlark ruleset lua`.\n\n---@alias Style {}\n", style_type);
  for (const Shape& shape : shapes) {
    lines += fmt::format("\n---{}\n---@class (exact) {}\n", shape.help, shape.name);
    for (const ShapeKey& key : shape.keys)
      lines += fmt::format("---{}\n---@field {} {}\n", key.help, key.name, key.type);
  }
  lines += class_definition("Entity", "", entity_type());
  for (std::size_t kind = 0; kind < type_names.size(); ++kind)
    lines += class_definition(type_names.at(kind), ": Entity", entity_types().at(kind));
  lines += "\n---@class (exact) Mud\n";
  for (const Function& one : mud_functions())
    lines += fmt::format("---{}\n---@field {} fun{}\n", one.help, one.name, one.signature);
  return lines + "\n---@type Mud\nmud = nil\n";
}

std::string reference() {
  std::string lines =
      "# Lua reference\n\nThis page is made by `mudlark ruleset lua --reference`. [Lua](lua.md) is "
      "the guide.\n";
  lines += section("mud",
                   "The first five can be used only at the top of a file, and the rest only within "
                   "what those call.");
  for (const Function& one : mud_functions())
    lines += row(fmt::format("mud.{}{}", one.name, one.signature), one.help);
  lines += type_section(
      "Any entity", "Characters, objects and rooms all have these, and can be compared with `==`.",
      entity_type());
  lines += type_section("Character", "A player or a mob.", character_type());
  lines += type_section("Object", "An item.", object_type());
  lines += type_section("Room", "A place.", room_type());
  for (const Shape& shape : shapes) {
    lines += section(shape.name, shape.help);
    for (const ShapeKey& key : shape.keys)
      lines += row(fmt::format("{}: {}", key.name, key.type), key.help);
  }
  lines += fmt::format(
      "\nA `Style` is one of `{}`.\n\n## Events\n\n| Event | Has | When |\n|---|---|---|\n",
      style_type);
  for (const EventKind& kind : event_kinds()) {
    lines += fmt::format("| `{}` | {} | {}{}{} |\n", kind.name,
                         join(split_words(kind.fields), ", "), kind.help,
                         kind.timing == Timing::later ? " It is heard when the turn ends." : "",
                         kind.is_private ? " Only its own behaviours hear of it." : "");
  }
  return lines;
}

}  // namespace mudlark::realm::lua
