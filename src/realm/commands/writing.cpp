#include <algorithm>

#include "realm/actions/composing.hpp"
#include "realm/commands/call.hpp"
#include "realm/town/boards.hpp"
#include "realm/town/letters.hpp"
#include "realm/town/mail.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr int min_level_to_post = 2;

Character* postmaster(Call& call) {
  const auto post = find_service<PostOffice>(call.realm, call.actor);
  if (!post) call.reply("There is no post office here.");
  return post.mob;
}

void mail(Call& call) {
  const Character* clerk = postmaster(call);
  if (!clerk) return;
  const auto say = [&](std::string_view words) { confide(*clerk, call.actor, words); };
  if (call.rest().empty()) return call.usage();
  const auto addressee = call.realm.archive.summary(call.word());
  if (call.actor.level < min_level_to_post)
    return say(fmt::format("Come back when you have reached level {}.", min_level_to_post));
  if (!addressee) return say("I have nobody of that name in my book.");
  if (call.actor.gold < postage && !call.actor.is_staff())
    return say(fmt::format("A stamp is {} coins, which is more than you have.", postage));
  if (Pigeonhole::mailbox(call.realm.hub.ledger, addressee->number).is_full())
    return say("Their pigeonhole is full.");
  say(fmt::format("That will be {} coins, once you have written it.", postage));
  compose(call.realm, call.actor,
          {.kind = Draft::Kind::letter,
           .addressee = addressee->name,
           .addressee_number = addressee->number});
}

void check(Call& call) {
  const Character* clerk = postmaster(call);
  if (!clerk) return;
  const auto waiting =
      std::ssize(Pigeonhole::mailbox(call.realm.hub.ledger, call.player().number).letters());
  confide(*clerk, call.actor,
          waiting == 0 ? "Nothing for you today."
                       : fmt::format("I have {} for you to receive.", counted(waiting, "letter")));
}

void receive(Call& call) {
  const Character* clerk = postmaster(call);
  if (!clerk) return;
  Pigeonhole mailbox = Pigeonhole::mailbox(call.realm.hub.ledger, call.player().number);
  if (mailbox.letters().empty()) return confide(*clerk, call.actor, "Nothing for you today.");
  for (const Letter& letter : mailbox.letters()) {
    Object& paper = call.world.create_one_off({.keywords = "letter mail paper",
                                               .name = "a letter from " + letter.author_name,
                                               .room_line = "A letter lies here.",
                                               .type = ItemType::note,
                                               .wear = {WearFlag::take, WearFlag::hold}});
    paper.writing = fmt::format("To {}, from {}, {}\n\n{}", call.actor.name(), letter.author_name,
                                describe(letter.sent), letter.body);
    call.world.move(paper, call.actor);
    Scene(*clerk)
        .at(call.actor)
        .with(paper)
        .to_target("$n hands you $p.")
        .to_room("$n hands $N a letter.");
  }
  mailbox.clear();
}

void write(Call& call) {
  if (const auto board = find_service<Board>(call.realm, call.actor))
    return write_post(call.realm, call.actor, board, call.rest());
  Object* paper = call.thing({Reach::carried, Reach::worn});
  if (!paper) return;
  if (!paper->is(ItemType::note)) return call.reply("You cannot write on {}.", paper->name());
  if (!paper->writing.empty() || !paper->record->action.empty())
    return call.reply("{} has been written on already.", paper->name());
  const auto belongings = call.actor.belongings();
  if (std::ranges::none_of(belongings, [](const Object* item) { return item->is(ItemType::pen); }))
    return call.reply("You have nothing to write with.");
  Scene(call.actor).only_if_seen().to_room("$n starts writing a note.");
  compose(call.realm, call.actor, {.kind = Draft::Kind::note, .object = paper->vnum()});
}

void file_report(Call& call) {
  if (call.rest().empty()) return call.usage();
  Pigeonhole reports = Pigeonhole::reports(call.realm.hub.ledger, call.verb());
  if (reports.is_full())
    return call.reply("The staff have more of those than they can read. Please tell one of them.");
  reports.add({call.player().number, call.actor.name(), call.realm.now(),
               std::to_string(call.room().vnum()), std::string(call.rest())});
  call.realm.notify_staff(
      level::immortal, fmt::format("{} from {}: {}", call.verb(), call.actor.name(), call.rest()));
  call.reply("Thank you. The staff will see it.");
}

void reports(Call& call) {
  constexpr Names<3> kinds{"bug", "typo", "idea"};
  const auto kind = find_abbreviation(call.word(), kinds);
  if (!kind) return call.usage();
  Pigeonhole filed = Pigeonhole::reports(call.realm.hub.ledger, kinds.at(*kind));
  if (iequals(call.word(), "done")) {
    const int number = parse_int(call.word()).value_or(0);
    if (number < 1 || number > std::ssize(filed.letters()))
      return call.reply("There is no report with that number.");
    filed.remove(static_cast<std::size_t>(number) - 1);
  }
  if (filed.letters().empty()) return call.reply("There are none.");
  Text text;
  int number = 0;
  for (const Letter& report : filed.letters()) {
    text.line(style::heading, fmt::format("{}. {} in room {}, {}", ++number, report.author_name,
                                          report.subject, describe(report.sent)))
        .line(report.body);
  }
  call.actor.page(text);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"mail", Who::players, standing, mail, "PLAYER",
   "At a post office, writes to a player, whether or not they are playing. It costs 150 coins."},
  {"check", Who::players, standing, check, "", "At a post office, asks whether you have mail."},
  {"receive", Who::players, standing, receive, "", "At a post office, collects your mail."},
  {"write", Who::players, standing, write, "SUBJECT | on PAPER",
   "Posts to a board, if there is one here. Otherwise writes on paper, if you have a pen."},
  {"bug typo idea", Who::players, dead, file_report, "WORDS",
   "Sends the staff a report, with the room that you are in."},
  {"reports", Who::immortals, dead, reports, "bug | typo | idea | bug done NUMBER",
   "Lists what players have reported, or crosses one off."},
});
// clang-format on

}  // namespace

std::span<const Verb> writing_verbs() { return verbs; }

}  // namespace mudlark::realm
