#include <algorithm>

#include "asylum/places/place.hpp"

// The story of the parcel, of which each level opens one more chapter.
namespace mudlark::asylum {
namespace {

constexpr int chapter_prize = 2;

void read_chapter(Visit& visit) {
  CaseNotes& notes = visit.notes;
  const Content::Chapter& chapter =
      visit.content.chapters.at(static_cast<std::size_t>(notes.chapters_read));
  visit.screen.heading(fmt::format("{}. {}", notes.chapters_read + 1, chapter.title));
  for (const std::string& paragraph : chapter.text) visit.screen.tell("{}", paragraph);
  visit.screen.gap();
  visit.screen.row(menu_row('1', chapter.proper.title), 5);
  visit.screen.row(menu_row('2', chapter.sly.title), 5);
  const char key = visit.screen.choose("Which? `8[`$12`8]", "12");

  const Content::Activity& chosen = key == '1' ? chapter.proper : chapter.sly;
  ++notes.chapters_read;
  if (key == '2') add(notes.sly_choices, 1);
  visit.screen.tell("{}", chosen.success);
  visit.award(chosen.prize, chapter_prize);
}

void recall_story(Visit& visit) {
  const int read = std::min(visit.notes.chapters_read, top_level);
  std::vector<std::string> rows;
  for (const Content::Chapter& chapter :
       std::span(visit.content.chapters).first(static_cast<std::size_t>(read)))
    rows.push_back(fmt::format("`${:>2}  `7{}", rows.size() + 1, chapter.summary));
  visit.screen.heading("The Parcel So Far");
  visit.screen.page(rows);
  if (read == top_level) return visit.screen.tell("All that is left is the exit.");
  visit.screen.tell("The trail goes on at `%level {}`7.", read + 1);
}

}  // namespace

bool has_new_chapter(Visit& visit) { return visit.notes.chapters_read < level_of(visit.me); }

void follow_parcel(Visit& visit) {
  has_new_chapter(visit) ? read_chapter(visit) : recall_story(visit);
}

void end_story(Visit& visit) {
  const int read = std::exchange(visit.notes.chapters_read, 0);
  const int sly = std::exchange(visit.notes.sly_choices, 0);
  if (read < top_level) return;
  // The endings run from the most proper to the most sly.
  const auto& endings = visit.content.endings;
  const auto share = static_cast<std::size_t>(std::min(sly, top_level));
  for (const std::string& paragraph : endings[share * endings.size() / (top_level + 1)])
    visit.screen.tell("{}", paragraph);
}

}  // namespace mudlark::asylum
