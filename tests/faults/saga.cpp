#include "faults/saga.hpp"

#include <deque>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "faults/cast.hpp"
#include "faults/testimony.hpp"
#include "lobby/lobby.hpp"
#include "realm/actions/naming.hpp"
#include "realm/audit.hpp"
#include "tools/stage.hpp"

namespace mudlark::test {

/// Stops between a job and its acknowledgement, as a thread may.
class SteppedWorker : public Worker {
 public:
  void run(std::function<void()> job, std::function<void()> then) override {
    steps_.push_back(std::move(job));
    steps_.push_back(std::move(then));
  }

  void step() {
    if (is_idle()) return;
    steps_.front()();
    steps_.pop_front();
  }

  bool is_idle() const { return steps_.empty(); }
  bool awaits_acknowledgement() const { return steps_.size() % 2 == 1; }

 private:
  std::deque<std::function<void()>> steps_;
};

void Disk::commit(const Changes& changes) {
  if (!lands) {
    if (flaw_ == Flaw::tears) records_.commit({*changes.begin()});
  } else {
    records_.commit(flaw_ == Flaw::lies ? std::exchange(promised_, changes) : changes);
  }
  if (throws) throw Failure("the disk has failed");
}

void Disk::restart() {
  promised_.clear();
  lands = true;
  throws = false;
}

/// A server from its start to its crash, with everyone logged in.
class Saga::Life {
 public:
  Life(Disk& disk, Instant start, Dice& dice)
      : hub(start, {.commands_per_second = 1'000'000, .command_burst = 1'000'000}, disk, worker,
            log),
        realm(hub, lobby, worker, bead_world(), dice.between(1, 1'000'000)),
        arena(hub, lobby, {}, dice.between(1, 1'000'000)),
        dungeon(hub, lobby, deadly_town(), dice.between(1, 1'000'000)) {
    lobby.open(realm);
    lobby.open(arena);
    lobby.open(dungeon);
    for (const Part& part : cast()) enter(part);
  }

  /// From now on, the state after each turn is known.
  void begin_history() {
    take_stock();
    hub.at_end_of_turn([this] { take_stock(); });
  }

  void finish_commits() {
    while (!worker.is_idle()) worker.step();
  }

  void hang_up(const Part& part) {
    if (Session* session = sessions_[part.name].get()) session->hang_up();
  }

  void type(const Part& part, std::string_view lines) {
    while (!lines.empty() && sessions_[part.name])
      sessions_[part.name].get()->receive(take_line(lines));
  }

  void act(const Part& part, Dice& dice, bool may_spend) {
    if (part.game == "dungeon" && dungeon.seats.contains(part.name)) {
      for (const std::string& key : keys_for(dungeon, part, dice))
        sessions_[part.name].get()->receive_key(key);
      if (!dungeon.seats.contains(part.name)) enter(part);
    } else if (part.game == "arena" && arena.visitors.contains(part.name)) {
      type(part, arena_lines(arena, part, dice, may_spend));
    } else if (part.game == "realm" && sessions_[part.name] && player_named(realm, part.name)) {
      type(part, realm_lines(realm, part, dice, may_spend));
    } else {
      enter(part);
    }
  }

  /// The latest moment that anybody has been told of, and the words.
  std::pair<std::size_t, std::string> told() const {
    std::pair<std::size_t, std::string> latest;
    for (const Witness& witness : witnesses_) latest = std::max(latest, witness.told());
    return latest;
  }

 private:
  void enter(const Part& part) {
    hang_up(part);
    sessions_[part.name] =
        hub.connect(witnesses_.emplace_back(history, part.name), [&](Session& session) {
          lobby.accounts.save({part.name});
          lobby.admit(session, {part.name});
        });
    type(part, part.game == "dungeon" ? "dungeon\nplay" : part.game);
  }

  void take_stock() {
    stock.count(realm);
    stock.count(arena);
    stock.count(dungeon);
    const bool changed = history.add(stock.facts());
    for (Witness& witness : witnesses_) witness.end_turn(changed);
  }

