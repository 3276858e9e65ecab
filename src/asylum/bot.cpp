#include "asylum/bot.hpp"

#include <algorithm>
#include <bitset>
#include <deque>

#include "asylum/asylum.hpp"
#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::string_view real_name = "Sensible Player";
constexpr int assessments_a_day = 3;

// Percentages of its health.
constexpr int heals_below = 75;
constexpr int heals_below_if_bold = 55;
constexpr int fights_from = 50;
constexpr int uses_advantage_below = 40;
constexpr int runs_below = 35;

std::string without_ansi(std::string_view bytes) {
  std::string text;
  bool in_sequence = false;
  for (const char c : bytes) {
    if (!in_sequence && c != '\x1b') text += c;
    in_sequence = c == '\x1b' || (in_sequence && !is_letter(c));
  }
  return text;
}

class Bot : public DoorIo {
 public:
  Bot(GameFolder& game, Temper temper) : game_(game), temper_(temper) { forget_code(); }

  void begin_day() {
    today_ += std::chrono::days(1);
    assessments_ = 0;
    has_seen_committee_ = false;
    keys_.clear();
  }

  /// What "View your file" would show.
  Player file() const {
    PlayerRecords records(game_);
    const std::optional<int> number = records.number_of(real_name);
    Player player = number ? records.player(*number).value() : Player();
    player.code.clear();
    return player;
  }

  void write(std::string_view bytes) override {
    const std::string text = without_ansi(bytes);
    result.words += static_cast<int>(split_words(text).size());
    shown_ += text;
  }

  std::optional<char> read(Duration timeout) override {
    if (timeout == 0ms) return std::nullopt;
    if (keys_.empty()) {
      me_ = file();
      learn_about_code();
      const std::string answer = answer_to(std::string_view(shown_).substr(shown_.rfind('\n') + 1));
      keys_.assign(answer.begin(), answer.end());
      shown_.clear();
    }
    ++result.keys;
    now_ += 1s;
    const char key = keys_.front();
    keys_.pop_front();
    return key;
  }

  bool has_hung_up() const override { return false; }
  Instant now() const override { return now_; }
  Date today() const override { return today_; }
  std::string run(const IgmLaunch&) override { return "was not run, in a simulation"; }
  void log(std::string_view entry) override { throw Failure(std::string(entry)); }

  BotResult result;

 private:
  std::string answer_to(std::string_view prompt) {
    const std::initializer_list<std::pair<std::string_view, std::string>> answers{
        {"Sign as", "Prudence\r"}, {"The form", "F"}, {"Which?", "1"},  {"Stash how", "A\r"},
        {"Take how", "A\r"},       {"Stage", "Y"},    {"Pay him", "Y"}, {"Go in", "Y"}};
    for (const auto& [question, answer] : answers) {
      if (prompt.starts_with(question)) return answer;
    }
    if (prompt.starts_with("The code")) return (guess_ = possible_.front()) + "\r";
    if (prompt.starts_with("What do you do") || prompt.starts_with("Which job"))
      return {next_of_keys(prompt)};
    if (prompt.starts_with("Attack")) return {fight_move()};
    if (prompt.starts_with("Buy which")) return {lunatix::Gear{affordable(*wanted_kit())}.letter()};
    if (prompt.starts_with("The Corridor")) return {leave_for(next_errand())};
    if (!prompt.starts_with("The ") && !prompt.starts_with("Your Room")) return "\r";
    const Errand errand = next_errand();
    return {errand.place == place_ ? errand.choice : 'Q'};
  }

  /// Takes turns among the keys of a prompt that ends "[123Q]".
  char next_of_keys(std::string_view prompt) {
    std::string_view keys = prompt.substr(prompt.rfind('[') + 1);
    keys = keys.substr(0, keys.find('Q'));
    return keys.empty() ? 'Q' : keys[turn_++ % keys.size()];
  }

  /// A key in the corridor, and one in the place that it leads to.
  struct Errand {
    char place;
    char choice = 'Q';
  };

  char leave_for(Errand errand) {
    if (errand.place == 'O') ++assessments_;
    if (errand.place == 'P') ++chapters_;
    if (errand.place == 'S') has_seen_committee_ = true;
    return place_ = errand.place;
  }

