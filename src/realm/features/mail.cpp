#include "realm/features/mail.hpp"

#include <algorithm>

#include "realm/actions/composing.hpp"
#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"

namespace mudlark::realm {
namespace {

constexpr Coins postage = 150;
constexpr int min_level_to_post = 2;

struct PostOffice : Behaviour {};

void tell_of_mail(const Character& reader) {
  reader.tell(style::notice, "There is mail for you at the post office. Type 'receive' there.");
}

/// Takes the postage, and puts a finished letter in its addressee's mailbox.
void send_letter(const event::Writing& written, World& world, const MessageStore& messages,
                 const PlayerStore& players) {
  const auto& [author, letter] = written;
  if (letter.kind != Draft::Kind::letter) return;
  const auto addressee = players.summary(letter.addressee);
  if (!addressee || addressee->number != letter.addressee_number) {
    return author.tell("{} is no more, so the letter was not sent. You had written:\n{}",
                       letter.addressee, letter.text);
  }
  if (!author.is_staff()) edit(author)->gold -= std::min(postage, author.gold);
  messages.mailbox(addressee->number)
      .add({author.player->number, author.name(), world.now(), "", letter.text});
  author.tell("Your letter is on its way.");
  if (const Character* reader = world.player_named(addressee->name)) tell_of_mail(*reader);
}

const Character* postmaster(Call& call, const Behaviours& behaviours) {
  const auto post = find_service<PostOffice>(behaviours, call.actor);
  if (!post) call.reply("There is no post office here.");
  return post.mob;
}

void do_mail(Call& call, const Behaviours& behaviours, const MessageStore& messages,
             const PlayerStore& players) {
  const Character* clerk = postmaster(call, behaviours);
  if (!clerk) return;
  const auto say = [&](std::string_view words) { tell_privately(*clerk, call.actor, words); };
  if (call.rest().empty()) return call.usage();
  const auto addressee = players.summary(call.word());
  if (call.actor.level < min_level_to_post)
    return say(fmt::format("Come back when you have reached level {}.", min_level_to_post));
  if (!addressee) return say("I have nobody of that name in my book.");
  if (call.actor.gold < postage && !call.actor.is_staff())
    return say(fmt::format("A stamp is {} coins, which is more than you have.", postage));
  if (messages.mailbox(addressee->number).is_full()) return say("Their pigeonhole is full.");
  say(fmt::format("That will be {} coins, once you have written it.", postage));
  compose(call.world, call.actor,
          {.kind = Draft::Kind::letter,
           .addressee = addressee->name,
           .addressee_number = addressee->number});
}

void do_check(Call& call, const Behaviours& behaviours, const MessageStore& messages) {
  const Character* clerk = postmaster(call, behaviours);
  if (!clerk) return;
  const auto waiting = std::ssize(messages.mailbox(call.player().number).messages());
  tell_privately(*clerk, call.actor,
                 waiting == 0
                     ? "Nothing for you today."
                     : fmt::format("I have {} for you to receive.", counted(waiting, "letter")));
}

void do_receive(Call& call, const Behaviours& behaviours, const MessageStore& messages) {
  const Character* clerk = postmaster(call, behaviours);
  if (!clerk) return;
  MessageList mailbox = messages.mailbox(call.player().number);
  if (mailbox.messages().empty())
    return tell_privately(*clerk, call.actor, "Nothing for you today.");
  for (const Message& letter : mailbox.messages()) {
    const Object& paper = call.world.create_one_off({.keywords = "letter mail paper",
                                                     .name = "a letter from " + letter.author_name,
                                                     .room_line = "A letter lies here.",
                                                     .type = ItemType::note,
                                                     .wear = {WearFlag::take, WearFlag::hold}});
    edit(paper)->writing = fmt::format("To {}, from {}, {}\n\n{}", call.actor.name(),
                                       letter.author_name, describe(letter.sent), letter.body);
    call.world.move(paper, call.actor);
    Act(*clerk)
        .at(call.actor)
        .with(paper)
        .to_target("$n hands you $p.")
        .to_room("$n hands $N a letter.");
  }
  mailbox.clear();
}

}  // namespace

BehaviourKind post_office_kind() {
  return {.name = "post", .owners = {BehaviourOwner::mob}, .make = make_service<PostOffice>};
}

void add_mail(Interpreter& interpreter, const Behaviours& behaviours, const MessageStore& messages,
              const PlayerStore& players) {
  Events& events = interpreter.world.events;
  list_as_amenity<PostOffice>(events, behaviours, "post");
  events.did_write.listen(with(send_letter, interpreter.world, messages, players));
  events.did_log_in.listen([&messages](const event::Someone& login) {
    if (!messages.mailbox(login.actor.player->number).messages().empty()) tell_of_mail(login.actor);
  });
  events.did_delete_player.listen(
      [&messages](const event::Deletion& deleted) { messages.mailbox(deleted.player).clear(); });
  interpreter.commands.add({
      {.names = "mail",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_mail, behaviours, messages, players),
       .usage = "PLAYER",
       .help = "At a post office, writes to a player, whether or not they are playing. It costs "
               "150 coins."},
      {.names = "check",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_check, behaviours, messages),
       .help = "At a post office, asks whether you have mail."},
      {.names = "receive",
       .who = Who::players,
       .position = Position::standing,
       .run = with(do_receive, behaviours, messages),
       .help = "At a post office, collects your mail."},
  });
}

}  // namespace mudlark::realm
