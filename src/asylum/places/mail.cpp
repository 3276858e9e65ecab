#include <algorithm>

#include "asylum/places/place.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/colours.hpp"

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

void offer_reply(Visit& visit, const lunatix::Letter& letter) {
  const std::optional<NumberedPlayer> sender = sender_of(visit, letter);
  if (sender && visit.screen.confirm(fmt::format("Reply to {}`3?", named(sender->player))))
    write_to(visit, *sender);
}

std::vector<lunatix::Letter> kept_letters(Visit& visit, PlayerRecords& records) {
  return lunatix::read_mail(records.read(records.kept_mail(visit.number)));
}

/// Keeps as many of the newest as there is room for.
void store_kept(Visit& visit, PlayerRecords& records, std::vector<lunatix::Letter> letters) {
  std::string file;
  for (; !letters.empty(); letters.pop_back()) {
    // Only a marker parts one letter from the next.
    letters.back().reply_to = letters.back().reply_to.value_or(0);
    const std::string text = basic::write_lines(write_letter(letters.back()));
    if (!file.empty() && file.size() + text.size() > max_mailbox_bytes) break;
    file.insert(0, text);
  }
  if (!letters.empty()) {
    visit.screen.tell("Your shoebox is full, and a mouse takes the oldest: {}.",
                      counted(std::ssize(letters), "letter"));
  }
  const Path path = records.kept_mail(visit.number);
  file.empty() ? records.remove(path) : records.replace(path, file);
}

/// Who it is from, and how it starts.
std::string gist_of(const lunatix::Letter& letter, std::size_t columns) {
  const std::string text = lunatix::uncoloured(join(letter.lines, " "));
  return text.size() <= columns ? text : text.substr(0, columns - 3) + "...";
}

void open_shoebox(Visit& visit, std::vector<lunatix::Letter> letters) {
  std::vector<std::string> rows;
  for (std::size_t left = letters.size(); left > 0; --left) {
    rows.push_back(fmt::format("`${:>3} `7{}", rows.size() + 1,
                               gist_of(letters[left - 1], visit.screen.is_wide() ? 72 : 48)));
  }
  visit.screen.heading("Your Shoebox");
  visit.screen.say("There is nothing new. These are the letters that you have read, newest first.");
  visit.screen.gap();
  visit.screen.page(rows);
  visit.screen.gap();
  const std::string answer = visit.screen.ask("Read which? (Enter for none)");
  if (answer.empty()) return;
  const int number = parse_int(answer).value_or(0);
  if (number < 1 || number > std::ssize(letters))
    return visit.screen.tell("There is no letter of that number.");

  const auto letter = letters.end() - number;
  visit.screen.gap();
  visit.screen.page(letter->lines);
  offer_reply(visit, *letter);
  if (!visit.screen.confirm("Throw it away?")) return;
  letters.erase(letter);
  visit.save_with([&](PlayerRecords& records) { store_kept(visit, records, letters); });
  visit.screen.tell("It goes in the bin, from which it will be filed.");
}

/// Moves letters from the mailbox to the shoebox. More may have come while they were being read.
void put_away(Visit& visit, std::string_view read) {
  visit.save_with([&](PlayerRecords& records) {
    const Path mailbox = records.mailbox(visit.number);
    const std::string now = records.read(mailbox);
    read = read.substr(0, read.find('\x1a'));
    if (!now.starts_with(read)) return;
    std::vector<lunatix::Letter> letters = kept_letters(visit, records);
    std::ranges::move(lunatix::read_mail(read), std::back_inserter(letters));
    store_kept(visit, records, std::move(letters));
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

void read_new_mail(Visit& visit) {
  const std::string mail = mail_of(visit, visit.number);
  const std::vector<lunatix::Letter> letters = lunatix::read_mail(mail);
  if (!letters.empty()) {
    visit.screen.heading("Your Pigeonhole");
    visit.screen.say("`8What you read is kept in your shoebox: M in the corridor opens it.");
  }
  for (const lunatix::Letter& letter : letters) {
    visit.screen.gap();
    visit.screen.page(letter.lines);
    offer_reply(visit, letter);
  }
  // A caller who is cut off before this finds the letters still there.
  if (!letters.empty()) visit.screen.pause();
  if (exists(PlayerRecords(visit.game).mailbox(visit.number))) put_away(visit, mail);
}

void read_mail(Visit& visit) {
  const bool has_new = !lunatix::read_mail(mail_of(visit, visit.number)).empty();
  read_new_mail(visit);
  if (has_new) return;
  std::vector<lunatix::Letter> kept = [&] {
    PlayerRecords records(visit.game);
    return kept_letters(visit, records);
  }();
  if (kept.empty())
    return visit.screen.tell("Your pigeonhole is empty. Even the pigeon has got out.");
  open_shoebox(visit, std::move(kept));
}

void write_mail(Visit& visit) {
  const std::vector<NumberedPlayer> others = other_residents(visit);
  if (others.empty())
    return visit.screen.tell("You are the only resident. It has not shortened the waiting list.");
  if (const auto reader = pick_resident(visit, others, "Write to whom?")) write_to(visit, *reader);
}

}  // namespace mudlark::asylum
