#include "realm/interpreter/interpreter.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/codes.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/interpreter/idioms.hpp"
#include "realm/interpreter/socials.hpp"
#include "session/menu.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

std::string_view position_refusal(Position position) {
  constexpr Names<8> excuses{"You are dead.",
                             "You are too badly hurt to do anything.",
                             "You are too badly hurt to do anything.",
                             "You are too dazed for that.",
                             "You are asleep. Type 'wake' first.",
                             "You would have to stand up for that.",
                             "You would have to stand up for that.",
                             "Not in the middle of a fight!"};
  return excuses.at(ordinal(position));
}

/// "3n2e". Without a digit, it would be too easy to type one by mistake.
bool is_speedwalk(std::string_view line) {
  return std::ranges::any_of(line, is_digit) && !is_digit(line.back()) &&
         line.find_first_not_of("0123456789neswudNESWUD ") == std::string_view::npos;
}

/// A pet speaks for its owner, and a mob for whoever has switched into it.
const Standing& standing_behind(const Character& actor) {
  const Session* session = actor.is_mob() ? actor.session() : nullptr;
  return session ? *session->standing : (actor.owner() ? *actor.owner() : actor).standing();
}

bool is_frozen(const Character& actor) { return standing_behind(actor).is_frozen; }

/// CircleMUD's staff type `set NAME passwd WORD`. That word is not used here, and must not be
/// logged.
std::string without_password(std::string_view line) {
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = take_word(rest);
    const bool names_one = iequals(word, "pass") || abbreviates("passw", word);
    if (names_one && !rest.empty())
      return std::string(line.substr(0, line.size() - rest.size())) + " ...";
  }
  return std::string(line);
}

}  // namespace

/// A line, as its first word and the rest.
struct Interpreter::Line {
  explicit Line(std::string_view typed) : whole(typed), rest(typed) {
    if (is_speedwalk(whole)) return;
    // A sign such as ' is a command by itself, and needs no space after it.
    const bool is_sign = !first_glyph(whole).in_words || is_digit(whole[0]);
    word = is_sign ? take_glyph(rest) : take_word(rest);
  }

  std::string_view whole;
  std::string_view word = "run";
  std::string_view rest;
};

bool Interpreter::perform(const Character& actor, std::string_view typed) {
  typed = trim(typed);
  if (typed.empty() || !actor.id) return true;
  if (depth_ >= max_command_depth) {
    actor.tell("That is too many commands within commands.");
    return true;
  }
  const Nesting nesting(depth_);
  const Line line(typed);
  if (is_vetoed(actor, line)) return true;
  const Commands::Entry* entry = find(line.word, actor);
  // A world's scripts mean just what they say.
  if (actor.link && !is_scripted()) {
    if (const auto meant = command_meant(world.ruleset(), line.word, line.rest, entry != nullptr))
      return perform(actor, *meant);
  }
  if (entry) {
    carry_out(actor, *entry, line);
    return true;
  }
  refuse_unknown(actor, line.word);
  const Commands::Entry* for_players = commands.find(line.word);
  return for_players && !for_players->command->is_for_staff;
}

bool Interpreter::is_vetoed(const Character& actor, const Line& line) const {
  const std::string_view rest = trim(line.rest);
  const bool is_step_of_run = rest == "!" && world.ruleset().direction_named(line.word);
  if (is_frozen(actor) ||
      world.events.will_command.allows({actor, line.word, is_step_of_run ? "" : rest}))
    return false;
  if (Session* session = actor.session(); session && is_step_of_run) session->forget_inserted();
  return true;
}

void Interpreter::carry_out(const Character& actor, const Commands::Entry& entry,
                            const Line& line) {
  const Command& command = *entry.command;
  const bool is_for_staff = command.is_for_staff;
  if (entry.in_full && line.word.size() < entry.name.size())
    return actor.tell("If you mean '{}', type it in full.", entry.name);
  if (is_frozen(actor)) return actor.tell("{}", frozen_refusal);
  if (command.speaks && standing_behind(actor).is_muted) return actor.tell("{}", muted_refusal);
  if (is_for_staff && is_scripted())
    return actor.tell("A script tried to use your '{}', and was refused.", entry.name);
  if (actor.position < command.position) return actor.tell("{}", position_refusal(actor.position));

  if (actor.innate.has(AffectFlag::hide)) edit(actor)->innate.clear(AffectFlag::hide);
  world.events.did_begin_command.announce({actor});
  if (is_for_staff && !command.is_lobbys) log_staff_command(actor, without_password(line.whole));
  Call call(*this, actor, entry, line.rest);
  const event::Command running{actor, entry.name, line.rest};
  world.events.command_starting.announce(running);
  command.run(call);
  world.events.command_ended.announce(running);
}

