#include "formats/circle/reading/mob_programs.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/mobprog/program.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

/// Empty if there is none. A name cannot lead out of the folders of programs.
std::string find_program_file(std::string_view name, std::string_view mob_file) {
  const std::filesystem::path world =
      (std::filesystem::path(mob_file) / "../..").lexically_normal();
  if (name.find('/') != std::string_view::npos || name.starts_with('.')) return {};
  for (const std::string& folder :
       WorldFolders{(world / "..").lexically_normal(), world}.programs()) {
    if (std::string path = find_entry(folder, name); !path.empty()) return path;
  }
  return {};
}

}  // namespace

bool is_program_line(std::string_view line) { return line.starts_with('>') || line == "|"; }

void ProgramReader::read(Scanner& in, MobPrograms& programs, const std::string& encoding) {
  read_one(in, programs, &encoding);
  if (programs.size() <= max_programs_on_a_mob) return;
  throw ParseError(codes::bad_record, in.location(),
                   fmt::format("it has more than {} programs", max_programs_on_a_mob));
}

void ProgramReader::read_one(Scanner& in, MobPrograms& programs, const std::string* encoding) {
  std::string_view header = in.line("a program").substr(1);
  if (header.empty()) return;
  const SourceLocation start = in.location();
  header = header.substr(0, header.find('~'));
  const std::string_view kind = take_word(header);
  if (iequals(kind, "in_file_prog")) {
    if (!encoding)
      return in.diagnostics().report(codes::bad_program, start,
                                     "a file of programs cannot name another");
    const MobPrograms& more = read_file(trim(header), in, *encoding);
    programs.insert(programs.end(), more.begin(), more.end());
    return;
  }

  const SharedText body = in.last_text("program");
  if (const auto trigger = position_of(kind, mobprog::trigger_names)) {
    programs.push_back(std::make_shared<mobprog::Program>(
        mobprog::parse_program(static_cast<mobprog::Trigger>(*trigger), trim(header), body.view(),
                               {start.file, start.line + 1}, in.diagnostics())));
  } else {
    in.diagnostics().report(codes::bad_program, start,
                            fmt::format("`{}` is not a kind of program, so this never runs", kind));
  }
}

const MobPrograms& ProgramReader::read_file(std::string_view name, Scanner& from,
                                            const std::string& encoding) {
  Diagnostics& diagnostics = from.diagnostics();
  const auto [entry, is_new] = by_path_.try_emplace(find_program_file(name, from.location().file));
  auto& [path, programs] = *entry;
  if (path.empty()) {
    diagnostics.report(codes::bad_program, from.location(),
                       fmt::format("no folder of programs has a file `{}`", name));
  }
  if (path.empty() || !is_new) return programs;

  const auto text = formats::read_spaced_text(path, encoding, diagnostics, limits_.file_bytes);
  if (!text) return programs;
  StringInterner interner;
  Scanner in(path, *text, Dialect::circle, limits_.string_bytes, interner, diagnostics);
  try {
    while (!in.peek().empty() && in.peek() != "|" && programs.size() <= max_programs_on_a_mob) {
      is_program_line(in.peek()) ? read_one(in, programs, nullptr)
                                 : in.skip_section("program", is_program_line);
    }
  } catch (const ParseError& error) {
    diagnostics.report(error.code, error.location, error.what());
  }
  return programs;
}

}  // namespace mudlark::circle
