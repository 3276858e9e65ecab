#pragma once

#include "arena/model/bout.hpp"
#include "arena/model/places.hpp"
#include "session/game.hpp"
#include "session/session.hpp"

// A session at the arena: one of the crowd, until it has a character to play.
namespace mudlark::arena {

/// These are the original's, and the last is ours. Each command is open to some of them.
enum class Role : std::uint8_t { crowd, citizen, training, gladiator, challenger, fighting, noble };

/// What `edit` may change.
struct VisitorState {
  Id<const Character> character;
  Place place = Place::stands;
  Id<const Bout> watching;
  Instant last_typed;
};

struct Visitor : Undoable<VisitorState> {
  Visitor(UndoLog& undo, Session& its_session, Identity its_identity)
      : Undoable(undo), session(its_session), identity(std::move(its_identity)) {}

  Role role(bool classic) const;
  std::string name() const;
  /// The one that its character is in, if any.
  const Bout* bout() const;
  /// Null unless that bout has started.
  const Fighter* fighter() const;
  /// Who hears whom: those in a bout are in a pit of its own.
  bool is_with(const Visitor& other) const;

  Session& session;
  const Identity identity;
};

/// Shows a line to whoever is playing the character, if anyone is.
void tell(const Character& character, std::string_view line, Style style = style::plain);

}  // namespace mudlark::arena