  std::deque<Witness> witnesses_;
  std::map<std::string, Id<Session>> sessions_;

 public:
  History history;
  Stocktake stock;
  std::string errors;
  Log log{[this](Log::Level level, std::string_view entry) {
    const bool is_expected = entry.ends_with("the disk has failed");
    if (level != Log::Level::info && !is_expected) errors.append("\n  logged: ").append(entry);
  }};
  SteppedWorker worker;
  Hub hub;
  lobby::Lobby lobby{hub, worker};
  realm::Realm realm;
  arena::Arena arena;
  dungeon::Dungeon dungeon;
};

Saga::Saga(std::uint64_t seed, Disk::Flaw flaw, Tally& tally)
    : dice_(seed),
      disk_(flaw),
      tally_(tally),
      is_closed_(seed % 2 == 1),
      life_(std::make_unique<Life>(disk_, tools::Stage::opening_time, dice_)) {
  for (const Part& part : cast()) life_->type(part, part.first_lines);
  life_->hub.turn(nullptr, [&] {
    hand_out_beads(life_->realm);
    season_gladiators(life_->arena);
  });
  life_->finish_commits();
  disk_.commit({});  // Even a disk that lies has stored the beginning.
  life_->begin_history();
}

Saga::~Saga() = default;

void Saga::crash() {
  SteppedWorker& worker = life_->worker;
  const bool is_committing = !worker.is_idle() && !worker.awaits_acknowledgement();
  if (!is_committing) {
    ++tally_[worker.is_idle() ? "crashes between commits" : "commits never acknowledged"];
    return;
  }
  disk_.throws = dice_.one_in(3);
  disk_.lands = disk_.throws && dice_.one_in(2);
  const char* failure =
      disk_.lands ? "commits that landed, and reported failure" : "commits that failed";
  ++tally_[disk_.throws ? failure : "commits lost"];
  worker.step();
  if (disk_.throws) worker.step();
}

std::optional<std::string> Saga::play_and_crash() {
  // A slow disk leaves many turns waiting on one commit, and a long life sees a bout through.
  const int slowness = dice_.between(1, 4);
  for (int steps = dice_.between(1, dice_.one_in(4) ? 250 : 50); steps > 0; --steps) {
    if (dice_.one_in(slowness)) life_->worker.step();
    const Part& part = dice_.pick(cast());
    if (dice_.one_in(4)) {
      const int milliseconds = dice_.between(1, dice_.one_in(2) ? 4000 : 30);
      life_->hub.advance(life_->hub.timers.now() + Duration(milliseconds));
    } else if (dice_.one_in(40)) {
      life_->hang_up(part);
    } else {
      life_->act(part, dice_, !is_closed_);
    }
  }
  crash();
  disk_.restart();
  const std::unique_ptr<Life> past =
      std::exchange(life_, std::make_unique<Life>(disk_, life_->hub.timers.now() + 5s, dice_));
  life_->begin_history();

  const auto [moment, words] = past->told();
  const Stocktake::Facts& found = life_->history.at(0);
  tally_["changes told"] += static_cast<int>(moment);
  tally_["crashes that undid what was not told"] += found != past->history.at(past->history.now());
  tally_events(past->history.at(0), past->history.at(moment), tally_);

  std::string faults = past->errors;
  if (!past->history.has_since(moment, found)) {
    faults += fmt::format("\nWhat was found is not how things stood at or after `{}`:{}",
                          trim(words), differences(past->history.at(moment), found));
  }
  if (is_closed_ && life_->stock.coins() != coins_in_all)
    faults += fmt::format("\nThere are {} coins, and not {}.", life_->stock.coins(), coins_in_all);
  for (const std::string& bead : bead_names()) {
    const auto places = found.contains(bead) ? std::ranges::count(found.at(bead), ';') : 0;
    if (places != 1) faults += fmt::format("\nThere are {} of {}.", places, bead);
  }
  faults += join(realm::audit(life_->realm), "\n");
  return faults.empty() ? std::nullopt : std::optional(faults);
}

}  // namespace mudlark::test