void Interpreter::log_staff_command(const Character& actor, std::string_view line) const {
  const std::string& account = actor.standing().account;
  host_.log_staff_action(
      account,
      fmt::format("typed{}: {}", account == actor.name() ? "" : " as " + actor.name(), line));
}

void Interpreter::refuse_unknown(const Character& actor, std::string_view word) const {
  if (!actor.link) return;
  if (word.size() > 2 && word.find_first_not_of("nesw") == std::string_view::npos)
    return actor.tell("There is no such command. To walk that route, type 'run {}'.", word);
  actor.tell("{}", no_such_command(suggest(word, actor)));
}

void Interpreter::intercept(std::string_view name, std::function<bool(Call&)> first) {
  auto& run = commands.named(name).run;
  run = [first = std::move(first), then = std::move(run)](Call& call) {
    Call copy = call;  // The words that it takes must be left for the command itself.
    if (!first(copy)) then(call);
  };
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the commands.
void Interpreter::follow_ruleset() {
  const Ruleset& rules = world.ruleset();
  for (const Commands::Entry& entry : commands.entries())
    entry.command->level = entry.command->usual_level(rules.levels);
  for (const CommandRule& rule : rules.commands) {
    for (const Commands::Entry& entry : commands.entries()) {
      if (entry.name != rule.name) continue;
      entry.command->level = rule.level.value_or(entry.command->level);
      entry.command->is_off |= !rule.level;
    }
  }
  for (const Commands::Entry& entry : commands.entries()) {
    Command& command = *entry.command;
    command.is_for_staff = command.level > rules.levels.last_mortal();
  }
}

void Interpreter::adopt_world(std::span<const Command> own) {
  commands.remove_newest([](const Command& command) { return command.is_worlds; });
  for (const Commands::Entry& entry : commands.entries()) entry.command->is_off = false;
  for (Command command : own) {
    const Commands::Entry* stock = commands.find(command.names);
    if (stock && stock->name == command.names && !stock->command->needs) {
      // A muted player must not find a way round through a command that has been replaced.
      command.speaks |= stock->command->speaks;
      stock->command->is_off = true;
    }
    command.is_worlds = true;
    commands.add(std::move(command));
  }

  const std::string& order = world.ruleset().command_order;
  commands.prefer(order);
  const std::vector<std::string_view> listed = split_words(order);
  listed_names_ = std::ranges::count_if(commands.entries(), [&](const Commands::Entry& entry) {
    return std::ranges::count(listed, entry.name) > 0;
  });
  const std::vector<Social>& socials = world.lib().prose.socials;
  for (const Social& social : socials.empty() ? world.stock_prose().socials : socials) {
    commands.add_as(social.name, {.position = social.actor_position,
                                  .run = with(do_social, social),
                                  .speaks = true,
                                  .social = &social,
                                  .is_worlds = true});
  }
  follow_ruleset();
}

void Interpreter::check_names(const Ruleset& rules, std::span<const std::string> own,
                              Diagnostics& diagnostics) const {
  std::vector<std::string_view> names =
      commands.names([](const Command& command) { return !command.is_worlds; });
  names.insert(names.end(), own.begin(), own.end());
  for (const CommandRule& rule : rules.commands) {
    if (position_of(rule.name, names)) continue;

    diagnostics.report(
        codes::bad_rule, rule.location,
        fmt::format("there is no command `{}`{}", rule.name, did_you_mean(rule.name, names)));
  }
}

const Commands::Entry* Interpreter::find(std::string_view word, const Character& actor) const {
  const auto is_open = [&](const Command& command) { return command.is_open_to(actor); };
  const Commands::Entry* entry = commands.find(word, is_open);
  if (!entry || entry->name.size() == word.size() ||
      entry - commands.entries().data() < listed_names_)
    return entry;
  const Commands::Entry* social = commands.find(
      word, [&](const Command& command) { return command.social && is_open(command); });
  return social ? social : entry;
}

std::optional<std::string_view> Interpreter::suggest(std::string_view word,
                                                     const Character& actor) const {
  return commands.suggest(word, [&](const Command& command) { return command.is_open_to(actor); });
}

}  // namespace mudlark::realm
