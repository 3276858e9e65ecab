#include "asylum/places/place.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::size_t most_letter_lines = 12;
constexpr std::size_t letter_line_bytes = 74;
constexpr std::size_t most_mailbox_bytes = std::size_t{64} << 10;

/// Takes as many words as will go on a line.
std::string_view take_letter_line(std::string_view& words) {
  const bool fits = words.size() <= letter_line_bytes;
  const std::string_view line =
      fits ? words
           : words.substr(0, std::min(words.rfind(' ', letter_line_bytes), letter_line_bytes));
  words = trim(words.substr(line.size()));
  return line;
}

void write_to(Visit& visit, const Resident& reader) {
  lunatix::Letter letter{
      {fmt::format("`3From {}:", named(visit.me))}, visit.number, visit.me.alias};
  visit.screen.tell("Write up to {} lines to {}. An empty line ends the letter.", most_letter_lines,
                    named(reader.player));
  while (letter.lines.size() <= most_letter_lines) {
    const std::string typed = visit.screen.ask(">", letter_line_bytes * (most_letter_lines + 1));
    if (typed.empty()) break;
    std::string_view rest = typed;
    while (!rest.empty() && letter.lines.size() <= most_letter_lines)
      letter.lines.emplace_back(take_letter_line(rest));
    if (!rest.empty()) visit.screen.tell("The paper ran out after \"{}`7\"", letter.lines.back());
  }
  if (letter.lines.size() == 1) return visit.screen.tell("Least said, soonest filed.");

  visit.save_with([&](Records& records) {
    const std::optional<Player> still_here = records.player(reader.number);
    if (!still_here || still_here->alias != reader.player.alias)
      return visit.screen.tell("Too late: they have left. It can be done, then.");
    if (records.read(records.mailbox(reader.number)).size() >= most_mailbox_bytes)
      return visit.screen.tell("Their pigeonhole is full, so your letter has not been sent.");
    records.post(reader.number, letter);
    visit.screen.tell("Your letter is steamed open, enjoyed, and delivered.");
  });
}

/// The number in a marker may be nonsense, or its record may have gone to somebody else.
std::optional<Resident> sender_of(Visit& visit, const lunatix::Letter& letter) {
  const auto sender = Records(visit.home).player(letter.reply_to.value_or(0));
  if (!sender || !lunatix::read_alike(sender->alias, letter.sender)) return std::nullopt;
  return Resident{*letter.reply_to, *sender};
}

std::string mail_of(Visit& visit) {
  Records records(visit.home);
  return records.read(records.mailbox(visit.number));
}

/// More may have come while this much was being read.
void throw_away(Visit& visit, std::string_view read) {
  visit.save_with([&](Records& records) {
    const Path mailbox = records.mailbox(visit.number);
    const std::string now = records.read(mailbox);
    read = read.substr(0, read.find('\x1a'));
    if (!now.starts_with(read)) return;
    const std::string rest = now.substr(read.size());
    lunatix::read_mail(rest).empty() ? records.remove(mailbox) : records.replace(mailbox, rest);
  });
}

}  // namespace

void read_mail(Visit& visit) {
  const std::string mail = mail_of(visit);
  const std::vector<lunatix::Letter> letters = lunatix::read_mail(mail);
  if (letters.empty()) {
    visit.screen.tell("Your pigeonhole is empty. Even the pigeon has got out.");
  } else {
    visit.screen.heading("Your Pigeonhole");
  }
  for (const lunatix::Letter& letter : letters) {
    visit.screen.gap();
    visit.screen.page(letter.lines);
    const std::optional<Resident> sender = sender_of(visit, letter);
    if (sender && visit.screen.confirm(fmt::format("Reply to {}`3?", named(sender->player))))
      write_to(visit, *sender);
  }
  // A caller who is cut off before this finds the letters still there.
  if (!letters.empty()) visit.screen.pause();
  if (exists(Records(visit.home).mailbox(visit.number))) throw_away(visit, mail);
}

void write_mail(Visit& visit) {
  const std::vector<Resident> others = other_residents(visit);
  if (others.empty())
    return visit.screen.tell("You are the only resident. It has not shortened the waiting list.");
  if (const auto reader = pick_resident(visit, others, "Write to whom?")) write_to(visit, *reader);
}

}  // namespace mudlark::asylum
