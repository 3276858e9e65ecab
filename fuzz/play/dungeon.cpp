// The dungeon's data. The files' records take the place of as many of our own, and a bot plays the
// result, with dice that depend on the heading.

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "bundle.hpp"
#include "dungeon/bot/bot.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/view/view.hpp"
#include "formats/boss/data_files.hpp"
#include "formats/boss/readers.hpp"
#include "play/readers.hpp"
#include "seeds.hpp"
#include "session/screen.hpp"

namespace mudlark::fuzz {
namespace {

constexpr int keys_pressed = 150;

boss::DataFiles read_our_own() {
  Diagnostics diagnostics;
  const std::string ours = test::project("content/dungeon");
  return boss::read_folder(ours, ours, diagnostics);
}

/// Puts the records at every other position, so that the bot is sure to meet them.
template <class Record>
void mix_in(std::vector<Record>& all, const std::vector<Record>& more) {
  for (std::size_t at = 0; !more.empty() && at < all.size(); at += 2)
    all[at] = more[at / 2 % more.size()];
}

void play_dungeon(boss::DataFiles folder, std::uint64_t seed) {
  const dungeon::Data data(std::move(folder));
  dungeon::Run run(data, "Bot", seed);
  run.is_staff = true;
  dungeon::Bot bot(seed, dungeon::Bot::PlayStyle::reckless);
  dungeon::begin(run);
  for (int key = 0; key < keys_pressed && !run.is_over(); ++key)
    dungeon::press(run, bot.next_key(run));
  Screen screen(80, 24);
  dungeon::View().draw(run, screen);
  const std::vector<std::string> faults = dungeon::audit(run);
  require(faults.empty(), join(faults, "\n"));
}

bool run_boss_input(std::string_view input) {
  static const boss::DataFiles ours = read_our_own();
  Bundle bundle = Bundle::read(input);
  for (auto& [name, text] : bundle.files) text = decode(text, "UTF-8").text;
  Diagnostics diagnostics;
  const auto source = [&](const std::string& name) {
    return boss::Source(name, bundle.files[name], diagnostics);
  };
  const bool has_skills = bundle.files.contains("skills.dat");
  const boss::Objects objects = read_objects(source("objects.dat"));
  const boss::Objects stock = read_objects(source("invent.dat"));
  const std::vector<boss::Monster> monsters = read_monsters(source("monsters.dat"));
  const boss::SkillBlocks skills = has_skills ? read_skills(source("skills.dat")) : ours.skills;
  const boss::Constants constants = read_constants(source("constants.dat"));
  boss::Words words = read_words(source("words.txt"));
  boss::Films films = boss::read_films("films.txt", bundle.files["films.txt"], diagnostics);
  if (diagnostics.count(Severity::error) > 0) return false;

  boss::DataFiles folder = ours;
  mix_in(folder.objects, objects.records);
  mix_in(folder.stock, stock.records);
  mix_in(folder.monsters, monsters);
  folder.skills = skills;
  folder.constants = constants;
  words.merge(std::exchange(folder.words, {}));
  films.merge(std::exchange(folder.films, {}));
  folder.words = std::move(words);
  folder.films = std::move(films);
  play_dungeon(std::move(folder), std::hash<std::string>()(bundle.heading));
  return true;
}

Seeds boss_seeds() {
  Seeds seeds;
  for (const char* name :
       {"objects.dat", "invent.dat", "monsters.dat", "skills.dat", "words.txt", "films.txt"}) {
    for (const std::string& piece : dungeon_pieces(name))
      seeds.push_back(Bundle{std::to_string(seeds.size()), {{name, piece}}}.bytes());
  }
  return seeds;
}

}  // namespace

Reader dungeon_player() { return {"dungeon", run_boss_input, boss_seeds}; }

}  // namespace mudlark::fuzz
