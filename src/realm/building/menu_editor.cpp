#include "realm/building/menu_editor.hpp"

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/values.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/idling.hpp"
#include "realm/building/deleting.hpp"
#include "realm/building/lookup.hpp"
#include "realm/building/pages.hpp"
#include "realm/building/script_format.hpp"
#include "realm/model/colour.hpp"
#include "session/editor.hpp"
#include "session/menu.hpp"

namespace mudlark::realm::building {
namespace {

void add_item(Text& text, const MenuEditor::Item& item) {
  text.add(style::thing, fmt::format("{:>2})", item.key)).add(' ' + item.label);
  if (item.value.find('\n') == std::string::npos) {
    if (!item.value.empty()) text.add(": ").add(style::person, printable(item.value));
    text.line();
    return;
  }
  constexpr int max_lines = 12;
  text.line(":");
  std::string_view rest = item.value;
  for (int shown = 0; !rest.empty() && shown < max_lines; ++shown)
    text.add(style::person, printable(take_line(rest))).add("\n");
  if (!rest.empty())
    text.line(fmt::format("    (and {})", counted(std::ranges::count(rest, '\n'), "more line")));
}

/// Whoever else has the record open, and is still connected. Two may work on one zone's rooms.
const OpenEdit* rival_edit(const Workshop& workshop, const Character& builder, const RecordId& id,
                           Vnum room) {
  for (const auto& [number, edit] : workshop.open_edits.all()) {
    const Character* other = workshop.world.player_named(edit.builder);
    if (other && other != &builder && other->link && edit.id() == id && edit.room == room)
      return &edit;
  }
  return nullptr;
}

void open_with(Workshop& workshop, Session& session, const Character& builder,
               std::function<RecordId(const Lib&)> choose, Vnum room,
               const std::optional<OpenEdit>& earlier) {
  const auto copy = std::make_shared<std::optional<WorkingCopy>>();
  const auto work = [copy, choose = std::move(choose), rights = Builder::of(builder)](
                        const Lib& lib, WorldFiles& files) {
    const RecordId id = choose(lib);
    require_right(lib, rights, id);
    *copy = files.open(address_of(lib, id));
  };
  workshop.read(
      session, work, [&workshop, &session, who = builder.id, copy, room, earlier](bool is_done) {
        if (!who || who.get()->session() != &session) return;
        if (!is_done) {
          if (earlier)
            session.send_line(
                fmt::format("Your unfinished edit of {} is kept until you open another.",
                            printable(earlier->id().str())));
          return;
        }
        if (const OpenEdit* rival =
                earlier ? nullptr : rival_edit(workshop, *who.get(), (*copy)->id, room))
          return session.send_line(
              printable(fmt::format("{} has {} open.", rival->builder, rival->id().str())));
        auto editor =
            std::make_unique<MenuEditor>(workshop, session, *who.get(), std::move(**copy), room);
        MenuEditor& opened = *editor;
        session.push(std::move(editor));
        opened.begin(earlier ? &*earlier : nullptr);
      });
}

}  // namespace

void open_editor(Workshop& workshop, Session& session, const Character& builder,
                 std::function<RecordId(const Lib&)> choose, Vnum room) {
  open_with(workshop, session, builder, std::move(choose), room, std::nullopt);
}

void resume_editor(Workshop& workshop, const Character& builder) {
  const OpenEdit* edit = workshop.open_edits.find(builder.player->number);
  if (!edit || !builder.session() || !builder.standing().may_speak() || builder.player->draft)
    return;
  if (!edit->is_changed && !edit->typing) return workshop.open_edits.erase(builder.player->number);
  open_with(
      workshop, *builder.session(), builder, [id = edit->id()](const Lib&) { return id; },
      edit->room, *edit);
}

MenuEditor::MenuEditor(Workshop& workshop, Session& session, const Character& builder,
                       WorkingCopy copy, Vnum room)
    : workshop_(workshop),
      session_(session),
      builder_(builder.id),
      player_number_(builder.player->number),
      room_(room),
      state_{.copy = std::move(copy), .pages = {first_page}} {
  state_.unchanged_text = record().text();
}

void MenuEditor::begin(const OpenEdit* earlier) {
  Act(*builder_.get()).only_if_seen().to_room("$n unrolls some plans.");
  step([&] {
    // A text has no menu.
    const auto after_writing = [this] {
      if (id().type == RecordType::text) is_changed() ? save() : close();
    };
    if (earlier) {
      session_.send_line(
          printable(fmt::format("You had not finished your edit of {}. Here it is, as you left it.",
                                id().str())),
          style::notice);
      record() = RecordText(id().type, record().form(), earlier->text);
      state_.copy.original =
          earlier->original ? std::optional(latin1_to_bytes(*earlier->original)) : std::nullopt;
    }
    if (earlier && earlier->typing) {
      const std::vector<Field> fields = all_fields_of(record());
      const auto field = std::ranges::find(
          fields, std::tuple(earlier->typing->list, earlier->typing->index, earlier->typing->field),
          [](const Field& one) {
            return std::tuple(std::string(one.part.list), one.part.index, one.name);
          });
      if (field != fields.end()) write(*field, earlier->typing->text, after_writing);
    } else if (id().type == RecordType::text) {
      write(field_called(record(), "text"), after_writing);
    }
  });
}

void MenuEditor::on_line(std::string_view line) {
  if (!builder_) return close();
  return_from_void(workshop_.world, *builder_.get());
  step([&] { state_.question ? answer(line) : choose(trim(line)); });
}

void MenuEditor::step(const Action& action) {
  session_.hub().undo.remember(state_);
  try {
    action();
  } catch (const Failure& failure) {
    say(as_sentence(failure.what()));
  }
  typed_ahead_.clear();
  if (!state_.is_open || state_.is_waiting || state_.question) return;
  if (state_.fallback && !state_.typing) record() = *std::exchange(state_.fallback, std::nullopt);
  store();
  if (!state_.typing) show();
}

std::function<void(bool)> MenuEditor::later(std::function<void(bool)> rest) {
  state_.is_waiting = true;
  return [this, is_alive = std::weak_ptr(is_alive_), rest = std::move(rest)](bool is_done) {
    if (is_alive.expired()) return;
    state_.is_waiting = false;
    step([&] { rest(is_done); });
  };
}

void MenuEditor::answer(std::string_view line) {
  const Question question = *std::exchange(state_.question, std::nullopt);
  try {
    question.answer(trim(line));
  } catch (const Failure& failure) {
    say(as_sentence(failure.what()) + " Try again, or leave it blank.");
    if (!state_.question) state_.question = question;
  }
  if (state_.question && !state_.fallback) store();
}

void MenuEditor::choose(std::string_view line) {
  const std::string_view word = take_word(line);
  if (word.empty() || word == "?") {
    depth_shown_ = 0;
    return;
  }
  typed_ahead_ = trim(line);
  const Menu menu = state_.pages.back()(*this);
  auto item =
      std::ranges::find_if(menu.items, [&](const Item& one) { return iequals(one.key, word); });
  if (item == menu.items.end() && word.size() > 1)
    item = std::ranges::find_if(menu.items,
                                [&](const Item& one) { return abbreviates(word, one.name); });
  if (item != menu.items.end()) return item->choose();
  if (!abbreviates(word, "quit") && word != "0")
    return say("That is not on the menu. Type a key or a field's name, or Q to leave.");
  state_.pages.size() > 1 ? close_page() : quit();
}

void MenuEditor::say(std::string_view line) { session_.send_line(printable(line)); }

void MenuEditor::confirm(std::string_view line) {
  if (session_.client().screen_reader()) say(line);
}

void MenuEditor::list(const std::vector<std::string>& entries) {
  if (session_.client().screen_reader()) return say(join(entries, ", "));
  session_.send(lay_out(std::vector<std::string_view>(entries.begin(), entries.end()),
                        text_width(session_.client())));
}

void MenuEditor::open_page(Page page) { state_.pages.push_back(std::move(page)); }

void MenuEditor::close_page() {
  if (const Action leave = state_.pages.back()(*this).leave) leave();
  state_.pages.pop_back();
  depth_shown_ = 0;
}

void MenuEditor::ask(std::string question, Answer then) {
  state_.question = {std::move(question), std::move(then)};
  if (!typed_ahead_.empty()) answer(std::exchange(typed_ahead_, {}));
}

void MenuEditor::write(const Field& field, const Action& then) {
  // What stands in a new record is there to be replaced.
  const std::string text = value_of(record(), field);
  write(field, text == field.usual ? "" : text, then);
}

void MenuEditor::write(const Field& field, const std::string& text, const Action& then) {
  state_.typing = {std::string(field.part.list), field.part.index, field.name, text};
  const auto typed = [this](const std::string& so_far) {
    if (builder_) return_from_void(workshop_.world, *builder_.get());
    session_.hub().undo.remember(state_.typing);
    state_.typing->text = so_far;
    store();
  };
  const auto finish = [this, field, then](const std::optional<std::string>& saved) {
    step([&] {
      state_.typing.reset();
      try {
        // The editor ends every line, which is no change of the builder's.
        const std::string old = value_of(record(), field);
        const bool is_same = saved == old + '\n' || (saved && saved->empty() && old == field.usual);
        if (saved && !is_same) set_value(record(), field, *saved);
      } catch (const Failure& failure) {
        say(as_sentence(failure.what()));
        return write(field, *saved, then);
      }
      if (then) then();
    });
  };
  Editor::Options options{.max_bytes = static_cast<std::size_t>(field.max)};
  options.preview = [codes = lib().colour_codes()](std::string_view line) {
    return apply_colour(Text(style::plain, with_colour_markup(line, codes)));
  };
  if (field.type == FieldType::script) {
    options.format = [this](std::string_view script) {
      for (const std::string& problem : script_problems(script)) say(problem);
      return indented_script(script);
    };
  }
  session_.push<Editor>(session_, text,
                        Editor::Callbacks{typed, finish, [finish] { finish(std::nullopt); }},
                        std::move(options));
}

void MenuEditor::show() {
  // A screen reader would read the whole menu again after each change.
  const bool was_shown = std::exchange(depth_shown_, state_.pages.size()) == state_.pages.size();
  if (was_shown && session_.client().screen_reader()) return;
  const Menu menu = state_.pages.back()(*this);
  Text text;
  text.line().line(style::heading, printable(menu.title));
  for (const std::string& line : menu.lines) text.line(printable(line));
  for (const Item& item : menu.items) add_item(text, item);
  add_item(text, {.key = "Q", .label = state_.pages.size() > 1 ? "Back" : "Quit"});
  session_.send(text);
}

Prompt MenuEditor::prompt() const {
  return {{style::notice, state_.question ? state_.question->words + ' ' : "Choice: "}};
}

void MenuEditor::store() {
  if (!builder_) return;
  const WorkingCopy& copy = state_.copy;
  workshop_.open_edits.put(
      player_number_,
      {builder_.get()->name(), copy.id.type, copy.id.key, copy.id.variant, room_,
       copy.original ? std::optional(bytes_as_latin1(*copy.original)) : std::nullopt,
       copy.record.text(), is_changed(), state_.typing});
}

void MenuEditor::close() {
  state_.is_open = false;
  workshop_.open_edits.erase(player_number_);
  session_.pop();
  if (builder_) Act(*builder_.get()).only_if_seen().to_room("$n rolls up $s plans.");
}

void MenuEditor::quit() {
  if (!is_changed() && !(is_new() && has_vnum(id().type))) {
    say("Nothing was changed.");
    return close();
  }
  ask("Save your changes? (y/n, or a to go back)", [this](std::string_view line) {
    if (abbreviates(line, "yes")) return save();
    if (abbreviates(line, "no")) {
      say("Discarded.");
      return close();
    }
    if (!line.empty() && !abbreviates(line, "abort")) throw Failure("answer y, n or a");
  });
}

EditRequest MenuEditor::request(FileWork work) const {
  if (!builder_.get()->standing().may_speak())
    throw Failure("the staff have silenced you, so it cannot be saved now");
  // The link may drop while it is being saved.
  return {.author = Builder::of(*builder_.get()),
          .make = std::move(work),
          .on_saved = [&edits = workshop_.open_edits, number = player_number_] {
            edits.erase(number);
          }};
}

void MenuEditor::save(std::optional<RecordId> next) {
  const auto theirs = std::make_shared<std::optional<std::string>>();
  EditRequest saving = request([copy = state_.copy, theirs](const Lib& lib, WorldFiles& files) {
    const std::optional<std::string> now =
        copy.original ? files.open(address_of(lib, copy.id)).original : std::nullopt;
    try {
      files.save(copy);
    } catch (const Failure&) {
      if (now != copy.original) *theirs = now;
      throw;
    }
  });
  workshop_.submit(session_, std::move(saving),
                   later([this, theirs, next = std::move(next)](bool is_done) {
                     if (is_done) return next ? switch_to(*next) : close();
                     if (*theirs) offer_to_replace(**theirs, next);
                   }));
}

void MenuEditor::offer_to_replace(const std::string& theirs, const std::optional<RecordId>& next) {
  ask("Replace their whole version with yours? It can be undone. (y/n)",
      [this, theirs, next](std::string_view line) {
        if (!abbreviates(line, "yes")) return;
        state_.copy.original = theirs;
        save(next);
      });
}

void MenuEditor::switch_to(const RecordId& next) {
  close();
  if (builder_)
    open_editor(workshop_, session_, *builder_.get(), [next](const Lib&) { return next; });
}

void MenuEditor::copy_from(Vnum vnum) {
  const auto source = std::make_shared<std::optional<WorkingCopy>>();
  const auto work = [source, from = RecordId::of(id().type, vnum)](const Lib& lib,
                                                                   WorldFiles& files) {
    *source = files.open(address_of(lib, from));
  };
  workshop_.read(session_, work, later([this, source](bool is_done) {
                   if (!is_done) return;
                   const std::vector<std::string> lost = copy_record((*source)->record, record());
                   say(lost.empty() ? "Copied."
                                    : fmt::format("Copied, but this file has no place for: {}.",
                                                  join(lost, ", ")));
                 }));
}

void MenuEditor::erase() {
  if (is_new()) throw Failure("it has not been saved, so there is nothing to delete");
  const auto lines = std::make_shared<std::vector<std::string>>();
  const Builder rights = Builder::of(*builder_.get());
  const auto list = [lines, rights, what = id()](const Lib& lib, WorldFiles&) {
    *lines = describe_referrers(lib, rights, what);
  };
  const auto decide = [this, rights](std::string_view line) {
    if (!abbreviates(line, "yes")) return say("It stays.");
    EditRequest erasing = request([rights, copy = state_.copy](const Lib& lib, WorldFiles& files) {
      erase_with_references(lib, rights, files, copy);
    });
    workshop_.submit(session_, std::move(erasing), later([this](bool is_done) {
                       if (is_done) close();
                     }));
  };
  workshop_.read(session_, list, later([this, lines, decide](bool is_done) {
                   for (const std::string& line : *lines) say(line);
                   if (is_done) ask(printable(fmt::format("Delete {}? (y/n)", id().str())), decide);
                 }));
}

}  // namespace mudlark::realm::building
