#include "arena/commands/call.hpp"
#include "session/links.hpp"
#include "session/menu.hpp"

// Help, and the list of commands.
namespace mudlark::arena {
namespace {

using namespace roles;

void list_open_commands(Call& call) {
  std::vector<std::string_view> names = call.interpreter.names_open_to(call.visitor);
  std::erase_if(names, [](std::string_view name) { return name.size() == 1; });
  Session& session = call.visitor.session;
  session.page(list_commands(names, text_width(session.client())));
}

constexpr std::string_view classic_overview =
    "'create NAME', then 'train', spend 25 points on 'str', 'dex', 'sta', 'siz' and\n"
    "'wit', and 'leave'. Then 'challenge' someone, or 'accept'. A fight is to the\n"
    "death, and death is for good; 'quit' surrenders. See also 'help stats'.";

struct Topic {
  std::string_view name;
  std::string_view text;
};

/// The classic rules have only so many of the topics.
constexpr std::size_t classic_topics = 2;
constexpr auto topics = std::to_array<Topic>({
    {.name = "",
     .text = "'create NAME', then 'train' and spend 25 points ('train even' does it for you).\n"
             "'card' lists what you can 'fight': start with the goose. Spend your purses at\n"
             "the armoury ('list'), and work up the ladder of eight champions.\n\n"
             "In a fight, answer each signal with 1, 2 or 3 (see 'moves'), choose a 'style', and\n"
             "'yield' in time, because death is for good.\n\n"
             "Help on any command, or on: stats, fighting, death, money, absent,\n"
             "nobles, stables."},
    {.name = "stats",
     .text = "Each runs from 1 to 9.\n"
             "  STR  3 damage, 1 health\n  DEX  2 attack, 1 defence, some speed\n  STA  7 health\n"
             "  SIZ  3 health, 1 attack, 1 damage\n  WIT  2 defence, more speed"},
    {.name = "fighting",
     .text = "Blows are struck for you. You choose your style, your answers and when to stop.\n"
             "Wary beats savage, savage beats sly, and sly beats wary: see 'style'.\n\n"
             "A foe signals a smash, a lunge or a sweep four seconds ahead. Type 1 to 'dodge',\n"
             "2 to 'block' or 3 to 'counter'. Each costs wind, and suits only some 'moves'.\n"
             "If that is too quick for you or your line, leave it to 'instinct'.\n\n"
             "Half your WIT is added to your attack. Pain sets in at half your life.\n"
             "Every blow costs wind, which STA gives you. Below half of it, you fight worse.\n"
             "Kit that is too heavy for your STR and SIZ slows you and lowers your guard.\n"
             "Any blow may be critical. After three minutes the referee decides."},
    {.name = "death",
     .text = "When you yield or fall, the crowd decides. It spares anyone in their first five\n"
             "fights, and anyone who yields after giving it a show. If you are cut down it\n"
             "spares from five to nine in ten, by your renown and how well you fought.\n\n"
             "You yield by yourself when your life falls below your 'nerve'. If your link is\n"
             "lost, the fight waits a minute for you. The dead are gone for good."},
    {.name = "money",
     .text = "The house pays a purse for each of its own that you beat: half, once you have\n"
             "outgrown them. Beating a player wins a fifth of their coins. They lose a\n"
             "tenth of their renown, and you gain half of that. Spend coins on kit,\n"
             "tempering, the doctor, up to five more points of training, and bets.\n\n"
             "A gladiator can be only so far ahead on gifts, spoils and bets: 400 coins, and\n"
             "3 more for each point of renown. The house's purses have no limit."},
    {.name = "absent",
     .text = "You can 'challenge' a gladiator whose player is away: see your 'rivals'. A stand-in\n"
             "fights in their kit and style, up to three times a day. It is a real fight\n"
             "for you, but brings no renown.\n\n"
             "Your own stand-in risks nothing of yours, unless you leave a 'wager'. Whoever\n"
             "takes that up must stake as much, and you can lose it only once."},
    {.name = "nobles",
     .text =
         "From the crowd, 'noble NAME' makes you one. Nobles do not fight. They keep a\n"
         "'stable' (see 'help stables'), they 'bet', and they 'call' for bouts to bet on. One\n"
         "who is ruined can ask for an 'allowance' once a day.\n\n"
         "They also 'sponsor' players' gladiators, who must 'sign'. A noble takes three tenths\n"
         "of each purse and all that the dead leave, and may 'give' coins or 'buy' kit.\n"
         "A sponsored gladiator trains for a quarter less, and can 'dismiss' the noble only\n"
         "by paying back what those shares have not."},
    {.name = "stables",
     .text =
         "A noble can 'recruit' four fighters from the 'market', 'buy' them kit, and 'drill'\n"
         "each once a day. Each night at midnight UTC they fight on the card, whether or\n"
         "not you are here, for up to a week after your last visit.\n\n"
         "The 'fixtures' offer each an easy, an even and a hard foe. 'order' them to meet one or\n"
         "to rest, in what style, and with what nerve. A low nerve wins more, but one who is\n"
         "cut down misses three cards, or with a nerve below 10 may die. A night heals three\n"
         "fifths of a fighter's life. After sixty bouts they retire.\n\n"
         "Wins bring purses, and points in the 'season', which lasts four weeks and pays\n"
         "its first three places."},
});

void help(Call& call) {
  const bool classic = call.world.is_classic();
  Session& session = call.visitor.session;
  const auto show = [&](std::string_view text) {
    session.page(with_quotes_linked(Text().prose(text), [&](std::string_view word) {
      return call.interpreter.find(word) != nullptr;
    }));
  };
  if (classic && call.rest.empty()) return show(classic_overview);
  for (const auto& [topic, text] :
       std::span(topics).first(classic ? classic_topics : topics.size())) {
    if (iequals(call.rest, topic)) return show(text);
  }
  if (const Commands::Entry* entry = call.interpreter.find(call.rest)) {
    const std::string usage = fmt::format("{} {}", entry->name, entry->command->usage);
    return session.page(Text().line(style::heading, trim(usage)).line(entry->command->help));
  }
  const Standing& standing = *call.visitor.identity.standing;
  if (position_of(call.rest, host_command_names(call.interpreter.host, standing)))
    return session.page(help_on_host_commands(call.interpreter.host, standing, call.rest));
  call.reply("There is no help on that. Type 'commands' for a list.");
}

constexpr auto help_table = std::to_array<Command>({
    {.names = "commands",
     .classic = anyone,
     .full = anyone,
     .run = list_open_commands,
     .help = "Lists what you can do just now."},
    {.names = "help",
     .classic = anyone,
     .full = anyone,
     .run = help,
     .usage = "[WORD]",
     .help = "Explains a command or a topic."},
});

}  // namespace

std::span<const Command> help_commands() { return help_table; }

}  // namespace mudlark::arena
