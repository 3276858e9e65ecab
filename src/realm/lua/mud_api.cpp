#include "base/unicode.hpp"
#include "realm/actions/act.hpp"
#include "realm/lua/api.hpp"
#include "realm/lua/events.hpp"
#include "realm/lua/runtime.hpp"

// The table `mud`.
namespace mudlark::realm::lua {
namespace {

constexpr double longest_wait = 365.0 * 24 * 60 * 60;
constexpr std::size_t max_variable_name_bytes = 100;

bool is_word(std::string_view name) {
  const auto is_allowed = [](char c) { return is_lower(c) || is_digit(c) || c == '-' || c == '_'; };
  return !name.empty() && name.size() <= 40 && is_lower(name[0]) &&
         std::ranges::all_of(name, is_allowed);
}

std::string word_at(const Arguments& given, int index) {
  std::string name = lowered(given.text(index));
  if (!is_word(name))
    throw Mistake(fmt::format("`{}` must be one word, of letters, digits and hyphens", name));
  return name;
}

Value declare_command(Arguments& given) {
  given.allow_keys(1,
                   Names<8>{"name", "run", "usage", "help", "skill", "position", "rank", "speaks"});
  ScriptedCommand command{.name = word_at(given, given.field(1, "name")),
                          .usage = given.text_or_none(given.field(1, "usage")),
                          .help = given.text_or_none(given.field(1, "help")),
                          .run = given.handler(given.field(1, "run"))};
  if (const int skill = given.field(1, "skill"); given.has(skill))
    command.skill = given.skill(skill).id;
  if (const int position = given.field(1, "position"); given.has(position))
    command.position = given.term(position, given.rules().positions, "position");
  if (const int rank = given.field(1, "rank"); given.has(rank))
    command.rank = static_cast<Rank>(given.choice(rank, rank_names, "rank"));
  if (const int speaks = given.field(1, "speaks"); given.has(speaks))
    command.speaks = given.truth(speaks);
  if (std::ranges::count(given.program.commands, command.name, &ScriptedCommand::name) > 0)
    throw Mistake(fmt::format("another script has the command `{}`", command.name));
  given.program.commands.push_back(std::move(command));
  return {};
}

Value declare_listener(Arguments& given) {
  const std::vector<std::string_view> names = event_names();
  given.program.listeners.emplace(names[given.choice(1, names, "event")], given.handler(2));
  return {};
}

Value declare_spell(Arguments& given) {
  const Skill& skill = given.skill(1);
  if (!given.rules().spell(skill.id))
    throw Mistake(fmt::format("`{}` is a skill, and not a spell", skill.id));
  given.program.spells.emplace(skill.id, given.handler(2));
  return {};
}

Value declare_behaviour(Arguments& given) {
  const std::vector<std::string_view> names = event_names();
  given.allow_keys(2, names);
  Handlers& handlers = given.program.behaviours[word_at(given, 1)];
  for (const std::string_view name : names) {
    if (const int function = given.field(2, std::string(name).c_str()); given.has(function))
      handlers.emplace(name, given.handler(function));
  }
  return {};
}

std::string world_variable_name(const Arguments& given) {
  std::string name = given.text(1);
  if (name.empty() || name.size() > max_variable_name_bytes || printable(name) != name)
    throw Mistake(fmt::format("a variable's name is from 1 to {} bytes of plain text",
                              max_variable_name_bytes));
  return name;
}

Value get_world_variable(Arguments& given) {
  const WorldVariable* found = given.runtime().variables().find(world_variable_name(given));
  return found ? Value(Encoded{found->value}) : Value();
}

Value set_world_variable(Arguments& given) {
  const std::string name = world_variable_name(given);
  given.runtime().set_variable(name, given.encoded(2));
  return {};
}

Value list_world_variables(Arguments& given) {
  const std::string start = given.text_or_none(1);
  const auto& all = given.runtime().variables().all();
  std::vector<std::string> names;
  for (auto at = all.lower_bound(start); at != all.end() && at->first.starts_with(start); ++at)
    names.push_back(at->first);
  return names;
}

Value players_in_world(Arguments& given) {
  std::vector<Reference> present;
  for (const Character& player : given.world().players()) {
    if (player.room) present.emplace_back(&player);
  }
  return present;
}

Value roll_dice(Arguments& given) {
  const Roll roll{given.amount(1, 0, 1000), given.amount(2, 0), 0};
  given.program.vm->charge(roll.count / limit::instructions_in_a_step);
  return number(given.world().dice.roll(roll));
}

constexpr auto mud_table = std::to_array<Function>({
    {.name = "command",
     .signature = "(command: Command)",
     .help = "Adds a command, or replaces the one of that name.",
     .use = Use::declares,
     .call = declare_command},
    {.name = "on",
     .signature = "(event: string, listener: fun(event: Event): boolean?)",
     .help = "Listens to an event. Return false to veto a `will_` or a `may_` one.",
     .use = Use::declares,
     .call = declare_listener},
    {.name = "spell",
     .signature = "(id: string, effect: fun(event: Event))",
     .help = "Adds to one of the ruleset's spells. It is called as for `did_cast`.",
     .use = Use::declares,
     .call = declare_spell},
    {.name = "behaviour",
     .signature =
         "(name: string, listeners: table<string, fun(self: any, event: Event): boolean?>)",
     .help =
         "Makes a kind of behaviour. Each listener hears of the events that happen where its owner "
         "is.",
     .use = Use::declares,
     .call = declare_behaviour},
    {.name = "every",
     .signature = "(seconds: number, task: fun())",
     .help = "Runs a task again and again.",
     .use = Use::declares,
     .call = [](Arguments& given) -> Value {
       given.program.clocks.emplace_back(given.seconds(1, 1, longest_wait), given.handler(2));
       return {};
     }},
    {.name = "after",
     .signature = "(seconds: number, task: fun())",
     .help = "Runs a task once. A reload or a restart calls it off.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       given.runtime().after(given.seconds(1, 0.1, longest_wait), given.handler(2));
       return {};
     }},
    {.name = "get",
     .signature = "(name: string): any",
     .help = "A copy of one of the world's variables.",
     .use = Use::reads,
     .call = get_world_variable},
    {.name = "set",
     .signature = "(name: string, value: any)",
     .help = "Stores one of the world's variables. Nil removes it.",
     .use = Use::acts,
     .call = set_world_variable},
    {.name = "names",
     .signature = "(start?: string): string[]",
     .help = "The names of the world's variables that start so, in order.",
     .use = Use::reads,
     .call = list_world_variables},
    {.name = "roll",
     .signature = "(least: integer, most: integer): integer",
     .help = "A number from the world's dice.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return number(given.world().dice.between(given.amount(1), given.amount(2)));
     }},
    {.name = "dice",
     .signature = "(count: integer, sides: integer): integer",
     .help = "The sum of some dice.",
     .use = Use::reads,
     .call = roll_dice},
    {.name = "hour",
     .signature = "(): integer",
     .help = "The hour of the game day, from 0 to 23.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value { return number(given.world().date().hour); }},
    {.name = "time",
     .signature = "(): integer",
     .help = "Seconds since the world's calendar began.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return number((given.world().now() - given.world().calendar().epoch) / 1s);
     }},
    {.name = "room",
     .signature = "(vnum: integer): Room?",
     .help = "A room, by vnum.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return Reference(given.world().room(given.amount(1)));
     }},
    {.name = "landmark",
     .signature = "(name: string): Room?",
     .help = "One of the rooms under `[rooms]`, such as \"start\".",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return Reference(given.world().landmark(
           static_cast<Landmark>(given.choice(1, landmark_names, "landmark"))));
     }},
    {.name = "player",
     .signature = "(name: string): Character?",
     .help = "A player who is in the world, by whole name.",
     .use = Use::reads,
     .call = [](Arguments& given) -> Value {
       return Reference(given.world().player_named(given.text(1)));
     }},
    {.name = "players",
     .signature = "(): Character[]",
     .help = "All the players who are in the world.",
     .use = Use::reads,
     .call = players_in_world},
    {.name = "log",
     .signature = "(text: string)",
     .help = "Logs a line, and shows it to the staff who have `syslog` on.",
     .use = Use::acts,
     .call = [](Arguments& given) -> Value {
       notify_staff(given.world(), Rank::immortal, printable(given.text(1)));
       return {};
     }},
});

}  // namespace

std::span<const Function> mud_functions() { return mud_table; }

}  // namespace mudlark::realm::lua
