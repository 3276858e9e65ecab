#include "realm/actions/composing.hpp"

#include "base/strings.hpp"
#include "realm/life/departure.hpp"
#include "realm/town/boards.hpp"
#include "realm/town/mail.hpp"
#include "session/editor.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

void describe_self(Character& author, const Draft& draft) {
  author.player->description = draft.text;
  author.tell("That is how others will see you.");
}

void write_note(World& world, Character& author, const Draft& draft) {
  for (Object* paper : author.belongings()) {
    if (paper->vnum() != draft.object || !paper->is(ItemType::note) || !paper->writing.empty())
      continue;
    paper->writing = draft.text;
    world.changed(*paper);
    return author.tell("You finish the note.");
  }
  author.tell("You no longer have the paper. You had written:\n{}", draft.text);
}

void finish(Realm& realm, Character& author, const Draft& draft) {
  if (trim(draft.text).empty()) return author.tell("You wrote nothing, so nothing has changed.");
  switch (draft.kind) {
    case Draft::Kind::description:
      return describe_self(author, draft);
    case Draft::Kind::note:
      return write_note(realm.world, author, draft);
    case Draft::Kind::letter:
      return send_letter(realm, author, draft);
    case Draft::Kind::post:
      return pin_post(realm, author, draft);
  }
}

std::string name_of(const Draft& draft) {
  if (draft.kind == Draft::Kind::letter) return "letter to " + draft.addressee;
  if (draft.kind == Draft::Kind::post) return fmt::format("post, '{}'", draft.subject);
  return std::string(Draft::kind_names.at(ordinal(draft.kind)));
}

/// The editor goes when its author does, so it may refer to them.
void open_editor(Realm& realm, Character& author) {
  const auto keep = [&realm, &author](const std::string& text) {
    bring_back(realm, author);  // Someone who is writing is not idle.
    author.player->draft->text = text;
    author.changed();
  };
  const auto close = [&realm, &author] {
    bring_back(realm, author);
    author.changed();
    return *std::exchange(author.player->draft, std::nullopt);
  };
  const auto save = [&realm, &author, close](const std::string& text) {
    Draft draft = close();
    draft.text = text;
    finish(realm, author, draft);
  };
  Session& session = *author.session();
  session.push<Editor>(session, author.player->draft->text,
                       Editor::Callbacks{.typed = keep, .saved = save, .abandoned = close});
}

}  // namespace

void compose(Realm& realm, Character& author, Draft draft) {
  if (!author.session()) return;
  if (author.is_marked(Mark::muted)) return author.tell("The staff have muted you.");
  if (const auto& unfinished = author.player->draft)
    return author.tell("Finish your {} first.", name_of(*unfinished));
  author.player->draft = std::move(draft);
  author.changed();
  open_editor(realm, author);
}

void resume_draft(Realm& realm, Character& author) {
  if (!author.id || !author.session() || !author.player->draft) return;
  author.tell(style::notice, "\nYou had not finished your {}. Here it is, as you left it.",
              name_of(*author.player->draft));
  open_editor(realm, author);
}

}  // namespace mudlark::realm
