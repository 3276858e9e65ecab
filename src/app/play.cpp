#include "app/play.hpp"

#include <fstream>
#include <iostream>

#include "app/output.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/text_file.hpp"
#include "tools/transcript_runner.hpp"

namespace mudlark::app {

tools::ExitStatus play(const tools::WorldSource& world, const std::string& script,
                       std::uint64_t seed) {
  std::ifstream file(script);
  if (!script.empty() && (file.peek(), file.bad() || !file.is_open()))
    throw Failure("cannot read " + script);
  std::istream& lines = script.empty() ? std::cin : file;

  Diagnostics diagnostics;
  auto loaded =
      realm::LoadedWorld::load(world.path, world.read_options, world.content, diagnostics);
  print_load_summary(diagnostics, world.path);
  tools::TranscriptRunner runner(std::move(loaded), seed, print);

  bool failed = false;
  int number = 0;
  const auto obey = [&](std::string_view line) {
    ++number;
    const std::string place = fmt::format("{}:{}", script.empty() ? "input" : script, number);
    try {
      if (const auto complaint = runner.run_line(line)) {
        print_error(fmt::format("{}: {}", place, *complaint));
        failed = true;
      }
    } catch (const Failure& failure) {
      throw Failure(fmt::format("{}: {}", place, failure.what()));
    }
  };
  for (std::string bytes; std::getline(lines, bytes);) {
    // This is the whole script if its lines end in CR alone.
    const std::string text =
        formats::with_plain_spaces(formats::with_plain_lines(decode(bytes, "UTF-8").text));
    std::string_view rest = text;
    obey(take_line(rest));
    while (!rest.empty()) obey(take_line(rest));
  }
  for (const std::string& error : runner.sandbox().errors()) print_error(error);
  return failed || !runner.sandbox().errors().empty() ? tools::ExitStatus::failed
                                                      : tools::ExitStatus::ok;
}

}  // namespace mudlark::app
