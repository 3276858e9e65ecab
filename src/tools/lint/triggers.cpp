// Mistakes that can be seen in a script without running it.

#include <algorithm>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"
#include "tools/lint/codes.hpp"
#include "tools/lint/lint_context.hpp"
#include "tools/lint/realm_commands.hpp"

namespace mudlark::tools::lint {
namespace {

using Statement = dg::Statement;

bool is_name(std::string_view word) {
  return !word.empty() && !is_digit(word[0]) &&
         std::ranges::all_of(word, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
}

bool may_have_fields(std::string_view line) {
  const std::size_t dot = line.find('.', line.find('%'));
  return dot != std::string_view::npos && dot + 1 < line.size();
}

/// What the first word of a command turns out to be.
struct CommandLookup {
  const realm::ScriptCommand* command = nullptr;
  std::string unknown;  ///< As it will be spelt when it runs, if nothing answers to that.
};

/// The names that the whole world's scripts give a meaning to.
class KnownNames {
 public:
  KnownNames(const Lib& lib, const std::vector<Social>& socials) : rules_(*lib.ruleset) {
    for (const Social& social : socials) {
      if (social.level <= lib.ruleset->levels.last_mortal()) game_commands_.push_back(social.name);
    }
    for (const TriggerRecord& trigger : lib.triggers) {
      const std::string_view argument = trim(trigger.argument);
      if (dg::trigger_types_of(trigger).has(dg::TriggerType::command) && !argument.empty())
        commands_.push_back(argument);
      for (std::string_view body = trigger.body; !body.empty();) note_variable(take_line(body));
    }
    for (const ZoneRecord& zone : lib.zones) {
      for (const ResetCommand& command : zone.commands) {
        if (const auto* set = std::get_if<reset::SetVariable>(&command.action))
          variables_.insert(lowered(set->name));
      }
    }
  }

  /// Scripts use a few words many times over, so the answers are kept.
  const CommandLookup& verb(TriggerOwner owner, std::string_view word) {
    const auto [entry, is_new] = verbs_.at(ordinal(owner)).try_emplace(std::string(word));
    if (is_new) entry->second = look_up(owner, word);
    return entry->second;
  }

  /// One that is built in, or a variable.
  bool has_field(const std::string& name) {
    const auto [entry, is_new] = fields_.try_emplace(name);
    if (is_new)
      entry->second = realm::is_field(name) || has_variable(name) ||
                      rules_.layouts.declares(name) ||
                      is_own_term(rules_.stats.named(name).value_or(Stat::none));
    return entry->second;
  }

 private:
  CommandLookup look_up(TriggerOwner owner, std::string_view written) const {
    const std::string word = expand(owner, written);
    if (word.empty()) return {};
    if (const auto* command = realm::script_command(owner, word)) return {command};
    return {.unknown = owner == TriggerOwner::mob && has_command(word) ? "" : word};
  }

  /// The word as it will be when it runs; or empty, if only running it can tell.
  std::string expand(TriggerOwner owner, std::string_view word) const {
    const dg::Template text_template = dg::parse_template(word);
    if (word.find('%') == std::string_view::npos) return std::string(word);
    if (text_template.empty() || !text_template[0].is_variable || !text_template[0].fields.empty())
      return {};
    if (const std::string command = realm::command_word(owner, text_template[0].text);
        !command.empty())
      return std::string(trim(command));
    return has_variable(text_template[0].text) ? "" : std::string(word);
  }

  /// One of the game's that is not for staff, or one that a trigger adds.
  bool has_command(std::string_view word) const {
    const auto is_games = [&](std::string_view name) {
      return abbreviates(is_letter(word[0]) ? word : word.substr(0, 1), name);
    };
    return std::ranges::any_of(game_commands_, is_games) || position_of(word, commands_);
  }

  bool has_variable(const std::string& name) const {
    return variables_.contains(name) || std::ranges::any_of(stems_, [&](const std::string& stem) {
             return name.starts_with(stem);
           });
  }

  void note_variable(std::string_view line) {
    constexpr Names<5> makers{"set", "eval", "extract", "makeuid", "dg_letter"};
    if (!position_of(take_word(line), makers)) return;
    const std::string name = lowered(take_word(line));
    const std::size_t worked_out = name.find('%');
    if (worked_out == std::string::npos) variables_.insert(name);
    if (worked_out != std::string::npos && worked_out > 0)
      stems_.insert(name.substr(0, worked_out));
  }

  const Ruleset& rules_;
  std::vector<std::string> game_commands_ = mortals_commands();
  std::vector<std::string_view> commands_;
  std::set<std::string> variables_{"lastloaded", "speech", "arg", "cmd", "actor", "direction"};
  std::set<std::string> stems_;  ///< Of names that are worked out, such as `seen_%zone%`.
  std::array<std::unordered_map<std::string, CommandLookup>, dg::owner_names.size()> verbs_;
  std::unordered_map<std::string, bool> fields_;
};

class TriggerChecker {
 public:
  TriggerChecker(const LintContext& context, KnownNames& known_names, const TriggerRecord& trigger)
      : context_(context), known_names_(known_names), trigger_(trigger) {}

  void read(const Statement& statement) {
    line_ = statement.line;
    source_ = statement.source;
    if (statement.syntax_error) {
      const std::array kinds{&codes::unbalanced_if, &codes::unbalanced_done, &codes::else_if,
                             &codes::long_line};
      report(*kinds.at(ordinal(statement.syntax_error->kind)), statement.syntax_error->message);
    }
    // These need the rest of the world, for its socials, variables and vnums.
    if (context_.coverage == Coverage::file) return;
    if (may_have_fields(statement.source)) read_fields(dg::operand_of(statement));
    if (statement.kind == Statement::Kind::command) read_command(statement.source);
  }

 private:
  /// `word` is a piece of the statement, if it is about one.
  void report(const Code& code, std::string_view message, std::string_view word = {}) const {
    const int column = word.empty() ? 0 : static_cast<int>(word.data() - source_.data()) + 1;
    context_.report(code, {trigger_.location.file, line_, column},
                    fmt::format("in trigger {}, {}", trigger_.vnum, message));
  }

  void read_fields(const dg::Expression& expression) const {
    for (const dg::Expression& side : expression.sides) read_fields(side);
    read_fields(expression.text_template);
  }

  void read_fields(const dg::Template& text_template) const {
    for (const dg::Segment& segment : text_template) {
      for (const dg::Field& field : segment.fields) {
        read_fields(field.argument);
        if (known_names_.has_field(field.name)) continue;
        if (&field == segment.fields.data() && realm::takes_any_field(segment.text)) continue;
        if (is_name(segment.text)) {
          report(codes::unknown_field,
                 fmt::format("`{}` is not a field, and no script sets a variable of that name",
                             field.name));
        }
      }
    }
  }

  void read_command(std::string_view line) const {
    const CommandLookup& verb = known_names_.verb(trigger_.owner, take_word(line));
    if (verb.command) return read_vnums(verb.command->name, line);
    if (verb.unknown.empty()) return;
    report(codes::unknown_command, fmt::format("`{}` is not a command that {}s have", verb.unknown,
                                               dg::owner_names.at(ordinal(trigger_.owner))));
  }

  void read_vnums(std::string_view command, std::string_view rest) const {
    const std::string_view first = take_word(rest);
    if (command == "at") {
      expect(Kind::room, first);
      if (!trim(rest).empty()) read_command(rest);
    } else if (command == "load") {
      const bool is_mob = abbreviates(first, "mobile");
      expect(is_mob ? Kind::mob : Kind::object, take_word(rest));
      if (is_mob) expect(Kind::room, take_word(rest));
    } else if (command == "door") {
      expect(Kind::room, first);
      take_word(rest);
      if (abbreviates(take_word(rest), "room")) expect(Kind::room, take_word(rest));
    } else if (command == "teleport") {
      expect(Kind::room, take_word(rest));
    } else if (command == "goto") {
      expect(Kind::room, first);
    } else if (command == "transform") {
      expect(trigger_.owner == TriggerOwner::mob ? Kind::mob : Kind::object,
             first.substr(first.starts_with('-') ? 1 : 0));
    } else if (command == "attach" || command == "detach") {
      expect(Kind::trigger, first);
    }
  }

  void expect(Kind kind, std::string_view word) const {
    const auto vnum = parse_int(word);
    if (!vnum || *vnum < 0 || context_.lib.has(kind, *vnum)) return;
    report(circle::codes::dangling_vnum,
           fmt::format("{} does not exist", context_.named(kind, *vnum)), word);
  }

  const LintContext& context_;
  KnownNames& known_names_;
  const TriggerRecord& trigger_;
  int line_ = 0;
  std::string_view source_;
};

}  // namespace

void check_triggers(const LintContext& context, const std::vector<Social>& socials) {
  KnownNames known_names(context.lib, socials);
  for (const TriggerRecord& trigger : context.lib.triggers) {
    TriggerChecker reader(context, known_names, trigger);
    for (const Statement& statement : dg::outline_program(trigger.body, trigger.body_line))
      reader.read(statement);
  }
}

}  // namespace mudlark::tools::lint
