// The Lost Property Office: an IGM for Lunatix, which was written by Mike Snyder, and for Mudlark's
// asylum. It uses only the files that docs/igms.md describes, and may be copied to start another.
//
//     g++ -std=c++20 lost_property.cpp -o lost-property
//     lost-property install MASTER_FOLDER
//     lost-property uninstall MASTER_FOLDER

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Lines = std::vector<std::string>;

constexpr const char* title = "`6The `$Lost Property `6Office";

// Files.

std::string trimmed(std::string text) {
  const std::string blanks(" \r\x1a\0", 4);
  text.erase(text.find_last_not_of(blanks) + 1);
  return text.erase(0, text.find_first_not_of(blanks));
}

bool same(std::string_view a, std::string_view b) {
  return std::ranges::equal(
      a, b, [](unsigned char x, unsigned char y) { return std::toupper(x) == std::toupper(y); });
}

/// A game that has come from DOS may have its files in either case.
fs::path file_in(const fs::path& folder, const std::string& name) {
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (same(entry.path().filename().string(), name)) return entry.path();
  }
  return folder / name;
}

Lines read_lines(const fs::path& file) {
  std::ifstream in(file, std::ios::binary);
  Lines lines;
  for (std::string line; std::getline(in, line);) lines.push_back(trimmed(line));
  return lines;
}

void write_lines(const fs::path& file, const Lines& lines, std::ios::openmode mode) {
  std::ofstream out(file, std::ios::binary | mode);
  for (const std::string& line : lines) out << line << "\r\n";
  if (!out.flush()) throw std::runtime_error("cannot write " + file.string());
}

/// Empty, past the end of the file.
std::string read_at(const fs::path& file, int offset, std::size_t width) {
  std::string bytes(width, ' ');
  std::ifstream(file, std::ios::binary).seekg(offset).read(bytes.data(), std::ssize(bytes));
  return trimmed(bytes);
}

/// A record of LUNATIX.CFG, from 1.
std::string setting(int record) {
  return read_at(file_in(".", "LUNATIX.CFG"), (record - 1) * 80, 80);
}

/// LINKTO.BBS says which drop file has the caller's name, and where.
std::string caller() {
  const Lines link = read_lines(file_in(".", "LINKTO.BBS"));
  if (link.size() < 2) throw std::runtime_error("run me from the elevator, or with install FOLDER");
  std::size_t line = 0;
  std::size_t column = 0;
  std::size_t length = 0;
  std::istringstream(link[1]) >> line >> column >> length;
  return trimmed(read_lines(link[0]).at(line - 1).substr(column - 1, length));
}

struct Field {
  int offset;
  std::size_t width;
};
constexpr Field alias{.offset = 0, .width = 15};
constexpr Field money{.offset = 15, .width = 8};
constexpr Field level{.offset = 74, .width = 2};
constexpr Field last_play{.offset = 76, .width = 8};

/// The caller's record in PLAYERS.DAT. Only the bytes of a field that changes are written.
class Player {
 public:
  explicit Player(const fs::path& master) : file_(file_in(master, "PLAYERS.DAT")) {
    const std::string name = caller();
    for (const std::string& line : read_lines(file_in(master, "NAMELIST.DAT"))) {
      const std::size_t tilde = line.find('~');
      if (tilde == std::string::npos || !same(trimmed(line.substr(0, tilde)), name)) continue;
      for (number_ = 1; std::cmp_less_equal(number_, file_size(file_) / 240); ++number_) {
        if (same(text(alias), trimmed(line.substr(tilde + 1)))) return;
      }
    }
    throw std::runtime_error("there is no player for " + name);
  }

  int number() const { return number_; }
  std::string text(Field field) const { return read_at(file_, offset(field), field.width); }
  int value(Field field) const { return static_cast<int>(std::stod("0" + text(field))); }

  void set(Field field, int value) const {
    std::string bytes = std::to_string(std::min(value, 99'999'999));
    bytes.resize(field.width, ' ');
    std::fstream(file_, std::ios::binary | std::ios::in | std::ios::out).seekp(offset(field))
        << bytes;
  }

 private:
  int offset(Field field) const { return (number_ - 1) * 240 + field.offset; }

  fs::path file_;
  int number_ = 0;
};

// The game: claim something that is not yours, and keep your story straight.

struct Question {
  const char* asked;
  const char* asked_again;
  std::array<const char*, 4> answers;
};

constexpr std::array<Question, 4> questions{{
    {"What have you lost?",
     "Remind me what it was.",
     {"A tuba", "A wedding cake", "Most of a canoe", "A bishop's hat"}},
    {"Colour?", "And what colour did we say?", {"Beige", "Fawn", "Oatmeal", "Biscuit"}},
    {"Where did you last have it?",
     "You last had it where?",
     {"On the 41 bus", "On the 14 bus", "On the 44 bus", "Under the 11 bus"}},
    {"Any distinguishing marks?",
     "How would I know it from the others?",
     {"It hums", "It ticks", "It hums, then ticks", "It has stopped ticking"}},
}};

void say(const std::string& text) { std::cout << "\n\x1b[0;37m" << text << "\n"; }

