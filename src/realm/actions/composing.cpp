#include "realm/actions/composing.hpp"

#include "base/strings.hpp"
#include "realm/actions/idling.hpp"
#include "session/editor.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

void set_description(const Character& author, const Draft& draft) {
  edit_player(author)->description = draft.text;
  author.tell("That is how others will see you.");
}

void write_note(const Character& author, const Draft& draft) {
  for (const Object* paper : author.belongings()) {
    if (paper->vnum() != draft.object || !paper->is(ItemType::note) || !paper->writing.empty())
      continue;
    edit(*paper)->writing = draft.text;
    return author.tell("You finish the note.");
  }
  author.tell("You no longer have the paper. You had written:\n{}", draft.text);
}

void finish_draft(World& world, const Character& author, const Draft& draft) {
  if (trim(draft.text).empty()) return author.tell("You wrote nothing, so nothing has changed.");
  if (draft.kind == Draft::Kind::description) return set_description(author, draft);
  if (draft.kind == Draft::Kind::note) return write_note(author, draft);
  world.events.did_write.announce({author, draft});
}

std::string draft_name(const Draft& draft) {
  if (draft.kind == Draft::Kind::letter) return "letter to " + draft.addressee;
  if (draft.kind == Draft::Kind::post) return fmt::format("post, '{}'", draft.subject);
  return std::string(Draft::kind_names.at(ordinal(draft.kind)));
}

/// The editor goes when its author does, so it may refer to them.
void open_editor(World& world, const Character& author) {
  const auto keep = [&world, &author](const std::string& text) {
    return_from_void(world, author);  // Someone who is writing is not idle.
    edit_player(author)->draft->text = text;
  };
  const auto close = [&world, &author] {
    return_from_void(world, author);
    return *std::exchange(edit_player(author)->draft, std::nullopt);
  };
  const auto save = [&world, &author, close](const std::string& text) {
    if (!author.standing().may_speak()) {
      edit_player(author)->draft->text = text;
      return author.tell(
          "The staff have silenced you, so it is kept until you log in after that ends.");
    }
    Draft draft = close();
    draft.text = text;
    finish_draft(world, author, draft);
  };
  Session& session = *author.session();
  session.push<Editor>(session, author.player->draft->text,
                       Editor::Callbacks{.typed = keep, .saved = save, .abandoned = close},
                       Editor::Options());
}

}  // namespace

void compose(World& world, const Character& author, Draft draft) {
  if (!author.session()) return;
  if (author.standing().is_muted) return author.tell("{}", muted_refusal);
  if (const auto& unfinished = author.player->draft)
    return author.tell("Finish your {} first.", draft_name(*unfinished));
  edit_player(author)->draft = std::move(draft);
  open_editor(world, author);
}

void resume_draft(World& world, const Character& author) {
  if (!author.id || !author.session() || !author.player->draft || !author.standing().may_speak())
    return;
  author.tell(style::notice, "\nYou had not finished your {}. Here it is, as you left it.",
              draft_name(*author.player->draft));
  open_editor(world, author);
}

}  // namespace mudlark::realm
