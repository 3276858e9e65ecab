#include "base/unicode.hpp"
#include "realm/persistence/message_store.hpp"
#include "realm/staff/any_player.hpp"
#include "realm/staff/staff.hpp"

// Takes down what a player has written for all to see, from anywhere, and logs what it said.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_quoted_bytes = 300;

/// `what` is its kind: "title".
void record_censoring(const Call& call, Host& host, const Character& player, std::string_view what,
                      std::string words) {
  std::ranges::replace(words, '\n', ' ');
  const std::string quoted = printable(trim(cut_to(words, max_quoted_bytes)));
  host.log_staff_action(call.actor.standing().account,
                        fmt::format("censored {}'s {}: {}", player.name(), what, quoted));
  host.notify(player.player->account,
              fmt::format("The staff have removed your {}: {}", what, quoted));
  call.reply("You remove {}'s {}: {}", player.name(), what, quoted);
}

void clear_text(const Call& call, Host& host, const Character& player, std::string_view what,
                std::string Player::* text) {
  const std::string words = *player.player.*text;
  if (words.empty()) return call.reply("{} has written no {}.", player.name(), what);
  (*edit_player(player)).*text = "";
  record_censoring(call, host, player, what, words);
}

/// The player's newest, on any board, that has `words` in its subject or its body.
void remove_newest_post(const Call& call, Host& host, const MessageStore& messages,
                        const Character& player, const std::string& words) {
  struct Place {
    Vnum board;
    std::size_t position;
    Instant sent;
    std::string text;
  };
  std::optional<Place> newest;
  for (const ObjectRecord& object : call.world.lib().objects) {
    const MessageList board = messages.board(object.vnum);
    for (std::size_t position = 0; const Message& post : board.messages()) {
      const Place place{object.vnum, position++, post.sent, post.subject + ": " + post.body};
      if (post.author == player.player->number && (!newest || post.sent >= newest->sent) &&
          icontains(place.text, words))
        newest = place;
    }
  }
  if (!newest) return call.reply("{} has no such post.", player.name());
  messages.board(newest->board).remove(newest->position);
  record_censoring(call, host, player, "post", newest->text);
}

void do_censor(Call& call, Host& host, AnyPlayer& players, const MessageStore& messages) {
  const std::string name(call.raw_word());
  const std::string what = lowered(call.raw_word());
  const std::string words = lowered(call.rest());
  if (what != "title" && what != "description" && what != "post") return call.usage();
  players.with(call, name, AnyPlayer::Purpose::change,
               [&host, &messages, what, words](Call& now, const Character& player) {
                 if (what == "post") return remove_newest_post(now, host, messages, player, words);
                 clear_text(now, host, player, what,
                            what == "title" ? &Player::title : &Player::description);
               });
}

}  // namespace

void add_censor_command(Commands& commands, Host& host, AnyPlayer& players,
                        const MessageStore& messages) {
  commands.add({.names = "censor!",
                .who = Who::gods,
                .run = with(do_censor, host, players, messages),
                .usage = "PLAYER title | PLAYER description | PLAYER post [WORDS]",
                .help = "Removes a player's title or description; or their newest post on any "
                        "board, or the newest that has those words. They are told, and the staff "
                        "log keeps what it said.",
                .needs = StaffPermission::mute});
}

}  // namespace mudlark::realm
