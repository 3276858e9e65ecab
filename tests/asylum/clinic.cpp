#include "asylum/clinic.hpp"

#include <deque>

#include "asylum/calendar.hpp"
#include "base/strings.hpp"

namespace mudlark::test {
namespace {

using namespace asylum;

class ScriptedLine : public DoorIo {
 public:
  ScriptedLine(const std::vector<Step>& steps, std::string fight_on, Date today,
               std::vector<std::string>& log)
      : steps_(steps.begin(), steps.end()),
        fight_on_(std::move(fight_on)),
        today_(today),
        log_(log) {}

  void write(std::string_view bytes) override { shown += without_ansi(bytes); }
  bool has_hung_up() const override { return steps_.empty(); }
  Instant now() const override { return {}; }
  Date today() const override { return today_; }
  std::string run(const IgmLaunch&) override { return "is not run here"; }
  void log(std::string_view entry) override { log_.emplace_back(entry); }

  void notify(std::string_view account, std::string_view news) override {
    log_.push_back(fmt::format("for {}: {}", account, news));
  }

  std::optional<char> read(Duration) override {
    while (keys_.empty() && !steps_.empty()) take_step();
    if (keys_.empty()) return std::nullopt;
    const char key = keys_.front();
    keys_.erase(0, 1);
    return key;
  }

  std::string shown;

 private:
  void take_step() {
    const auto* line = std::get_if<std::string>(&steps_.front());
    if (!line) {
      std::get<1>(steps_.front())();
    } else if (*line != fight_on_) {
      keys_ = *line + "\r";
    } else if (shown.ends_with("Run? ")) {
      keys_ = "A\r";
      return;
    } else if (std::string_view(shown)
                   .substr(shown.rfind('\n') + 1)
                   .starts_with("What do you do?")) {
      keys_ = "Q\r";
    }
    steps_.pop_front();
  }

  std::deque<Step> steps_;
  std::string fight_on_;
  std::string keys_;
  Date today_;
  std::vector<std::string>& log_;
};

}  // namespace

Clinic::Clinic() {
  GameFolder::create(folder.path(), {}, 1);
  folder.write("LASTDAY.DAT", "03/01/26\r\n");
}

const Content& Clinic::content() {
  static const Content loaded = Content::load(project("content/asylum"));
  return loaded;
}

int Clinic::enrol(const std::string& alias, const std::function<void(Player&)>& change) {
  Player one{
      .alias = alias, .sex = "F", .last_played = today, .closet_fights = 20, .player_fights = 3};
  Dice dice(1);
  start_over(one, dice);
  if (change) change(one);
  GameFolder game(folder.path());
  PlayerRecords records(game);
  const int number = records.vacancy().value();
  records.add_player(number, alias, one);
  records.commit();
  return number;
}

Player Clinic::player(int number) const {
  return lunatix::read_player(
      file("PLAYERS.DAT").substr(240 * static_cast<std::size_t>(number - 1), 240));
}

CaseNotes Clinic::notes(int number) const {
  const std::string name = fmt::format("CASE.{}", number);
  return read_case_notes(std::filesystem::exists(folder / name) ? file(name) : "");
}

void Clinic::skip_to(Content::Perk perk) {
  while (occasion_on(content(), today).perk != perk) today += std::chrono::days(1);
}

std::string Clinic::call(const std::string& name, const std::vector<Step>& steps) {
  return call_as({.name = name}, steps);
}

std::string Clinic::call_as(const drop::Caller& caller, const std::vector<Step>& steps) {
  GameFolder game(folder.path());
  game.syncs = false;
  const NodeFolder node(game, std::nullopt);
  ScriptedLine line(steps, fight_on, today, logged);
  DoorScreen screen(line, {.whole_lines = types_lines});
  Dice dice(seed);
  play({game, node, own_content ? *own_content : content(), line, screen, dice, caller, is_muted});
  return join(split_words(line.shown), " ");
}

void make_mighty(Player& player) {
  player.weapon = player.defence = {12};
  player.hit_points = 5000;
}

std::string without_ansi(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (bytes[at] != '\x1b') text += bytes[at];
    if (bytes[at] == '\x1b') at = std::min(bytes.find_first_of("mJHhl", at), bytes.size());
  }
  return text;
}

}  // namespace mudlark::test