std::size_t ask(const char* words, const Question& question, std::mt19937& dice) {
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  std::ranges::shuffle(order, dice);
  std::cout << "\n\x1b[1;33m\"" << words << "\"\n";
  for (std::size_t i = 0; i < order.size(); ++i)
    std::cout << "\x1b[1;36m  " << i + 1 << " \x1b[0;32m" << question.answers.at(order.at(i))
              << "\n";
  for (std::string line; std::cout << "\x1b[0m1 to 4, and Enter: ", std::getline(std::cin, line);) {
    line = trimmed(line);
    if (line >= "1" && line <= "4" && line.size() == 1) return order.at(std::stoul(line) - 1);
  }
  throw std::runtime_error("the caller has gone");
}

bool keeps_story_straight() {
  std::mt19937 dice{std::random_device()()};
  std::array<std::size_t, questions.size()> story{};
  for (std::size_t i = 0; i < story.size(); ++i)
    story.at(i) = ask(questions.at(i).asked, questions.at(i), dice);

  std::cout << "\x1b[2J\x1b[H";
  say("He goes into the back. There is a crash, a long slither and one faint moo.\n"
      "He returns without your form. \"Lost it,\" he says. \"Let's go over that again.\"");
  for (const std::size_t i : {2, 1, 3, 0}) {
    if (ask(questions.at(i).asked_again, questions.at(i), dice) != story.at(i)) return false;
  }
  return true;
}

void visit() {
  const fs::path master = setting(8);
  const Player player(master);
  say("\x1b[1;33mTHE LOST PROPERTY OFFICE\x1b[0;37m, an IGM for Mike Snyder's Lunatix\n\n"
      "You have lost nothing, but the clerk pays for anything that he cannot find,\n"
      "and he has never found anything. All you need is a story, and to stick to it.");

  // An IGM keeps what is its own in a file of its own.
  const fs::path claims_file = file_in(master, "LOSTPROP.DAT");
  const std::string today = player.text(last_play);
  const std::string claim = today + " " + player.text(alias);
  Lines claims = read_lines(claims_file);
  if (std::ranges::count(claims, claim) > 0)
    return say(R"("Twice in one day," says the clerk, "begins to look like carelessness.")");
  std::erase_if(claims, [&](const std::string& old) { return !old.starts_with(today); });
  claims.push_back(claim);
  write_lines(claims_file, claims, std::ios::trunc);

  if (!keeps_story_straight())
    return say("\"That's not what you said before.\" He files you under Lost Credibility.");
  const int sum = 40 * player.value(level) * player.value(level);
  player.set(money, player.value(money) + sum);
  write_lines(setting(4), {"`%" + player.text(alias) + "`7 has been compensated for a sad loss."},
              std::ios::app);
  write_lines(file_in(master, "MAIL." + std::to_string(player.number())),
              {"`6From Lost Property: `7We have found it after all. Please come and get it out."},
              std::ios::app);
  say("\"That's it exactly, and we haven't got it.\" He counts out " + std::to_string(sum) +
      " bucks.");
}

void play() {
  const auto started = Clock::now();
  const fs::path clock_file = file_in(".", "TIMELEFT.DAT");
  visit();
  const Lines had = read_lines(clock_file);
  const auto spent = std::chrono::ceil<std::chrono::seconds>(Clock::now() - started).count();
  const long left = std::max(std::stol(had.at(0)) * 60 + std::stol(had.at(1)) - spent, 0L);
  write_lines(clock_file, {std::to_string(left / 60), std::to_string(left % 60)}, std::ios::trunc);
}

// Installing.

void set_up(const fs::path& master, bool wanted) {
  if (!is_directory(master) || !exists(file_in(master, "PLAYERS.DAT")))
    throw std::runtime_error(master.string() + " is not the master folder of a game");
  const fs::path list = file_in(master, "IGM.DAT");
  Lines lines = read_lines(list);
  const auto is_entry = [](const std::string& line) { return !line.empty() && line[0] != ';'; };
  if (auto ours = std::ranges::find(lines, title); ours != lines.end()) {
    const auto command = std::find_if(ours + 1, lines.end(), is_entry);
    if (command != lines.end()) lines.erase(command);
    lines.erase(ours);
  }
  if (wanted) {
    lines.emplace_back(title);
    lines.push_back('"' + fs::canonical("/proc/self/exe").string() + '"');
  } else {
    fs::remove(file_in(master, "LOSTPROP.DAT"));
  }
  write_lines(list, lines, std::ios::trunc);
  std::cout << (wanted ? "The Lost Property Office is open.\n" : "The office has been mislaid.\n");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const Lines words(argv + 1, argv + argc);
    if (words.empty()) {
      play();
    } else if (words.size() == 2 && (words[0] == "install" || words[0] == "uninstall")) {
      set_up(words[1], words[0] == "install");
    } else {
      throw std::runtime_error("usage: lost-property install|uninstall MASTER_FOLDER");
    }
  } catch (const std::exception& error) {
    std::cerr << "lost-property: " << error.what() << "\n";
    return 2;
  }
}
