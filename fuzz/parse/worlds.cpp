// One file of a world: records of each kind in each dialect, prose, and indexes.

#include "support/worlds.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/other_servers.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/editing/source_file.hpp"
#include "parse/readers.hpp"

namespace mudlark::fuzz {
namespace {

using circle::Dialect;
using editing::FileForm;
using editing::RecordType;

/// The start of the first few files under each folder whose names end so.
Seeds starts_of(const std::vector<std::string>& folders, const std::string& ending,
                std::string_view separator, std::string_view last_lines) {
  constexpr int max_from_a_folder = 8;
  Seeds seeds;
  for (const std::string& folder : folders) {
    int count = 0;
    for (const std::string& file : files_under(folder)) {
      if (!file.ends_with(ending) || count == max_from_a_folder) continue;
      const std::string text = test::read_file(file);
      if (text.starts_with('$')) continue;  // It has no records.
      seeds.push_back(text_prefix(text, 500, separator).append(last_lines));
      ++count;
    }
  }
  return seeds;
}

Seeds records_in(const std::vector<std::string>& worlds, RecordType type) {
  const std::string ending = "." + std::string(circle::file_kinds.at(ordinal(type)));
  return type == RecordType::zone ? starts_of(worlds, ending, "\n", "\nS\n$\n")
                                  : starts_of(worlds, ending, "\n#", "\n$~\n");
}

FileForm form_of(std::optional<Dialect> dialect, std::string_view layouts = "") {
  circle::Lib lib;
  if (!layouts.empty()) {
    const test::TempFolder folder;
    folder.write("ruleset.toml", "extends = 'circle'\n" + test::read_file(test::project(layouts)));
    lib.ruleset = circle::read_ruleset(folder / "ruleset.toml");
  }
  lib.long_form.in_fork = dialect == Dialect::circle;
  return {.world = std::make_shared<editing::WorldForm>(lib, "", circle::ReadOptions(), ""),
          .options = {.dialect = dialect, .encoding = "UTF-8"}};
}

/// This runs the loader's own readers, and has them note where each field stands.
bool outline(RecordType type, const FileForm& form, std::string_view bytes) {
  try {
    const editing::SourceFile file(type, form, std::string(bytes));
    for (const circle::Outline& record : file.records()) {
      for (const circle::Place& place : record.places) {
        require(record.lines.begin <= place.span.begin && place.span.begin <= place.span.end &&
                    (!record.is_whole || place.span.end <= record.lines.end),
                "a field is within its record");
      }
      if (record.is_whole) file.bytes_of(record);
    }
    return std::ranges::any_of(file.records(), &circle::Outline::is_whole);
  } catch (const Failure&) {
    return false;
  }
}

Reader outliner(std::string name, RecordType type, const FileForm& form,
                std::function<Seeds()> seeds) {
  return {std::move(name), std::bind_front(outline, type, form), std::move(seeds)};
}

std::vector<std::string> usual_worlds() {
  return {test::project("content/starter"), test::project("tests/worlds/abbey"),
          test::project("tests/worlds/frontier"), test::corpus("circle31/lib"),
          test::corpus("tbamud/lib")};
}

void add_records(std::vector<Reader>& all) {
  using enum RecordType;
  const auto add = [&](std::string_view whose, const FileForm& form,
                       const std::vector<std::string>& worlds,
                       std::initializer_list<RecordType> types) {
    for (const RecordType type : types) {
      all.push_back(outliner(std::string(whose).append(name_of(type)), type, form,
                             [=] { return records_in(worlds, type); }));
    }
  };
  const std::string abbey = test::project("tests/worlds/abbey");
  add("", form_of({}), usual_worlds(), {zone, trigger, room, mob, object, shop, quest});
  add("circle-", form_of(Dialect::circle), {abbey, test::corpus("circle31")}, {room, mob, object});
  add("tba-", form_of(Dialect::tba), usual_worlds(), {zone, room, mob, object});
  add("darkover-", form_of(Dialect::darkover),
      {test::project("tests/worlds/moor"), test::corpus("darkover")}, {zone, room, mob, object});
  add("circle220-", form_of(Dialect::circle220), {abbey, test::corpus("circle220")},
      {zone, room, object, shop});
  all.push_back(
      outliner("circle220-mob", mob, form_of(Dialect::circle220),
               given({"#1\nimp~\nan imp~\n~\n~\n2 0 0 S\n1 20 9 1d1+5 1d2+0\n0 30\n8 8 0\n"
                      "#2\nimp~\nan imp~\n~\n~\n2 0 -50 D\n18 9 10 14 12\n"
                      "40 60 -2 10 50 7 900\n6 8 2 0 12 30 200 198\n-1 -1 -1\n"
                      "9 9 9 9 9\n$~\n"})));

  const FileForm declared = form_of({}, "examples/deltamud/records.toml");
  const auto add_declared = [&](RecordType type, const std::string& record) {
    all.push_back(outliner(std::string("declared-").append(name_of(type)), type, declared,
                           given({record + "$\n"})));
  };
  add_declared(zone, "#1\nOne~\nWren~\n199 10 2\n1 9 1\nM 0 100 1 100 25\nS\n");
  add_declared(room, test::room(100, "O\n~\n~\ngap~\n~\n0 -1 100\n"));
  add_declared(mob, test::mob(100));
  add_declared(object, test::object(100) + "L 5\nBV 3\n");
}

void add_prose(std::vector<Reader>& all) {
  const auto add = [&](RecordType type, const char* ending, const char* separator) {
    all.push_back(outliner(std::string(name_of(type)), type, form_of({}), [=] {
      return starts_of({test::project("content"), test::corpus("circle31"), test::corpus("tbamud")},
                       ending, separator, type == RecordType::help ? "\n#\n$\n" : "\n\n$\n");
    }));
  };
  add(RecordType::help, ".hlp", "\n#");
  add(RecordType::social, "misc/socials", "\n\n");
  add(RecordType::message, "misc/messages", "\n\n");
}

/// As `check` takes a file by itself, which includes guessing at its dialect.
Reader lone_file(RecordType type) {
  const std::string name = "1." + std::string(circle::file_kinds.at(ordinal(type)));
  const auto load = [name](const test::TempFolder& folder) {
    Diagnostics diagnostics;
    circle::load_lib(folder / ("a/b/" + name), {}, diagnostics);
    return has_no_errors(diagnostics);
  };
  return {name, as_file("a/b/" + name, {}, load), [=] { return records_in(usual_worlds(), type); }};
}

bool read_index(const test::TempFolder& folder) {
  Diagnostics diagnostics;
  return !circle::indexed_files(folder.path(), ".wld", diagnostics).empty();
}

bool recognise_area(const test::TempFolder& folder) {
  return circle::explain_other_server(folder / "1.are").has_value();
}

}  // namespace

std::vector<Reader> world_readers() {
  std::vector<Reader> all;
  add_records(all);
  add_prose(all);
  for (const RecordType type : {RecordType::zone, RecordType::room, RecordType::object})
    all.push_back(lone_file(type));
  all.push_back({"index", as_file("index", {"", {{"1.wld", ""}, {"2.WLD", ""}}}, read_index),
                 given({"1.wld\n2.wld ./1.wld\n3.wld\n$\n"})});
  all.push_back({"other-servers", as_file("1.are", {}, recognise_area),
                 given({"#AREADATA\nCredits Wren~\n#ROOMS\n", "#AREA One~\n#AUTHOR Wren~\n"})});
  return all;
}

}  // namespace mudlark::fuzz
