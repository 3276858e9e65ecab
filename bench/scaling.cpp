// Shows that costs do not follow the number of absent players, or of things on a floor.
// Usage: scaling CONTENT FOLDER    FOLDER must not exist. It is made, and removed again.

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <malloc.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "lobby/accounts.hpp"
#include "store/database.hpp"
#include "tools/sandbox.hpp"

namespace mudlark {
namespace {

constexpr int repeats = 2001;

/// Counts what is written to it.
class MeteredStorage : public MemoryStorage {
 public:
  void commit(const Changes& changes) override {
    for (const auto& [name, document] : changes) bytes += document.value_or("").size();
    MemoryStorage::commit(changes);
  }

  std::size_t bytes = 0;
};

std::unique_ptr<tools::Sandbox> start(const std::string& content, Storage& storage) {
  Diagnostics diagnostics;
  return std::make_unique<tools::Sandbox>(
      realm::LoadedWorld::load(content + "/starter", {}, content, diagnostics), storage, 1,
      [](const std::string&, const std::string&) {});
}

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// The median time of `line`, in microseconds. `afterwards` is typed after each, and is not timed.
double time_of(tools::Sandbox& sandbox, std::string_view line, std::string_view afterwards = "") {
  std::vector<double> times;
  for (int done = 0; done < repeats; ++done) {
    const auto began = std::chrono::steady_clock::now();
    sandbox.type("Root", line);
    times.push_back(
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began)
            .count());
    if (!afterwards.empty()) sandbox.type("Root", afterwards);
  }
  std::ranges::sort(times);
  return times[repeats / 2];
}

void print_row(std::string_view what, double few, double many) {
  fmt::print("  {:<28}{:>10.1f}{:>10.1f}{:>8.2f}\n", what, few, many, many / few);
}

std::string absentee(int number) {
  std::string name = "Away";
  for (int letter = 0; letter < 4; ++letter, number /= 26)
    name += static_cast<char>('a' + number % 26);
  return name;
}

/// Fills a data folder with copies of one new character, and their accounts.
void populate(const std::string& content, Storage& storage, int count) {
  const auto sandbox = start(content, storage);
  sandbox->join("Model", {.level = 10});
  realm::StoredCharacter character = sandbox->realm().players().read_now("Model").value();
  realm::PlayerStore players(sandbox->hub());
  lobby::Accounts accounts(sandbox->hub().ledger);
  const std::string hash = "$argon2id$" + std::string(87, 'x');  // As long as a real one.
  sandbox->hub().turn(nullptr, [&] {
    sandbox->hub().undo.stop();
    for (int number = 0; number < count; ++number) {
      character.player.account = character.sheet.own_name = absentee(number);
      character.player.number = players.next_player_number();
      players.put(character);
      accounts.save({absentee(number), hash});
    }
  });
  sandbox->wait(0s);
}

void measure_absent_players(const std::string& content, const std::string& folder) {
  constexpr std::array counts{1'000, 100'000};
  constexpr std::array commands{"wizlist", "who", "last awayaaaa", "ignore awayaaaa", "look"};
  std::array<double, counts.size()> heaps{};
  std::array<std::array<double, commands.size()>, counts.size()> times{};
  for (std::size_t size = 0; size < counts.size(); ++size) {
    const std::string data = fmt::format("{}/{}", folder, counts.at(size));
    {
      store::Database database(data);
      populate(content, database, counts.at(size));
    }
    const double before = heap_bytes();
    store::Database database(data);
    const auto sandbox = start(content, database);
    heaps.at(size) = heap_bytes() - before;
    sandbox->join("Root", {.level = sandbox->realm().world().levels().top()});
    for (std::size_t i = 0; i < commands.size(); ++i)
      times.at(size).at(i) = time_of(*sandbox, commands.at(i));
  }
  fmt::print("{:<30}{:>10}{:>10}{:>8}\n", "Absent players", counts[0], counts[1], "Ratio");
  for (std::size_t i = 0; i < commands.size(); ++i)
    print_row(fmt::format("{}, us", commands.at(i)), times[0].at(i), times[1].at(i));
  fmt::print("  Memory for each: {:.0f} bytes (goal: under 300)\n",
             (heaps[1] - heaps[0]) / (counts[1] - counts[0]));
}

void measure_floors(const std::string& content) {
  constexpr std::array counts{1'000, 10'000};
  std::array<double, counts.size()> times{};
  std::array<double, counts.size()> bytes{};
  for (std::size_t size = 0; size < counts.size(); ++size) {
    MeteredStorage storage;
    const auto sandbox = start(content, storage);
    sandbox->join("Root", {.level = sandbox->realm().world().levels().top()});
    realm::World& world = sandbox->realm().world();
    const realm::Character& root = *world.player_named("Root");
    const realm::ObjectRecord& record = *root.inventory.newest()->record;
    sandbox->hub().turn(nullptr, [&] {
      while (root.room->objects.size() < counts.at(size)) {
        const realm::Object& item = world.create_object(record);
        world.move(item, *root.room);
        world.keep(item, world.now() + 1h);
      }
    });
    const std::string name(split_words(record.keywords).front());
    times.at(size) = time_of(*sandbox, "drop " + name, "get " + name);
    storage.bytes = 0;
    sandbox->type("Root", "drop " + name);
    bytes.at(size) = static_cast<double>(storage.bytes);
  }
  fmt::print("{:<30}{:>10}{:>10}{:>8}\n", "Things on the floor", counts[0], counts[1], "Ratio");
  print_row("drop, us", times[0], times[1]);
  print_row("drop, bytes written", bytes[0], bytes[1]);
}

}  // namespace
}  // namespace mudlark

int main(int argc, char** argv) try {
  if (argc != 3 || !std::filesystem::create_directory(argv[2]))
    throw mudlark::Failure("usage: scaling CONTENT FOLDER, where FOLDER does not exist\n");
  mudlark::measure_absent_players(argv[1], argv[2]);
  std::filesystem::remove_all(argv[2]);
  mudlark::measure_floors(argv[1]);
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