  Errand next_errand() const {
    const bool at_top = level_of(me_) == top_level;
    const bool due = !at_top && me_.experience >= experience_to_pass(level_of(me_)) &&
                     assessments_ < assessments_a_day;
    const bool final_push = at_top && !me_.tried_escape && me_.closet_fights == 0;
    const bool wants_advantage =
        final_push && !me_.advantage && wealth() >= price_of_advantage(me_);
    const bool is_bold = temper_ == Temper::bold;
    const int usual_limit = is_bold ? heals_below_if_bold : heals_below;
    const bool hurt = health() < (due || final_push ? 100 : usual_limit) &&
                      wealth() >= price_of_healing(me_, 1) &&
                      (me_.closet_fights > 0 || due || final_push);

    if (me_.stash > 0 &&
        (wanted_kit() || wants_advantage || (hurt && me_.money < level(me_).fight_money)))
      return {'R', 'T'};
    if (hurt) return {'C', 'H'};
    if (const auto kind = wanted_kit()) return {'K', kind == GearKind::weapon ? 'W' : 'D'};
    if (wants_advantage) return {'K', 'U'};
    if (due) return {'O'};
    if (chapters_ < level_of(me_)) return {'P'};
    if (!has_seen_committee_) return {'S'};
    if (const char key = next_mischief()) return {'D', key};
    if (is_bold && me_.closet_fights > 1 && health() == 100 && me_.weapon.grade >= level_of(me_))
      return {'C', 'B'};
    if (me_.closet_fights > 0 && health() >= fights_from) return {'C', 'F'};
    if (!me_.tried_escape) return {'X', me_.saw_map ? 'T' : 'M'};
    return me_.money > 0 ? Errand{'R', 'S'} : Errand{'Q'};
  }

  char next_mischief() const {
    if (!me_.did_crazy) return 'C';
    if (!me_.was_nuisance) return 'N';
    if (!me_.pranked) return 'P';
    return me_.flirted ? '\0' : 'F';
  }

  char fight_move() const {
    const bool matters = place_ != 'C';
    if (me_.advantage && (matters || health() < uses_advantage_below)) return 'U';
    return health() < runs_below && place_ != 'O' ? 'R' : 'A';
  }

  int health() const { return 100 * me_.hit_points / level(me_).hit_points; }
  int wealth() const { return me_.money + me_.stash; }
  int owned(GearKind kind) const {
    return (kind == GearKind::weapon ? me_.weapon : me_.defence).grade;
  }

  /// The best that its level calls for and that leaves something for healing.
  int affordable(GearKind kind) const {
    const int budget = wealth() + price_of(kind, owned(kind)) / 2 - 2 * level(me_).fight_money;
    int grade = level_of(me_);
    while (grade > 0 && price_of(kind, grade) > budget) --grade;
    return grade;
  }

  std::optional<GearKind> wanted_kit() const {
    for (const GearKind kind : {GearKind::weapon, GearKind::defence}) {
      if (affordable(kind) > owned(kind)) return kind;
    }
    return std::nullopt;
  }

  void forget_code() {
    possible_.clear();
    for (unsigned bits = 0; bits < 1U << code_switches; ++bits)
      possible_.push_back(std::bitset<code_switches>(bits).to_string());
  }

  void learn_about_code() {
    if (shown_.find("Click.") != std::string::npos) forget_code();
    if (const std::size_t at = shown_.find("Bzzt. "); at != std::string::npos) {
      const int right = shown_[at + 6] - '0';
      std::erase_if(possible_, [&](auto& code) { return switches_right(guess_, code) != right; });
    }
    for (const std::string_view hint : split_words(shown_)) {
      if (hint.size() == code_switches && std::ranges::count(hint, '?') == code_switches - 1)
        std::erase_if(possible_, [&](auto& code) { return switches_right(hint, code) == 0; });
    }
  }

  GameFolder& game_;
  Temper temper_;
  Date today_ = std::chrono::year(1995) / 5 / 22;
  Instant now_;
  std::string shown_;
  std::deque<char> keys_;
  Player me_;
  char place_ = 0;
  int assessments_ = 0;
  int chapters_ = 0;
  bool has_seen_committee_ = false;
  std::size_t turn_ = 0;
  std::vector<std::string> possible_;
  std::string guess_;
};

}  // namespace

BotResult run_bot(GameFolder& game, const Content& content, Temper temper, std::uint64_t seed,
                  int max_days) {
  Bot player(game, temper);
  const drop::Caller caller{.name = std::string(real_name)};
  const NodeFolder node(game, std::nullopt);
  Dice dice(seed);
  for (int day = 1; day <= max_days && !player.result.days_to_escape; ++day) {
    player.begin_day();
    DoorScreen screen(player, {});
    play({game, node, content, player, screen, dice, caller});
    const Player file = player.file();
    if (file.life == Life::dead) ++player.result.deaths;
    if (file.escapes > 0) player.result.days_to_escape = day;
  }
  return player.result;
}

}  // namespace mudlark::asylum
