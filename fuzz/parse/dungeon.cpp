// One file of the dungeon's data.

#include "formats/boss/readers.hpp"
#include "parse/readers.hpp"
#include "seeds.hpp"

namespace mudlark::fuzz {
namespace {

using ReadData = std::function<void(std::string_view text, Diagnostics& diagnostics)>;

Reader data_file(const std::string& name, const ReadData& read) {
  const auto run = [read](std::string_view input) {
    Diagnostics diagnostics;
    read(as_text(input), diagnostics);
    return has_no_errors(diagnostics);
  };
  return {name, run, [name] { return dungeon_pieces(name); }};
}

template <auto read>
void read_source(std::string_view text, Diagnostics& diagnostics) {
  read(boss::Source("data", text, diagnostics));
}

}  // namespace

std::vector<Reader> dungeon_readers() {
  return {data_file("objects.dat", read_source<boss::read_objects>),
          data_file("monsters.dat", read_source<boss::read_monsters>),
          data_file("skills.dat", read_source<boss::read_skills>),
          data_file("constants.dat", read_source<boss::read_constants>),
          data_file("words.txt", read_source<boss::read_words>),
          data_file("films.txt", std::bind_front(boss::read_films, "films.txt"))};
}

}  // namespace mudlark::fuzz
