#include "realm/features/boards.hpp"

#include "formats/settings/toml_table.hpp"
#include "realm/actions/composing.hpp"
#include "realm/features/behaviours/services.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

constexpr std::size_t longest_subject = 160;

struct Board : Behaviour {
  explicit Board(BehaviourParameters& parameters)
      : read_level(parameters.level("read_level").value_or(0)),
        write_level(parameters.level("write_level").value_or(0)),
        remove_level(parameters.level("remove_level")
                         .value_or(parameters.ruleset.levels.of(Rank::immortal))) {}

  int read_level;
  int write_level;
  int remove_level;  ///< To remove other people's posts.
};

std::optional<MessageList> open_board(const MessageStore& messages, const Character& actor,
                                      const Service<Board>& board, int min_level) {
  if (actor.player && actor.clearance() >= min_level) return messages.board(board.object->vnum());
  actor.tell("This board is not for you.");
  return std::nullopt;
}

const Message* post_numbered(const Character& actor, const MessageList& posts, int number) {
  if (number >= 1 && number <= std::ssize(posts.messages()))
    return &posts.messages()[static_cast<std::size_t>(number) - 1];
  actor.tell("There is no post with that number.");
  return nullptr;
}

void show_board(const MessageStore& messages, const Character& reader,
                const Service<Board>& board) {
  const auto posts = open_board(messages, reader, board, board.service->read_level);
  if (!posts) return;
  Table table{{{"No.", true}, {"Date"}, {"From"}, {"Subject"}}};
  for (const Message& post : posts->messages()) {
    table.rows.push_back({std::to_string(table.rows.size() + 1), date_of(post.sent),
                          post.author_name, post.subject});
  }
  Text text = table.rows.empty() ? Text().line("Nothing is pinned to the board.") : lay_out(table);
  reader.page(text.line("Use 'read NUMBER', 'write SUBJECT' or 'remove NUMBER'."));
}

void read_post(const MessageStore& messages, const Character& reader, const Service<Board>& board,
               int number) {
  const auto posts = open_board(messages, reader, board, board.service->read_level);
  const Message* post = posts ? post_numbered(reader, *posts, number) : nullptr;
  if (!post) return;
  reader.page(Text()
                  .line(style::heading, post->subject)
                  .line(fmt::format("From {}, {}", post->author_name, describe(post->sent)))
                  .line()
                  .line(post->body));
}

void write_post(const MessageStore& messages, const Character& author, const Service<Board>& board,
                std::string_view subject) {
  const auto posts = open_board(messages, author, board, board.service->write_level);
  if (!posts) return;
  if (posts->is_full()) return author.tell("The board is full.");
  if (subject.empty()) return author.tell("Give your post a subject: write SUBJECT");
  if (subject.size() > longest_subject) return author.tell("That is too long for a subject.");
  Act(author).only_if_seen().to_room("$n starts writing a notice.");
  compose(
      *author.world, author,
      {.kind = Draft::Kind::post, .object = board.object->vnum(), .subject = std::string(subject)});
}

void remove_post(const MessageStore& messages, const Character& actor, const Service<Board>& board,
                 int number) {
  auto posts = open_board(messages, actor, board, board.service->read_level);
  const Message* post = posts ? post_numbered(actor, *posts, number) : nullptr;
  if (!post) return;
  if (post->author != actor.player->number && actor.clearance() < board.service->remove_level) {
    actor.tell("That post is not yours to take down.");
    if (actor.standing().may(StaffPermission::mute))
      actor.tell("If it breaks the rules, use 'censor {} post WORDS'.", post->author_name);
    return;
  }
  posts->remove(static_cast<std::size_t>(number) - 1);
  Act(actor).to_actor("You take the post down.").to_room("$n takes down a post.");
}

void pin_post(const event::Writing& written, const World& world, const MessageStore& messages) {
  const auto& [author, post] = written;
  if (post.kind != Draft::Kind::post) return;
  // If it filled up meanwhile, one post too many is better than one lost.
  messages.board(post.object)
      .add({author.player->number, author.name(), world.now(), post.subject, post.text});
  author.tell("You pin up your post.");
}

Verdict look_at_board(const event::Handling& look, const Behaviours& behaviours,
                      const MessageStore& messages) {
  const auto* board =
      Behaviours::among<Board>(behaviours.of(BehaviourOwner::object, look.item.vnum()));
  if (board) show_board(messages, look.actor, {board, nullptr, &look.item});
  return veto_if(board != nullptr);
}

/// Takes over a command that is followed by a number, where there is a board.
template <auto Action>
bool with_post(Call& call, const Behaviours& behaviours, const MessageStore& messages) {
  const auto number = parse_int(call.rest());
  const auto board = number ? find_service<Board>(behaviours, call.actor) : Service<Board>();
  if (board) Action(messages, call.actor, board, *number);
  return static_cast<bool>(board);
}

bool write_on_board(Call& call, const Behaviours& behaviours, const MessageStore& messages) {
  const auto board = find_service<Board>(behaviours, call.actor);
  if (board) write_post(messages, call.actor, board, call.rest());
  return static_cast<bool>(board);
}

}  // namespace

BehaviourKind board_kind() {
  return {.name = "board", .owners = {BehaviourOwner::object}, .make = make_behaviour<Board>};
}

void add_boards(Interpreter& interpreter, const Behaviours& behaviours,
                const MessageStore& messages) {
  Events& events = interpreter.world.events;
  events.will_look_at.listen(with(look_at_board, behaviours, messages));
  events.did_write.listen(with(pin_post, interpreter.world, messages));
  interpreter.intercept("read", with(with_post<read_post>, behaviours, messages));
  interpreter.intercept("remove", with(with_post<remove_post>, behaviours, messages));
  interpreter.intercept("write", with(write_on_board, behaviours, messages));
}

}  // namespace mudlark::realm
