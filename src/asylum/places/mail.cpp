#include "asylum/places/place.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::size_t max_letter_lines = 12;
constexpr std::size_t letter_line_bytes = 74;
constexpr std::size_t max_mailbox_bytes = std::size_t{64} << 10;

/// Takes as many words as will go on a line.
std::string_view take_letter_line(std::string_view& words) {
  const bool fits = words.size() <= letter_line_bytes;
  const std::string_view line =
      fits ? words
           : words.substr(0, std::min(words.rfind(' ', letter_line_bytes), letter_line_bytes));
  words = trim(words.substr(line.size()));
  return line;
}

std::string mail_of(Visit& visit, int number) {
  PlayerRecords records(visit.game);
  return records.read(records.mailbox(number));
}

/// A full pigeonhole is found out now, and not once there is a letter to lose.
void write_to(Visit& visit, const NumberedPlayer& reader) {
  if (!visit.may_write()) return;
  if (mail_of(visit, reader.number).size() >= max_mailbox_bytes)
    return visit.screen.tell("Their pigeonhole is full, and will take no more until they read it.");
  visit.draft = {.reader = reader.player.alias};
  finish_letter(visit);
}

/// The reader may have gone away, or come back to another record, since the letter was begun.
void send_letter(Visit& visit, PlayerRecords& records) {
  const Draft draft = std::exchange(visit.draft, {});
  lunatix::Letter letter{draft.lines, visit.number, visit.me.alias};
  letter.lines.insert(letter.lines.begin(), fmt::format("`3From {}:", named(visit.me)));
  PlayerFiles away = records.away();
  for (PlayerFiles* files : {static_cast<PlayerFiles*>(&records), &away}) {
    if (const std::optional<int> reader = files->find_alias(draft.reader)) {
      files->post(*reader, letter);
      return visit.screen.tell("Your letter is steamed open, enjoyed, and delivered.");
    }
  }
  visit.screen.tell("Too late: they have left. It can be done, then.");
}

/// It goes by the alias, since a sender who has been away may have another record now.
std::optional<NumberedPlayer> sender_of(Visit& visit, const lunatix::Letter& letter) {
  PlayerRecords records(visit.game);
  const int number = letter.reply_to ? records.find_alias(letter.sender).value_or(0) : 0;
  const std::optional<Player> sender = records.player(number);
  return sender ? std::optional(NumberedPlayer{number, *sender}) : std::nullopt;
}

/// More may have come while this much was being read.
void throw_away(Visit& visit, std::string_view read) {
  visit.save_with([&](PlayerRecords& records) {
    const Path mailbox = records.mailbox(visit.number);
    const std::string now = records.read(mailbox);
    read = read.substr(0, read.find('\x1a'));
    if (!now.starts_with(read)) return;
    const std::string rest = now.substr(read.size());
    lunatix::read_mail(rest).empty() ? records.remove(mailbox) : records.replace(mailbox, rest);
  });
}

}  // namespace

void finish_letter(Visit& visit) {
  std::vector<std::string>& lines = visit.draft.lines;
  visit.screen.tell(
      "Write up to {} lines to `%{}`7. An empty line ends the letter; /A tears it up.",
      max_letter_lines, visit.draft.reader);
  for (const std::string& line : lines) visit.screen.row("`3> `7" + line);
  while (lines.size() < max_letter_lines) {
    const auto typed = visit.write_line(">", letter_line_bytes * (max_letter_lines + 1));
    if (!typed) return;
    if (typed->empty()) break;
    std::string_view rest = *typed;
    while (!rest.empty() && lines.size() < max_letter_lines)
      lines.emplace_back(take_letter_line(rest));
    if (!rest.empty()) visit.screen.tell("The paper ran out after \"{}`7\"", lines.back());
  }
  if (lines.empty()) return visit.screen.tell("Least said, soonest filed.");
  visit.save_with([&](PlayerRecords& records) { send_letter(visit, records); });
}

void read_mail(Visit& visit) {
  const std::string mail = mail_of(visit, visit.number);
  const std::vector<lunatix::Letter> letters = lunatix::read_mail(mail);
  if (letters.empty()) {
    visit.screen.tell("Your pigeonhole is empty. Even the pigeon has got out.");
  } else {
    visit.screen.heading("Your Pigeonhole");
  }
  for (const lunatix::Letter& letter : letters) {
    visit.screen.gap();
    visit.screen.page(letter.lines);
    const std::optional<NumberedPlayer> sender = sender_of(visit, letter);
    if (sender && visit.screen.confirm(fmt::format("Reply to {}`3?", named(sender->player))))
      write_to(visit, *sender);
  }
  // A caller who is cut off before this finds the letters still there.
  if (!letters.empty()) visit.screen.pause();
  if (exists(PlayerRecords(visit.game).mailbox(visit.number))) throw_away(visit, mail);
}

void write_mail(Visit& visit) {
  const std::vector<NumberedPlayer> others = other_residents(visit);
  if (others.empty())
    return visit.screen.tell("You are the only resident. It has not shortened the waiting list.");
  if (const auto reader = pick_resident(visit, others, "Write to whom?")) write_to(visit, *reader);
}

}  // namespace mudlark::asylum
