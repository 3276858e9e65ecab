// Every kind of world file, in every dialect. The heading says what is done with the world.

#include <filesystem>

#include <boost/json/parse.hpp>

#include "base/failure.hpp"
#include "bundle.hpp"
#include "formats/circle/writing/world.hpp"
#include "play/readers.hpp"
#include "play/tiny_world.hpp"
#include "tools/check.hpp"
#include "tools/export/json.hpp"

namespace mudlark::fuzz {
namespace {

namespace fs = std::filesystem;
using test::TempFolder;

void check(const TempFolder& folder) { tools::check({folder.path(), {}, folder / "nothing"}, {}); }

void check_as_json(const TempFolder& folder) {
  const tools::Report report =
      tools::check({folder.path(), {}, folder / "nothing"}, {.format = tools::OutputFormat::json});
  require(boost::json::parse(report.text).is_object(), "a report is JSON");
}

void convert(const TempFolder& folder) {
  Diagnostics diagnostics;
  const auto lib = circle::load_lib(folder.path(), {}, diagnostics);
  require(boost::json::parse(tools::world_as_json(*lib)).is_object(), "an export is JSON");
  for (const auto target : {circle::Dialect::circle, circle::Dialect::tba}) {
    write_world(*lib, target, diagnostics);
    write_prose(lib->prose, folder.path(), "UTF-8", target, diagnostics);
    write_world_settings(*lib, target, diagnostics);
  }
}

void play(const TempFolder& folder) {
  play_lines(load_bare(folder), {"look", "get all", "wear all", "list", "buy #1", "score", "north",
                                 "get all", "east", "map", "help help", "smile", "rent"});
}

constexpr auto uses = std::to_array<std::pair<char, void (*)(const TempFolder&)>>(
    {{'c', check}, {'j', check_as_json}, {'x', convert}, {'p', play}});

bool run_world_input(std::string_view input) {
  const Bundle bundle = Bundle::read(input);
  const TempFolder folder;
  bundle.write_to(folder);
  try {
    for (const auto& [letter, use] : uses) {
      if (bundle.heading.starts_with(letter)) use(folder);
    }
  } catch (const Failure&) {
    return false;
  }
  return true;
}

/// A small world for each zone of a large one, of the first few records of each of its files.
std::vector<Bundle> samples_of(const std::string& lib, std::size_t max) {
  std::map<std::string, Bundle> by_zone;
  Bundle prose;
  std::string settings = "preset = 'none'\n";
  for (const fs::path file : files_under(lib)) {
    const std::string kind = file.extension();
    const std::string name = file.lexically_relative(lib);
    const std::string text = test::read_file(file);
    if (kind == ".toml") {
      settings = text_prefix(text, 1500, "\n\n");
    } else if (kind.size() == 4 && file.parent_path().filename() == kind.substr(1)) {
      by_zone[file.stem()].files["world/" + kind.substr(1) + "/1" + kind] =
          kind == ".zon" ? text_prefix(text, 800, "\n") + "\nS\n$\n"
                         : text_prefix(text, 700, "\n#") + "\n$~\n";
    } else if (name.starts_with("misc/") || kind == ".hlp") {
      prose.files[name] = text_prefix(text, 500, kind == ".hlp" ? "\n#" : "\n\n");
    }
  }
  std::vector<Bundle> samples;
  for (auto& [zone, sample] : by_zone) {
    if (!sample.files.contains("world/wld/1.wld") || samples.size() == max) continue;
    sample.files["world.toml"] = settings;
    samples.push_back(sample);
  }
  if (!samples.empty()) samples.back().files.merge(prose.files);
  return samples;
}

Seeds world_seeds() {
  std::vector<Bundle> all;
  for (const std::string& lib :
       {test::project("content/starter"), test::project("tests/worlds/abbey"),
        test::project("tests/worlds/frontier"), test::project("tests/worlds/proving"),
        test::project("tests/worlds/moor"), test::corpus("circle31/lib"),
        test::corpus("tbamud/lib")})
    std::ranges::move(samples_of(lib, 12), std::back_inserter(all));

  const Bundle moor = Bundle::of(test::project("tests/worlds/moor"));
  for (const std::string& file : files_under(test::corpus("darkover"))) {
    if (file.ends_with(".zon"))
      all.emplace_back(moor).files["zon/2.zon"] = text_prefix(test::read_file(file), 2500, "\n");
  }
  Bundle& indexed = all.emplace_back(moor);
  indexed.files["zon/index"] = "2.zon\n1.zon\n$\n";
  indexed.files["world.toml"] += "encoding = 'latin1'\n";

  Seeds seeds;
  for (Bundle& bundle : all) {
    for (const auto& use : uses) {
      bundle.heading = use.first;
      seeds.push_back(bundle.bytes());
    }
  }
  return seeds;
}

}  // namespace

Reader world_player() { return {"world", run_world_input, world_seeds}; }

}  // namespace mudlark::fuzz
