#include "realm/features/bug_reports.hpp"

#include "realm/interpreter/call.hpp"

namespace mudlark::realm {
namespace {

void do_file_report(Call& call, const MessageStore& messages) {
  if (call.rest().empty()) return call.usage();
  MessageList reports = messages.reports(call.name());
  if (reports.is_full())
    return call.reply("The staff have more of those than they can read. Please tell one of them.");
  reports.add({call.player().number, call.actor.name(), call.world.now(),
               std::to_string(call.room().vnum()), std::string(call.rest())});
  notify_staff(call.world, level::immortal,
               fmt::format("{} from {}: {}", call.name(), call.actor.name(), call.rest()));
  call.reply("Thank you. The staff will see it.");
}

void do_reports(Call& call, const MessageStore& messages) {
  constexpr Names<3> kinds{"bug", "typo", "idea"};
  const auto kind = find_abbreviation(call.word(), kinds);
  if (!kind) return call.usage();
  MessageList filed = messages.reports(kinds.at(*kind));
  if (iequals(call.word(), "done")) {
    const int number = parse_int(call.word()).value_or(0);
    if (number < 1 || number > std::ssize(filed.messages()))
      return call.reply("There is no report with that number.");
    filed.remove(static_cast<std::size_t>(number) - 1);
  }
  if (filed.messages().empty()) return call.reply("There are none.");
  Text text;
  int number = 0;
  for (const Message& report : filed.messages()) {
    text.line(style::heading, fmt::format("{}. {} in room {}, {}", ++number, report.author_name,
                                          report.subject, describe(report.sent)))
        .line(report.body);
  }
  call.actor.page(text);
}

}  // namespace

void add_bug_reports(Commands& commands, const MessageStore& messages) {
  commands.add({
      {.names = "bug typo idea",
       .who = Who::players,
       .run = with(do_file_report, messages),
       .usage = "WORDS",
       .help = "Sends the staff a report, with the room that you are in."},
      {.names = "reports",
       .who = Who::immortals,
       .run = with(do_reports, messages),
       .usage = "bug | typo | idea | bug done NUMBER",
       .help = "Lists what players have reported, or crosses one off."},
  });
}

}  // namespace mudlark::realm
