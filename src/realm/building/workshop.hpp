#pragma once

#include "realm/building/editing_service.hpp"
#include "realm/interpreter/call.hpp"
#include "session/stored_map.hpp"

// What builders' commands share: the editing service, and the edits that are under way.
namespace mudlark::realm::building {

/// An edit that is open in a menu. It is stored line by line, so that it outlasts a dropped link.
struct OpenEdit {
  struct Typing {
    std::string list;
    std::size_t index = 0;
    std::string field;
    std::string text;
  };

  std::string builder;
  RecordType type = RecordType::room;
  std::string key;
  int variant = 0;
  Vnum room = no_vnum;                  ///< Whose resets a zone's menu shows.
  std::optional<std::string> original;  ///< Packed.
  std::string text;
  bool is_changed = false;
  std::optional<Typing> typing;

  RecordId id() const { return {type, key, variant}; }
};

struct OpenEditForm {
  static constexpr bool leaves_out_empty = true;

  static void fields(document::Is<OpenEdit::Typing> auto& typing, auto&& field) {
    field("list", typing.list);
    field("index", typing.index);
    field("field", typing.field);
    field("text", typing.text);
  }

  static void fields(document::Is<OpenEdit> auto& edit, auto&& field) {
    field("builder", edit.builder);
    field("type", document::Named(edit.type, record_type_names));
    field("key", edit.key);
    field("variant", edit.variant);
    field("room", edit.room);
    field("original", edit.original);
    field("text", edit.text);
    field("changed", edit.is_changed);
    field("typing", edit.typing);
  }
};

class Workshop {
 public:
  Workshop(World& its_world, Hub& hub, EditingService& its_service)
      : world(its_world),
        service(its_service),
        open_edits({"realm.open_edit", 1}, hub.ledger, hub.undo) {}

  // The session waits, and is told of any refusal. `then` is a turn of it, if it is still there.

  void read(Session& session, FileWork work, std::function<void(bool is_done)> then);
  /// It is told what came of the edit, too.
  void submit(Session& session, EditRequest request, std::function<void(bool is_done)> then = {});
  /// The same, for another way of making one.
  static std::function<void(const EditResult&)> report_to(
      Session& session, std::function<void(bool is_done)> then = {});
  /// For a command that is one edit.
  void submit(const Call& call, FileWork work);

  World& world;
  EditingService& service;
  StoredMap<std::int64_t, OpenEdit, OpenEditForm> open_edits;  ///< By players' numbers.
  std::map<std::int64_t, std::string> buildwalkers;            ///< With the sector that each lays.
};

/// Null unless the builder typed the command themselves, so that an edit's author is never in
/// doubt.
Session* builders_session(const Call& call);
/// A Failure's clause, as a sentence.
std::string as_sentence(std::string_view clause);

}  // namespace mudlark::realm::building
