#pragma once

#include "formats/editing/fields.hpp"
#include "realm/building/workshop.hpp"
#include "session/mode.hpp"

// The mode of a builder who has a record open. It knows how menus and questions work, and the
// pages know what is on them.
namespace mudlark::realm::building {

/// Opens a record in its menus, or tells the builder why not. `choose` runs on the worker.
void open_editor(Workshop& workshop, Session& session, const Character& builder,
                 std::function<RecordId(const Lib&)> choose, Vnum room = no_vnum);
/// Puts a builder who has come back in the menus, if they were there when they went.
void resume_editor(Workshop& workshop, const Character& builder);

class MenuEditor : public Mode {
 public:
  using Action = std::function<void()>;
  struct Item {
    std::string key;
    std::string label;
    std::string value;
    Action choose;
    std::string name;  ///< A word that will do for the key.
  };
  struct Menu {
    std::string title;
    std::vector<std::string> lines;  ///< Before the items.
    std::vector<Item> items;
    Action leave;  ///< What leaving it does first, if anything.
  };
  using Page = std::function<Menu(MenuEditor&)>;
  /// It may throw Failure, and the question is then asked again.
  using Answer = std::function<void(std::string_view)>;

  MenuEditor(Workshop& workshop, Session& session, const Character& builder, WorkingCopy copy,
             Vnum room);
  /// Once it is on the stack. With `earlier`, it goes on from there.
  void begin(const OpenEdit* earlier);

  void on_line(std::string_view line) override;
  Prompt prompt() const override;

  // For the pages.

  RecordText& record() { return state_.copy.record; }
  const RecordId& id() const { return state_.copy.id; }
  const Lib& lib() const { return workshop_.world.lib(); }
  Vnum room() const { return room_; }
  bool is_new() const { return !state_.copy.original; }
  bool is_changed() const { return state_.copy.record.text() != state_.unchanged_text; }

  void say(std::string_view line);
  /// For what the menu shows anyway, unless it is being read aloud.
  void confirm(std::string_view line);
  void list(const std::vector<std::string>& entries);
  bool has_answer_ready() const { return !typed_ahead_.empty(); }
  void open_page(Page page);
  void close_page();
  /// What was typed after a menu's key is the answer, if anything was.
  void ask(std::string question, Answer then);
  /// Opens the text editor on a field.
  void write(const Field& field, const Action& then);
  /// Keeps the record as it is now. It is put back unless `keep` is called before the questions
  /// end.
  void try_out() { state_.fallback = record(); }
  void keep() { state_.fallback.reset(); }

  /// Asks whether to save, if there is anything to.
  void quit();
  /// With `next`, that record is opened afterwards.
  void save(std::optional<RecordId> next = {});
  void switch_to(const RecordId& next);
  void copy_from(Vnum vnum);
  /// Lists what refers to the record, and asks.
  void erase();

 private:
  struct Question {
    std::string words;
    Answer answer;
  };
  struct State {
    WorkingCopy copy;
    std::string unchanged_text;
    std::vector<Page> pages;
    std::optional<Question> question;
    std::optional<RecordText> fallback;
    std::optional<OpenEdit::Typing> typing;
    bool is_open = true;
    bool is_waiting = false;  ///< For the worker.
  };

  /// Runs a step of the builder's, and then stores the work and shows where they are.
  void step(const Action& action);
  /// For a step in a later turn, which is skipped if the editor has gone.
  std::function<void(bool)> later(std::function<void(bool)> rest);
  void answer(std::string_view line);
  void choose(std::string_view line);
  void write(const Field& field, const std::string& text, const Action& then);
  /// `theirs` is the record's bytes, as someone else has left them.
  void offer_to_replace(const std::string& theirs, const std::optional<RecordId>& next);
  void show();
  void store();
  void close();
  EditRequest request(FileWork work) const;

  Workshop& workshop_;
  Session& session_;
  Id<const Character> builder_;
  std::int64_t player_number_;
  Vnum room_;
  State state_;
  std::string typed_ahead_;
  std::size_t depth_shown_ = 0;
  std::shared_ptr<bool> is_alive_ = std::make_shared<bool>(true);
};

}  // namespace mudlark::realm::building
