#include "dungeon/view/view.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/pages.hpp"
#include "dungeon/view/panels.hpp"
#include "dungeon/view/tiles.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::size_t longest_answer = 40;
constexpr Point min_window{80, 24};

std::vector<const Choice*> listed(const Dialogue& menu) {
  std::vector<const Choice*> choices;
  for (const Choice& choice : menu.choices) {
    if (!choice.label.empty()) choices.push_back(&choice);
  }
  return choices;
}

std::optional<int> movement(std::string_view key, int page) {
  const auto moves = std::to_array<std::pair<std::string_view, int>>({{"up", -1},
                                                                      {"down", 1},
                                                                      {"page up", -page},
                                                                      {"page down", page},
                                                                      {"home", -10'000},
                                                                      {"end", 10'000}});
  const auto* const move =
      std::ranges::find_if(moves, [&](const auto& one) { return one.first == key; });
  return move == moves.end() ? std::nullopt : std::optional(move->second);
}

/// The window moves by half its size, when the hero nears its edge.
int follow(int origin, int hero, int window, int whole) {
  // The rim is not worth a row of a small window.
  if (whole - 2 <= window) return (whole - window) / 2;
  const int margin = window / 5;
  if (hero < origin + margin || hero >= origin + window - margin) origin = hero - window / 2;
  return std::clamp(origin, 0, whole - window);
}

Text row_of(const Choice& choice, bool is_current, int width) {
  const int room = std::max(width - 6 - display_width(choice.detail), 1);
  const bool is_cut = display_width(choice.label) > room;
  Text row(style::notice, fmt::format("{} {}  ", is_current ? '>' : ' ', choice.key));
  const Style usual = choice.is_gone ? faint : style::plain;
  row.add(is_current ? style::speech : usual, is_cut
                                                  ? fmt::format("{:.{}}~ ", choice.label, room - 1)
                                                  : fmt::format("{:<{}} ", choice.label, room));
  return std::move(row.add(style::exits, choice.detail));
}

int dialogue_width(const Screen& screen) { return std::min(screen.columns() - 2, 78); }

/// What is typed has a row to itself if the question leaves it too little room.
std::vector<Text> question_rows(const std::string& question, std::string_view typed, int width) {
  constexpr int room_for_a_sum = 12;
  if (display_width(question) + 1 + std::max(display_width(typed), room_for_a_sum) <= width)
    return {Text(style::notice, question + " ").add(style::speech, typed)};
  std::vector<Text> rows = lines_of(wrapped(Text(style::notice, question), width));
  if (std::ssize(typed) > width) typed.remove_prefix(typed.size() - width);
  if (!typed.empty()) rows.emplace_back(style::speech, typed);
  return rows;
}

}  // namespace

void View::reset_if_new(const Run& run, const Dialogue& dialogue) {
  const std::size_t id = run.dialogues.size() +
                         16 * dialogue.choices.size() * (dialogue.stays ? 0 : 1) +
                         4096 * ordinal(dialogue.kind);
  if (std::exchange(dialogue_id_, id) == id) return;
  cursor_ = scroll_ = 0;
  typed_.clear();
  aim_ = {};
}

std::optional<std::string> View::interpret(const Run& run, std::string_view key) {
  const std::optional<Dialogue> dialogue = open_dialogue(run);
  if (!dialogue) dialogue_id_ = 0;
  if (const auto cell = point_in_key(key, "click")) return on_click(dialogue, *cell);
  if (!dialogue || key == "escape") return std::string(key);
  // TinTin++ keeps Escape to itself until another key follows.
  if (key == "backspace" && dialogue->kind != Dialogue::Kind::words) return "escape";
  reset_if_new(run, *dialogue);
  switch (dialogue->kind) {
    case Dialogue::Kind::menu:
      return in_menu(*dialogue, key);
    case Dialogue::Kind::page:
      return in_page(key);
    case Dialogue::Kind::words:
      return in_words(key);
    default:
      return dialogue->targets ? aim_.interpret(run, *dialogue, key) : std::string(key);
  }
}

std::optional<std::string> View::on_click(const std::optional<Dialogue>& dialogue, Point cell) {
  if (!dialogue || dialogue->targets) {
    if (!is_on_map(cell - map_corner_)) return std::nullopt;
    return key_for_square(origin_ + cell - map_corner_);
  }
  if (dialogue->kind == Dialogue::Kind::page) return in_page(" ");
  const std::vector<const Choice*> choices = listed(*dialogue);
  const int chosen = cell.y - first_choice_row_;
  if (cell.y < 1 || cell.y > page_rows_ || chosen < 0 || chosen >= std::ssize(choices))
    return std::nullopt;
  return std::string(1, choices[chosen]->key);
}

bool View::is_on_map(Point offset) const {
  return offset.x >= 0 && offset.y >= 0 && offset.x < map_size_.x && offset.y < map_size_.y;
}

std::optional<std::string> View::in_menu(const Dialogue& menu, std::string_view key) {
  const std::vector<const Choice*> choices = listed(menu);
  if (choices.empty()) return "escape";
  const int last = static_cast<int>(choices.size()) - 1;
  cursor_ = std::min(cursor_, last);
  // The arrow that walked into a store may still be held.
  if (key == "right" && menu.stays) return std::nullopt;
  if (key == "enter" || key == "right") return std::string(1, choices[cursor_]->key);
  if (key == "left") {
    // Where a capital undoes a letter, so does the left arrow.
    const char undo = to_upper(choices[cursor_]->key);
    const auto hidden = std::ranges::find(menu.choices, undo, &Choice::key);
    return hidden != menu.choices.end() && hidden->label.empty()
               ? std::optional(std::string(1, undo))
               : std::nullopt;
  }
  if (const auto move = movement(key == " " ? "page down" : key, page_rows_)) {
    if (key == " ") scroll_ += page_rows_;
    cursor_ = key == " " && cursor_ == last ? 0 : std::clamp(cursor_ + *move, 0, last);
    return std::nullopt;
  }
  return std::string(key);
}

std::optional<std::string> View::in_page(std::string_view key) {
  const bool turns_over = (key == " " || key == "enter") && scroll_ < max_scroll_;
  const auto move = movement(turns_over ? "page down" : key, page_rows_);
  if (!move) return key == " " || key == "enter" ? std::string(key) : "escape";
  scroll_ = std::clamp(scroll_ + *move, 0, max_scroll_);
  return std::nullopt;
}

std::optional<std::string> View::in_words(std::string_view key) {
  if (key == "enter") return answer_key + std::exchange(typed_, {});
  if (key == "backspace" && !typed_.empty()) typed_.pop_back();
  if (key.size() == 1 && typed_.size() < longest_answer) typed_ += key;
  return std::nullopt;
}

void View::draw_level(const Run& run, Screen& screen, Point corner, Point size) {
  origin_ = {follow(origin_.x, run.at.x, size.x, run.level.width()),
             follow(origin_.y, run.at.y, size.y, run.level.height())};
  map_corner_ = corner;
  map_size_ = size;
  paint_map(run, origin_, size, screen, corner);
}

void View::draw_aim(const Run& run, Point target, Screen& screen) const {
  const auto mark = [&](Point at, std::string_view glyph) {
    const Point cell = map_corner_ + at - origin_;
    if (is_on_map(at - origin_)) screen.put(cell.x, cell.y, Text(style::place, glyph));
  };
  for (const Point at : run.level.line_through(run.at, target, sight_range)) {
    // What has not been seen must not show by where the line ends.
    if (at == target || (run.level[at].has(Mark::known) && !run.level[at].is_open())) break;
    const Monster* monster = run.level.monster_at(at);
    if (!monster || !monster->is_seen) mark(at, "*");
  }
  for (const auto& [side, bracket] : {std::pair{-1, "["}, {1, "]"}}) {
    if (target + Point{side, 0} != run.at) mark(target + Point{side, 0}, bracket);
  }
}

void View::draw_dialogue(const Dialogue& dialogue, Screen& screen, int top, int rows) {
  const int width = dialogue_width(screen);
  const int left = (screen.columns() - width) / 2;
  const bool is_film = dialogue.kind == Dialogue::Kind::film;
  std::vector<Text> lines = lines_of(wrapped(dialogue.body, is_film ? 0 : width));
  const std::vector<const Choice*> choices = listed(dialogue);
  if (!lines.empty() && !choices.empty()) lines.emplace_back();
  const int first_choice = static_cast<int>(lines.size());
  cursor_ = std::clamp(cursor_, 0, std::max(static_cast<int>(choices.size()) - 1, 0));
  for (const Choice* choice : choices)
    lines.push_back(row_of(*choice, choice == choices[cursor_], width));

  page_rows_ = std::max(rows - 2, 1);
  max_scroll_ = std::max(static_cast<int>(lines.size()) - page_rows_, 0);
  if (!choices.empty())
    scroll_ = cursor_ == 0 ? 0
                           : std::clamp(scroll_, first_choice + cursor_ - page_rows_ + 1,
                                        first_choice + cursor_);
  scroll_ = std::clamp(scroll_, 0, max_scroll_);

  first_choice_row_ = top + 1 + first_choice - scroll_;

  const int shown = is_film ? page_rows_ : std::min(static_cast<int>(lines.size()), page_rows_);
  for (int row = 0; row < shown + 2; ++row) screen.clear_row(top + row);
  screen.put(left, top, Text(style::place, dialogue.title));
  const Point inset = is_film ? Point{std::clamp(width - 70, 0, 8), 2} : Point{};
  for (int row = 0; row < shown - inset.y && scroll_ + row < std::ssize(lines); ++row)
    screen.put(left + inset.x, top + 1 + inset.y + row, lines[scroll_ + row]);
  screen.put(
      left, top + shown + 1,
      Text(faint, fmt::format("{:-^{}}", scroll_ < max_scroll_ ? " Space for more " : "", width)));
}

void View::draw(const Run& run, Screen& screen, const Text& footer) {
  const Point window{screen.columns(), screen.rows()};
  const int log_rows = 3 + std::max(window.y - min_window.y, 0) / 4;
  const int panel = window.x >= min_window.x + 12 ? 26 : 14;
  std::vector<Text> foot = lines_of(wrapped(footer, window.x));
  const int foot_rows =
      std::max(window.x < min_window.x - 4 ? 2 : 1, static_cast<int>(foot.size()));
  const Point map{std::max(window.x - panel, 1), std::max(window.y - log_rows - foot_rows, 1)};
  const std::optional<Dialogue> dialogue = run.is_over() ? last_page(run) : open_dialogue(run);
  const bool is_inline = dialogue && (dialogue->kind == Dialogue::Kind::direction ||
                                      dialogue->kind == Dialogue::Kind::words);

  if (run.stage != Run::Stage::creation) {
    draw_level(run, screen, {panel, 0}, map);
    screen.put(0, 0, side_panel(run, panel - 1, map.y));
  }
  dialogue ? reset_if_new(run, *dialogue) : void(dialogue_id_ = 0);
  const bool is_aiming = dialogue && dialogue->targets && footer.empty();
  if (const auto target = is_aiming ? aim_.at(*dialogue) : std::nullopt)
    draw_aim(run, *target, screen);
  const std::vector<Text> log = message_log(run, window.x, log_rows);
  int row = std::min(map.y, window.y - foot_rows - static_cast<int>(log.size()));
  for (const Text& line : log) {
    screen.clear_row(row);
    screen.put(0, row++, line);
  }
  if (dialogue && (!is_inline || run.stage == Run::Stage::creation))
    draw_dialogue(fitted_to(dialogue_width(screen), run, *dialogue), screen, 0, map.y);

  if (is_aiming) {
    foot = question_rows(aim_.caption(run, *dialogue), "", window.x);
    std::ranges::move(hint_rows(aim_.hints(*dialogue), window.x), std::back_inserter(foot));
  } else if (footer.empty() && is_inline) {
    foot = question_rows(dialogue->title,
                         dialogue->kind == Dialogue::Kind::words ? typed_ + "_" : "", window.x);
  } else if (footer.empty()) {
    foot = hint_rows(hints(run, dialogue), window.x);
    foot.resize(std::min<std::size_t>(foot.size(), foot_rows));
  }
  row = window.y - static_cast<int>(foot.size());
  for (const Text& line : foot) {
    screen.clear_row(row);
    screen.put(0, row++, line);
  }
}

}  // namespace mudlark::dungeon
