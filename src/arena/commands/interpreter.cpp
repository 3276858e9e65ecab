#include "arena/commands/interpreter.hpp"

#include <algorithm>

#include "arena/commands/call.hpp"
#include "session/menu.hpp"

namespace mudlark::arena {
namespace {

/// Why a command of the full rules is not open, by the role of whoever typed it.
constexpr std::array<std::string_view, 7> refusals{
    "You are only one of the crowd. Type 'create NAME' first.",
    "You have points to spend first. Type 'train'.",
    "You have points to spend first: on 'str', 'dex', 'sta', 'siz' or 'wit'.",
    "That is not something that you can do just now.",
    "That is not something that you can do with a challenge out.",
    "Not while you are in a bout.",
    "A noble has people to do that."};

/// What those who know other games type, and the word for it here. It is only ever suggested.
struct Synonyms {
  std::string_view typed;
  std::string_view meant;
};
constexpr auto synonyms = std::to_array<Synonyms>({
    {.typed = "flee run surrender", .meant = "yield"},
    {.typed = "doctor rest sleep", .meant = "heal"},
    {.typed = "stats i inv inventory eq equipment", .meant = "score"},
    {.typed = "kill attack hit", .meant = "fight"},
    {.typed = "shop store sell", .meant = "list"},

    {.typed = "parry riposte", .meant = "counter"},
    {.typed = "exit", .meant = "quit"},
});

std::string answer_to_unknown(std::string_view typed, const std::vector<std::string_view>& open,
                              Role role) {
  const auto is_among = [&](std::string_view words) {
    return position_of(typed, split_words(words)).has_value();
  };
  if (role == Role::fighting && is_among("kill attack hit kick punch"))
    return "Your blows are struck for you. Choose a style: 'wary', 'sly' or 'savage'. Answer a "
           "signal with 1, 2 or 3.";
  for (const auto& [words, meant] : synonyms) {
    if (is_among(words) && std::ranges::count(open, meant) > 0) return no_such_command(meant);
  }
  return no_such_command(closest_match(typed, open));
}

}  // namespace

Interpreter::Interpreter(World& world, Host& its_host, const Game& its_game,
                         std::string its_shutdown_password)
    : host(its_host),
      game(its_game),
      shutdown_password(std::move(its_shutdown_password)),
      world_(world) {
  for (const auto rows :
       {visiting_commands(), help_commands(), talking_commands(), record_commands(),
        training_commands(), fighting_commands(), spectating_commands(), armoury_commands(),
        answering_commands(), challenging_commands(), sponsoring_commands(), stable_commands(),
        stable_record_commands()}) {
    for (const Command& command : rows) {
      const bool lacks_password = command.needs_shutdown_password && shutdown_password.empty();
      if (!roles_for(command).empty() && !lacks_password) commands_.add(command);
    }
  }
}

Roles Interpreter::roles_for(const Command& command) const {
  return world_.is_classic() ? command.classic : command.full;
}

bool Interpreter::is_open_to(const Command& command, const Visitor& visitor) const {
  return (visitor.identity.is_staff() || !command.is_for_staff) &&
         roles_for(command).has(visitor.role(world_.is_classic()));
}

const Commands::Entry* Interpreter::find(std::string_view name) const {
  const Commands::Entry* entry = commands_.find(name);
  return entry && entry->name.size() == name.size() ? entry : nullptr;
}

std::vector<std::string_view> Interpreter::names_open_to(const Visitor& visitor) const {
  auto names =
      commands_.names([&](const Command& command) { return is_open_to(command, visitor); });
  std::ranges::copy_if(host_command_names(host, *visitor.identity.standing),
                       std::back_inserter(names),
                       [this](std::string_view name) { return !find(name); });
  return names;
}

void Interpreter::perform(const Visitor& visitor, std::string_view line) const {
  Call call{.world = world_, .interpreter = *this, .visitor = visitor, .rest = line};
  const std::string_view typed = call.word();
  if (typed.empty()) return;
  const Commands::Entry* entry = find(typed);
  if (!entry && host.run_command(visitor.session, line, HostCommands::all)) return;
  if (entry && is_open_to(*entry->command, visitor)) {
    if (entry->command->speaks && visitor.identity.standing->is_muted)
      return call.reply("{}", muted_refusal);
    call.name = entry->name;
    entry->command->run(call);
  } else if (world_.is_classic()) {
    call.reply("{}", no_such_command(std::nullopt));
  } else if (entry && roles_for(*entry->command) == Roles{Role::noble} &&
             call.role() != Role::fighting) {
    call.reply("That is for nobles. See 'help nobles'.");
  } else if (entry) {
    call.reply("{}", refusals.at(ordinal(call.role())));
  } else {
    call.reply("{}", answer_to_unknown(typed, names_open_to(visitor), call.role()));
  }
}

}  // namespace mudlark::arena
