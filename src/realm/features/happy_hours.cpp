#include "realm/features/happy_hours.hpp"

#include "realm/interpreter/call.hpp"

namespace mudlark::realm {
namespace {

constexpr int max_happy_number = 1000;
constexpr HappyHour usual_happy_hour{
    .experience = 100, .gold = 50, .quest_points = 50, .hours_left = 48};

std::string happy_terms(const HappyHour& happy) {
  return fmt::format("{}% more experience, {}% more gold and {}% more quest points",
                     happy.experience, happy.gold, happy.quest_points);
}

void show_happy_hour(const Character& reader, const HappyHour& happy) {
  reader.tell(style::good, "It is happy hour: {}, for up to {}.", happy_terms(happy),
              describe(happy.hours_left * game_hour));
}

void set_happy_hour(World& world, const HappyHour& next) {
  world.undo.remember(world.happy_hour);
  if (std::exchange(world.happy_hour, next).is_on() == next.is_on()) return;
  for (const Character& player : world.players())
    next.is_on() ? show_happy_hour(player, next)
                 : player.tell(style::notice, "Happy hour is over.");
}

void change_happy_hour(Call& call) {
  constexpr Names<7> words{"experience", "gold", "coins", "time", "ticks", "qp", "questpoints"};
  constexpr std::array numbers{&HappyHour::experience,  &HappyHour::gold,
                               &HappyHour::gold,        &HappyHour::hours_left,
                               &HappyHour::hours_left,  &HappyHour::quest_points,
                               &HappyHour::quest_points};
  const std::string_view word = call.raw_word();
  HappyHour next = call.world.happy_hour;
  if (const auto which = find_abbreviation(word, words)) {
    const auto number = call.rest().empty() ? 0 : parse_int(call.rest());
    if (number < 0 || number > max_happy_number)
      return call.reply("Give a number from 0 to {}.", max_happy_number);
    next.*numbers.at(*which) = *number;
  } else if (abbreviates(word, "default")) {
    next = usual_happy_hour;
  } else if (!word.empty() && !abbreviates(word, "show")) {
    return call.usage();
  }
  if (next != call.world.happy_hour)
    notify_staff(call.world, Rank::god,
                 fmt::format("{} set happy hour to {}, for {} hours", call.actor.name(),
                             happy_terms(next), next.hours_left));
  set_happy_hour(call.world, next);
  call.reply("Happy hour is set to {}, for {}.", happy_terms(next),
             counted(next.hours_left, "game hour"));
}

void do_happyhour(Call& call) {
  if (call.actor.command_rank() >= Rank::god && call.own_session()) return change_happy_hour(call);
  const HappyHour& happy = call.world.happy_hour;
  happy.is_on() ? show_happy_hour(call.actor, happy) : call.reply("It is not happy hour.");
}

void count_down_happy_hour(const event::Nothing&, World& world) {
  HappyHour next = world.happy_hour;
  if (next.hours_left > 0) set_happy_hour(world, --next.hours_left > 0 ? next : HappyHour());
}

}  // namespace

void add_happy_hours(Interpreter& interpreter) {
  World& world = interpreter.world;
  world.events.did_pass_hour.listen(with(count_down_happy_hour, world));
  world.events.did_log_in.listen([&world](const event::Someone& login) {
    if (world.happy_hour.is_on()) show_happy_hour(login.actor, world.happy_hour);
  });
  interpreter.commands.add(
      {.names = "happyhour",
       .run = do_happyhour,
       .usage = " | default | exp PERCENT | gold PERCENT | qp PERCENT | time HOURS",
       .help = "Says whether kills and quests are paying extra. Staff of level 32 set the bonuses, "
               "and for how many game hours they last."});
}

}  // namespace mudlark::realm
