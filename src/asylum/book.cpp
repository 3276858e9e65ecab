#include "asylum/book.hpp"

#include <fmt/core.h>

#include "asylum/rules.hpp"
#include "base/cp437.hpp"
#include "base/failure.hpp"
#include "formats/settings/table.hpp"

namespace mudlark::asylum {
namespace {

using settings::Table;

constexpr std::array<std::string_view, 5> prize_names{"money", "experience", "fights", "health",
                                                      "advantage"};
constexpr std::array<std::string_view, 11> place_keys{"gate",      "corridor", "room",   "closet",
                                                      "cafeteria", "dayroom",  "ward",   "office",
                                                      "exit",      "elevator", "outside"};

/// One file of the book.
class Chapter {
 public:
  explicit Chapter(const Path& file) : file_(file) {}

  template <class Read>
  void read(Read read_top) {
    if (const auto root = settings::read_toml(file_, diagnostics_)) {
      Table top(*root, file_, diagnostics_);
      read_top(top);
    }
    for (const Diagnostic& one : diagnostics_.sorted()) {
      if (one.code.severity == Severity::error) throw Failure(headline(one));
    }
  }

  template <class Read>
  auto list(Table& parent, std::string_view key, int least, Read read_one) {
    std::vector<std::invoke_result_t<Read, Table&>> all;
    for (const settings::Node* node : parent.tables(key)) {
      Table table(*node, file_, diagnostics_);
      all.push_back(read_one(table));
    }
    const settings::Node* given = parent.require(key) ? parent.find(key) : nullptr;
    if (given && std::ssize(all) < least)
      parent.reject(*given, fmt::format("a list of {} or more", least));
    return all;
  }

 private:
  std::string file_;
  Diagnostics diagnostics_;
};

std::string optional_text(Table& table, std::string_view key) {
  return cp437::from_utf8(table.text(key).value_or(""));
}

std::string text(Table& table, std::string_view key) {
  table.require(key);
  return optional_text(table, key);
}

std::vector<std::string> texts(Table& table, std::string_view key) {
  std::vector<std::string> all;
  for (const std::string& one : table.texts(key)) all.push_back(cp437::from_utf8(one));
  if (table.require(key) && all.empty()) table.reject(*table.find(key), "a list of some text");
  return all;
}

Book::Foe read_foe(Table& table) {
  return {text(table, "name"), text(table, "entrance"), text(table, "attack"),
          text(table, "defeat")};
}

Book::Item read_item(Table& table) { return {text(table, "name"), text(table, "blurb")}; }

Book::Caper read_caper(Table& table) {
  return {optional_text(table, "title"), text(table, "success"), optional_text(table, "failure"),
          optional_text(table, "news"),
          static_cast<Book::Prize>(table.choice("prize", prize_names).value_or(1))};
}

void read_floors(Book& book, Chapter chapter) {
  chapter.read([&](Table& top) {
    book.floors = chapter.list(top, "level", top_level, [&](Table& level) {
      Table examiner = level.table("examiner");
      return Book::Floor{text(level, "status"), chapter.list(level, "shadow", 1, read_foe),
                         read_foe(examiner)};
    });
  });
}

void read_capers(Book& book, Chapter chapter) {
  chapter.read([&](Table& top) {
    book.finds = chapter.list(top, "find", 1, read_caper);
    book.stunts = chapter.list(top, "stunt", 1, read_caper);
    book.nuisances = chapter.list(top, "nuisance", 1, read_caper);
    book.pranks = chapter.list(top, "prank", 1, read_caper);
    book.flirts = chapter.list(top, "flirt", flirt_stages, read_caper);
    book.cupboards = chapter.list(top, "cupboard", 1, read_caper);
  });
}

void read_house(Book& book, Chapter chapter) {
  chapter.read([&](Table& top) {
    book.weapons = chapter.list(top, "weapons", top_level + 1, read_item);
    book.defences = chapter.list(top, "defences", top_level + 1, read_item);
    book.guards = chapter.list(top, "guards", 1, read_item);
    book.bulletins = texts(top, "bulletins");
    book.deaths = texts(top, "deaths");
    book.farewells = texts(top, "farewells");
    book.retreats = texts(top, "retreats");
    book.remedies = texts(top, "remedies");
    book.advantages = texts(top, "advantages");
    book.admission = texts(top, "admission");
    book.rules = texts(top, "rules");
    book.escape = texts(top, "escape");
    for (const std::string_view key : place_keys) {
      Table place = top.table(key);
      book.places[std::string(key)] = {optional_text(place, "art"), texts(place, "descriptions")};
    }
  });
}

}  // namespace

Book Book::load(const Path& folder) {
  Book book;
  read_floors(book, Chapter(folder / "foes.toml"));
  read_capers(book, Chapter(folder / "capers.toml"));
  read_house(book, Chapter(folder / "house.toml"));
  return book;
}

}  // namespace mudlark::asylum
