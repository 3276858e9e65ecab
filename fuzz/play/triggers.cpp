// A file of triggers, which is loaded into a small world and set off in as many ways as may be.

#include <fmt/core.h>

#include "base/strings.hpp"
#include "play/readers.hpp"
#include "play/tiny_world.hpp"
#include "seeds.hpp"

namespace mudlark::fuzz {
namespace {

bool run_script_input(std::string_view input) {
  const test::TempFolder folder;
  write_tiny_world(folder);
  folder.write("trg/1.trg", input);
  auto setting = load_bare(folder);
  const bool has_triggers = setting->lib->triggers.size() > 0;
  play_lines(std::move(setting),
             {"try newt 50%", "say hello", "get sack", "hold sack", "remove sack", "give sack newt",
              "close door", "open door", "north", "south", "kill newt"});
  return has_triggers;
}

/// The trigger is attached to something of its kind, and answers the command "try" as well.
std::string adapted(std::string_view record) {
  record.remove_prefix(std::min(record.find("~\n"), record.size()));
  take_line(record);
  std::string_view header = take_line(record);
  const int kind = parse_int(take_word(header)).value_or(0);
  take_line(record);
  return fmt::format("#{}\nA seed~\n{} c{} 100\ntry~\n{}\n$\n", 100 + kind, kind, take_word(header),
                     record);
}

Seeds script_seeds() {
  Seeds seeds;
  for (const std::string& record : trigger_records()) seeds.push_back(adapted(record));
  return seeds;
}

}  // namespace

Reader trigger_player() { return {"triggers", run_script_input, script_seeds}; }

}  // namespace mudlark::fuzz
