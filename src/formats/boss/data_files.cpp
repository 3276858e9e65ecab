#include "formats/boss/data_files.hpp"

#include <deque>
#include <filesystem>
#include <functional>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/boss/readers.hpp"
#include "formats/text_file.hpp"

namespace mudlark::boss {
namespace {

class FolderReader {
 public:
  FolderReader(const std::string& path, std::string fallback, Diagnostics& diagnostics)
      : path_(path), fallback_(std::move(fallback)), diagnostics_(diagnostics) {
    std::error_code no_folder;
    // Files that came from VMS are named in capitals.
    for (const auto& entry : std::filesystem::directory_iterator(path, no_folder))
      files_[lowered(entry.path().filename().string())] = entry.path();
    constexpr std::array names{"objects.dat",   "invent.dat", "monsters.dat", "skills.dat",
                               "constants.dat", "words.txt",  "films.txt",    "descriptions.txt"};
    if (std::ranges::none_of(names, [&](const char* name) { return files_.contains(name); }))
      throw Failure(fmt::format("{} is not a folder with any of {}", path, join(names, ", ")));
  }

  DataFiles read() && {
    const Source found = open("objects.dat");
    const Source sold = open("invent.dat");
    const Objects objects = at_least(1, found, read_objects, &Objects::records);
    const Objects stock = at_least(named_stock, sold, read_objects, &Objects::records);
    folder_.objects = objects.records;
    folder_.stock = stock.records;
    check_guns(objects, found);
    check_guns(stock, sold);
    folder_.monsters = at_least(townsfolk + 1 + police + bosses, open("monsters.dat"),
                                read_monsters, std::identity());
    folder_.skills = read_skills(open("skills.dat"));
    // Our constants are tuned with our monsters, and BOSS's with its own.
    if (files_.contains("constants.dat") || !files_.contains("monsters.dat"))
      folder_.constants = read_constants(open("constants.dat"));
    for (const std::string& path : layers("words.txt"))
      folder_.words.merge(read_words({path, text_of(path), diagnostics_}));
    for (const std::string& path : layers("descriptions.txt"))
      folder_.descriptions.merge(read_words({path, text_of(path), diagnostics_}));
    for (const std::string& path : layers("films.txt"))
      folder_.films.merge(read_films(path, text_of(path), diagnostics_));
    return std::move(folder_);
  }

 private:
  std::string_view text_of(const std::string& path) {
    return texts_.emplace_back(
        formats::with_plain_spaces(formats::read_utf8_text(path, diagnostics_).value_or("")));
  }

  Source open(const std::string& name) {
    if (!files_.contains(name)) {
      diagnostics_.report(code::absent, {path_},
                          fmt::format("there is no {}, so Mudlark's own is used", name));
      folder_.borrowed.insert(name);
    }
    const std::string path = layers(name).front();
    return {path, text_of(path), diagnostics_};
  }

  std::vector<std::string> layers(const std::string& name) const {
    const std::string ours = fallback_ + "/" + name;
    if (files_.contains(name) && files_.at(name) != ours) return {files_.at(name), ours};
    return {ours};
  }

  /// Reads a file, which must have so many records, unless that is explained by its other faults.
  template <class Read, class Records>
  std::invoke_result_t<Read, Source> at_least(std::size_t needed, const Source& source, Read reader,
                                              Records records) {
    const int errors = diagnostics_.count(Severity::error);
    auto result = reader(source);
    const std::size_t found = std::invoke(records, result).size();
    if (found < needed && diagnostics_.count(Severity::error) == errors)
      source.report(
          {code::too_few, {}, fmt::format("it has {} records, and needs {}", found, needed)});
    return result;
  }

  void check_guns(const Objects& objects, const Source& source) const {
    std::set<int> ammunition;
    for (const auto* records : {&folder_.objects, &folder_.stock}) {
      for (const Object& object : *records) {
        if (is_ammunition(object.tval)) ammunition.insert(static_cast<int>(object.tval));
      }
    }
    for (std::size_t i = 0; i < objects.records.size(); ++i) {
      const Object& gun = objects.records[i];
      if (is_gun(gun.tval) && !ammunition.contains(gun.subval))
        source.report(
            {code::no_ammunition,
             {{}, objects.lines[i]},
             fmt::format("this gun fires tval {}, and there is no such ammunition", gun.subval)});
    }
  }

  std::string path_;
  std::string fallback_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::string> files_;
  std::deque<std::string> texts_;
  DataFiles folder_;
};

}  // namespace

DataFiles read_folder(const std::string& path, const std::string& fallback,
                      Diagnostics& diagnostics) {
  return FolderReader(path, fallback, diagnostics).read();
}

}  // namespace mudlark::boss
