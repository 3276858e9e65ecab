#include "realm/actions/act.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/suitability.hpp"
#include "realm/commands/commands.hpp"
#include "realm/interpreter/call.hpp"

// Starting again in another class.
namespace mudlark::realm {
namespace {

std::vector<const CharacterClass*> classes_after(const Character& player) {
  std::vector<const CharacterClass*> open;
  for (const CharacterClass& one : player.ruleset().classes) {
    const bool follows =
        one.after.empty() || std::ranges::count(one.after, player.player->character_class) > 0;
    if (follows && (!player.race() || player.race()->allows(one))) open.push_back(&one);
  }
  return open;
}

void start_again(Call& call, const CharacterClass& next) {
  const Character& player = call.actor;
  remort(player, next);
  for (const Object* item : std::vector(player.equipment)) {
    if (rejects(*item, player) || item->record->level > player.level)
      call.world.move(*item, player);
  }
  restore_fully(player);
  Act(player)
      .saying(next.name)
      .styled(style::good)
      .to_actor("The years fall off you. You are a level 1 $T.")
      .to_room("The years fall off $n, who begins again.");
}

void do_remort(Call& call) {
  const Character& player = call.actor;
  const Remorting& rules = call.world.ruleset().remorting;
  if (rules.times == 0) return call.reply("Nobody starts again in this game.");
  if (player.is_staff()) return call.reply("That is for mortals.");
  if (call.player().remorts >= rules.times)
    return call.reply("You have lived all the lives that you may.");
  if (player.level < rules.level)
    return call.reply("You can start again from level {}.", rules.level);

  std::string_view wanted = call.rest();
  constexpr std::string_view confirmation = " now";
  const bool is_sure = lowered(wanted).ends_with(confirmation);
  if (is_sure) wanted.remove_suffix(confirmation.size());
  const std::vector<const CharacterClass*> open = classes_after(player);
  const CharacterClass* chosen = call.world.ruleset().class_named(trim(wanted));
  if (std::ranges::count(open, chosen) == 0) {
    std::vector<std::string_view> names;
    std::ranges::transform(open, std::back_inserter(names), &CharacterClass::name);
    return call.reply("You can start again as: {}.", join(names, ", "));
  }
  if (is_sure) return start_again(call, *chosen);
  call.reply(
      "You would be level 1 again, {} what you have learnt. If you are sure, type 'remort {} now'.",
      rules.keeps_skills ? "and keep" : "and lose", chosen->name);
}

}  // namespace

void add_remort_command(Commands& commands) {
  commands.add({.names = "remort!",
                .who = Who::players,
                .position = Position::standing,
                .run = do_remort,
                .usage = " | CLASS | CLASS now",
                .help =
                    "Starts you again at level 1, in a game that allows it. Some classes are open "
                    "only in this way."});
}

}  // namespace mudlark::realm
