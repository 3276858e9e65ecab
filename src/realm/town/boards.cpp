#include "realm/town/boards.hpp"

#include "realm/actions/composing.hpp"
#include "realm/town/letters.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

constexpr std::size_t longest_subject = 160;

std::optional<Pigeonhole> open_board(Realm& realm, const Character& actor,
                                     const Offered<Board>& board, int min_level) {
  if (actor.player && actor.level >= min_level)
    return Pigeonhole::board(realm.hub.ledger, board.object->vnum());
  actor.tell("This board is not for you.");
  return std::nullopt;
}

const Letter* post_numbered(const Character& actor, const Pigeonhole& posts, int number) {
  if (number >= 1 && number <= std::ssize(posts.letters()))
    return &posts.letters()[static_cast<std::size_t>(number) - 1];
  actor.tell("There is no post with that number.");
  return nullptr;
}

}  // namespace

void show_board(Realm& realm, const Character& reader, const Offered<Board>& board) {
  const auto posts = open_board(realm, reader, board, board.service->read_level);
  if (!posts) return;
  Table table{{{"No.", true}, {"Date"}, {"From"}, {"Subject"}}};
  for (const Letter& post : posts->letters()) {
    table.rows.push_back({std::to_string(table.rows.size() + 1), describe(post.sent).substr(0, 10),
                          post.author_name, post.subject});
  }
  Text text = table.rows.empty() ? Text().line("Nothing is pinned to the board.") : lay_out(table);
  reader.page(text.line("Use 'read NUMBER', 'write SUBJECT' or 'remove NUMBER'."));
}

void read_post(Realm& realm, const Character& reader, const Offered<Board>& board, int number) {
  const auto posts = open_board(realm, reader, board, board.service->read_level);
  const Letter* post = posts ? post_numbered(reader, *posts, number) : nullptr;
  if (!post) return;
  reader.page(Text()
                  .line(style::heading, post->subject)
                  .line(fmt::format("From {}, {}", post->author_name, describe(post->sent)))
                  .line()
                  .line(post->body));
}

void write_post(Realm& realm, Character& author, const Offered<Board>& board,
                std::string_view subject) {
  const auto posts = open_board(realm, author, board, board.service->write_level);
  if (!posts) return;
  if (posts->is_full()) return author.tell("The board is full.");
  if (subject.empty()) return author.tell("Give your post a subject: write SUBJECT");
  if (subject.size() > longest_subject) return author.tell("That is too long for a subject.");
  Scene(author).only_if_seen().to_room("$n starts writing a notice.");
  compose(
      realm, author,
      {.kind = Draft::Kind::post, .object = board.object->vnum(), .subject = std::string(subject)});
}

void pin_post(Realm& realm, const Character& author, const Draft& post) {
  // If it filled up meanwhile, one post too many is better than one lost.
  Pigeonhole::board(realm.hub.ledger, post.object)
      .add({author.player->number, author.name(), realm.now(), post.subject, post.text});
  author.tell("You pin up your post.");
}

void remove_post(Realm& realm, const Character& actor, const Offered<Board>& board, int number) {
  auto posts = open_board(realm, actor, board, board.service->read_level);
  const Letter* post = posts ? post_numbered(actor, *posts, number) : nullptr;
  if (!post) return;
  if (post->author != actor.player->number && actor.level < board.service->remove_level) {
    return actor.tell("That post is not yours to take down.");
  }
  posts->remove(static_cast<std::size_t>(number) - 1);
  Scene(actor).to_actor("You take the post down.").to_room("$n takes down a post.");
}

}  // namespace mudlark::realm
