#include "realm/features/bug_reports.hpp"

#include "realm/actions/composing.hpp"
#include "realm/interpreter/call.hpp"

namespace mudlark::realm {
namespace {

void file_report(const Character& author, std::string_view kind, std::string_view text,
                 const MessageStore& messages) {
  MessageList reports = messages.reports(kind);
  if (reports.is_full()) {
    return author.tell(
        "The staff have more of those than they can read. Please tell one of them. You wrote:\n{}",
        text);
  }
  reports.add({author.player->number, author.name(), author.world->now(),
               std::to_string(author.room->vnum()), std::string(text)});
  notify_staff(*author.world, Rank::immortal,
               fmt::format("{} from {}: {}", kind, author.name(), take_line(text)));
  author.tell("Thank you. The staff will see it.");
}

void file_draft_report(const event::Writing& written, const MessageStore& messages) {
  const Draft& draft = written.draft;
  if (draft.kind == Draft::Kind::report)
    file_report(written.actor, draft.addressee, draft.subject + "\n" + draft.text, messages);
}

/// Players are shown only their own. With a number, only that one is shown.
void list_reports(Call& call, const MessageList& filed, std::optional<int> only = {}) {
  Text text;
  int number = 0;
  for (const Message& report : filed.messages()) {
    ++number;
    const bool may_read =
        call.actor.command_rank() >= Rank::immortal || report.author == call.player().number;
    if (!may_read || only.value_or(number) != number) continue;
    text.line(style::heading, fmt::format("{}. {} in room {}, {}", number, report.author_name,
                                          report.subject, describe(report.sent)))
        .line(report.body);
  }
  text.empty() ? call.reply("There are none.") : call.actor.page(text);
}

void cross_off_report(Call& call, MessageList filed, int number) {
  if (number < 1 || number > std::ssize(filed.messages()))
    return call.reply("There is no report with that number.");
  filed.remove(static_cast<std::size_t>(number) - 1);
  call.reply("Report {} is crossed off.", number);
  list_reports(call, filed);
}

/// A line that is not exactly one of tbaMUD's forms is itself the report.
void do_file_report(Call& call, const MessageStore& messages) {
  const std::string_view kind = call.name();
  const std::string_view whole = call.rest();
  const std::string_view verb = call.raw_word();
  const auto number = parse_int(call.rest());
  if (whole.empty() || iequals(whole, "submit")) return call.usage();
  if (abbreviates(whole, "list")) return list_reports(call, messages.reports(kind));
  if (number && abbreviates(verb, "show"))
    return list_reports(call, messages.reports(kind), number);
  if (number && (abbreviates(verb, "resolve") || abbreviates(verb, "remove"))) {
    if (call.actor.command_rank() < Rank::greater_god || !call.own_session())
      return call.reply("That is for the senior staff.");
    return cross_off_report(call, messages.reports(kind), *number);
  }
  if (!iequals(verb, "submit")) return file_report(call.actor, kind, whole, messages);
  compose(call.world, call.actor,
          {.kind = Draft::Kind::report,
           .subject = std::string(call.rest()),
           .addressee = std::string(kind)});
}

void do_reports(Call& call, const MessageStore& messages) {
  constexpr Names<3> kinds{"bug", "typo", "idea"};
  const auto kind = find_abbreviation(call.word(), kinds);
  if (!kind) return call.usage();
  const MessageList filed = messages.reports(kinds.at(*kind));
  iequals(call.word(), "done") ? cross_off_report(call, filed, parse_int(call.word()).value_or(0))
                               : list_reports(call, filed);
}

}  // namespace

void add_bug_reports(Interpreter& interpreter, const MessageStore& messages) {
  interpreter.world.events.did_write.listen(with(file_draft_report, messages));
  interpreter.commands.add({
      {.names = "bug typo idea",
       .who = Who::players,
       .run = with(do_file_report, messages),
       .usage = "WORDS | submit HEADING | list | show NUMBER",
       .help = "Sends the staff a report, with the room that you are in. 'submit' opens the editor "
               "for a long one. 'list' shows those of yours that are still open."},
      {.names = "reports",
       .who = Who::immortals,
       .run = with(do_reports, messages),
       .usage = "bug | typo | idea | bug done NUMBER",
       .help = "Lists what players have reported, or crosses one off."},
  });
}

}  // namespace mudlark::realm
