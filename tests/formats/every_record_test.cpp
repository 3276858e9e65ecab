#include <cstdlib>

#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "formats/editing/values.hpp"
#include "formats/editing/world_files.hpp"
#include "support/paths.hpp"

// Edits a sample of each world's records. With MUDLARK_EVERY_RECORD set, it edits them all.
namespace mudlark::test {
namespace {

using namespace editing;

std::string another_value(const RecordText& record, const Field& field) {
  const std::string now = value_of(record, field);
  const std::vector<Choice> choices = menu_choices(record, field);
  switch (field.type) {
    case FieldType::line:
      return parse_int(now) ? "77" : "wuzzle";
    case FieldType::text:
      return "A first line,\n  and a second.\n";
    case FieldType::script:
      return "say Something new.\n";
    case FieldType::number: {
      const std::int64_t number = parse_long(now).value_or(0);
      const int step = field.name == "armour" ? 10 : 1;
      const std::int64_t next = number + step <= field.max ? number + step : number - step;
      return std::to_string(std::clamp<std::int64_t>(next, field.min, field.max));
    }
    case FieldType::fraction:
      return "1.375";
    case FieldType::dice:
      return "7d13+17";
    case FieldType::yes_no:
      return now == "yes" ? "no" : "yes";
    case FieldType::choice:
      return choices.at(choices.at(0).name == now ? 1 : 0).name;
    case FieldType::flags:
      return now == choices.back().name ? "none" : choices.back().name;
    case FieldType::vnum:
      return "4321";
  }
  return {};
}

/// The first and the last line of the record that the field may change.
std::pair<std::size_t, std::size_t> lines_of_field(const RecordText& record, const Field& field) {
  const auto line_at = [&](std::size_t offset) {
    return static_cast<std::size_t>(std::ranges::count(record.text().substr(0, offset), '\n'));
  };
  const Span span = record.place(field.place_name(), field.part)->span;
  // Another type gives the values on the next line other meanings, so they start again.
  const bool resets_values = record.type() == RecordType::object && field.name == "type";
  return {line_at(span.begin), line_at(span.end) + (resets_values ? 1 : 0)};
}

void expect_only_its_lines(const WorkingCopy& before, const WorkingCopy& after, const Field& field,
                           const FileChange& file) {
  ASSERT_TRUE(before.original && after.original && file.before && file.after);
  const std::size_t at = file.before->find(*before.original);
  EXPECT_EQ(std::string(*file.before).replace(at, before.original->size(), *after.original),
            *file.after);

  const std::vector<std::string_view> old_lines = lines_of(*before.original);
  const std::vector<std::string_view> new_lines = lines_of(*after.original);
  if (!before.record.place(field.place_name(), field.part)) {
    // A field that the record left out is given a word on some line, or lines of its own.
    std::size_t removed = 0;
    for (const Hunk& hunk : diff_lines(old_lines, new_lines)) removed += hunk.removed;
    EXPECT_LE(removed, 1);
    return;
  }
  const auto [first, last] = lines_of_field(before.record, field);
  const std::size_t following = old_lines.size() - std::min(last + 1, old_lines.size());
  EXPECT_TRUE(
      std::ranges::equal(std::span(old_lines).first(first), std::span(new_lines).first(first)));
  EXPECT_TRUE(std::ranges::equal(std::span(old_lines).last(following),
                                 std::span(new_lines).last(following)));
}

void try_field(WorldFiles& files, const Address& address, const WorkingCopy& copy,
               const Field& field) {
  const std::string value = another_value(copy.record, field);
  SCOPED_TRACE(fmt::format("{} {}: {} = {}", field.part.list, field.part.index, field.name, value));
  WorkingCopy changed = copy;
  ASSERT_NO_THROW(
      set_value(changed.record, field, field.type == FieldType::flags ? "none " + value : value));
  files.save(changed);
  ASSERT_EQ(files.file_changes().size(), 1);

  const WorkingCopy again = files.open(address);
  EXPECT_EQ(value_of(again.record, field_called(again.record, field.name, field.part)), value);
  expect_only_its_lines(copy, again, field, files.file_changes()[0]);
  files.apply(files.record_changes().back().inverse());
  EXPECT_THAT(files.file_changes(), testing::IsEmpty()) << "after undoing";
}

/// One in `stride` of each kind is tried, and each has another of its fields changed.
void try_records(const std::string& path, std::size_t stride, const ReadOptions& options = {}) {
  Diagnostics diagnostics;
  const auto lib = load_lib(path, options, diagnostics);
  const auto form = std::make_shared<WorldForm>(*lib, path, options, "");
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
  if (std::getenv("MUDLARK_EVERY_RECORD") != nullptr) stride = 1;
  std::size_t tried = 0;
  for (auto type = RecordType::zone; has_vnum(type);
       type = static_cast<RecordType>(ordinal(type) + 1)) {
    const std::vector<Vnum> vnums = vnums_of(*lib, type);
    for (std::size_t i = 0; i < vnums.size(); i += stride) {
      const Address address = address_of(*lib, RecordId::of(type, vnums[i]));
      SCOPED_TRACE(address.id.str());
      WorldFiles files(form);
      const WorkingCopy copy = files.open(address);
      files.save(copy);
      EXPECT_THAT(files.file_changes(), testing::IsEmpty()) << "after saving it unchanged";

      const std::vector<Field> fields = all_fields_of(copy.record);
      try_field(files, address, copy, fields.at(tried++ % fields.size()));
      if (vnums.size() > 10) continue;
      for (const Field& field : fields) try_field(files, address, copy, field);
    }
  }
  EXPECT_GT(tried, 5);
  testing::Test::RecordProperty("records", static_cast<int>(tried));
}

TEST(EveryRecord, OfOurOwnWorlds) {
  try_records(project("content/starter"), 5);
  for (const std::string world : {"grange", "moor", "charter"})
    try_records(project("tests/worlds/" + world), 1);
}

TEST(EveryRecord, OfCircleMud) {
  NEEDS_CORPUS();
  try_records(corpus("circle31/lib"), 37);
}

TEST(EveryRecord, OfTbaMud) {
  NEEDS_CORPUS();
  try_records(corpus("tbamud/lib"), 211);
}

TEST(EveryRecord, OfTheFork) {
  NEEDS_CORPUS();
  try_records(corpus("fork/lib"), 11, {.ruleset = project("examples/deltamud/ruleset.toml")});
}

}  // namespace
}  // namespace mudlark::test
