#include "tools/play.hpp"

#include <fstream>
#include <iostream>

#include "app/console.hpp"
#include "app/play.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/text_file.hpp"

namespace mudlark::app {

tools::Status play(const tools::WorldChoice& world, const std::string& script, std::uint64_t seed) {
  std::ifstream file(script);
  if (!script.empty() && (file.peek(), file.bad() || !file.is_open()))
    throw Failure("cannot read " + script);
  std::istream& lines = script.empty() ? std::cin : file;

  Diagnostics diagnostics;
  auto setting = realm::Setting::load(world.path, world.reading, world.content, diagnostics);
  summarise(diagnostics, world.path);
  tools::Play play(std::move(setting), seed, print);

  bool failed = false;
  int number = 0;
  const auto obey = [&](std::string_view line) {
    ++number;
    const std::string place = fmt::format("{}:{}", script.empty() ? "input" : script, number);
    try {
      if (const auto complaint = play.run_line(line)) {
        complain(fmt::format("{}: {}", place, *complaint));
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
  for (const std::string& error : play.stage().errors()) complain(error);
  return failed || !play.stage().errors().empty() ? tools::Status::faulty : tools::Status::fine;
}

}  // namespace mudlark::app
