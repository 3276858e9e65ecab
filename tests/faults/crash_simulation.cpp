#include "faults/crash_simulation.hpp"

#include <climits>
#include <deque>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "faults/bots.hpp"
#include "faults/dungeon_audit.hpp"
#include "faults/edit_audit.hpp"
#include "faults/history.hpp"
#include "formats/editing/commit.hpp"
#include "lobby/lobby.hpp"
#include "realm/actions/naming.hpp"
#include "store/database.hpp"
#include "tools/sandbox.hpp"

namespace mudlark::test {
namespace {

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

/// As a start does, it first finishes any edit that was being saved.
std::unique_ptr<realm::LoadedWorld> world_at_start(const std::string& folder) {
  editing::finish_commit(folder);
  // Without our help, socials and presets, a server starts in a small part of the time.
  Diagnostics diagnostics;
  return realm::LoadedWorld::load(folder, {}, "", diagnostics);
}

}  // namespace

std::optional<std::string> FaultyDisk::read(const std::string& kind, const std::string& key) {
  const auto promised = promised_.find({kind, key});
  return promised == promised_.end() ? records->read(kind, key) : promised->second;
}

void FaultyDisk::commit(const Changes& all) {
  Changes changes = all;
  if (defect_ == Defect::drops_moves)
    std::erase_if(changes, [](const auto& one) { return one.first.first == "dungeon.journal"; });
  if (!lands) {
    if (defect_ == Defect::tears) records->commit({*changes.begin()});
  } else {
    records->commit(defect_ == Defect::lies ? std::exchange(promised_, changes) : changes);
  }
  if (throws) throw Failure("the disk has failed");
}

void FaultyDisk::restart() {
  promised_.clear();
  lands = true;
  throws = false;
}

/// A server from its start to its crash, with everyone logged in.
class CrashSimulation::ServerRun {
 public:
  ServerRun(FaultyDisk& disk, const std::string& world, Instant start, Dice& dice,
            EventCounts& tally)
      : tally_(tally),
        hub(start, {.commands_per_second = 1'000'000, .command_burst = 1'000'000}, disk, worker,
            log),
        realm(hub, lobby, worker, world_at_start(world), dice.between(1, 1'000'000),
              {realm::building::EditingOptions::Home::in_place}),
        arena(hub, lobby, {}, dice.between(1, 1'000'000)),
        dungeon(hub, lobby, deadly_town(), dice.between(1, 1'000'000)) {
    lobby.open(realm);
    lobby.open(arena);
    lobby.open(dungeon);
    hub.turn(nullptr, [&] {
      if (!lobby.accounts.name_of(shopper))
        store_snapshot(hub.ledger, shoppers_run(deadly_town()), Ledger::Urgency::told);
    });
    for (const BotSpec& bot : bot_specs()) enter(bot);
    finish_commits();  // Characters are read by the same worker.
  }

  /// From now on, the state after each turn is known.
  void begin_history() {
    record_state();
    hub.at_end_of_turn([this] { record_state(); });
  }

  void finish_commits() {
    while (!worker.is_idle()) worker.step();
  }

  void hang_up(const BotSpec& bot) {
    if (Session* session = sessions_[bot.name].get()) session->hang_up();
  }

  void type(const BotSpec& bot, std::string_view lines) {
    while (!lines.empty() && sessions_[bot.name]) {
      const std::string_view line = take_line(lines);
      const std::size_t before = history.now();
      sessions_[bot.name].get()->receive(line);
      if (history.now() != before) tally_line(line, tally_);
    }
  }

  void act(const BotSpec& bot, Dice& dice, bool may_spend) {
    if (bot.game == "dungeon" && dungeon.shared.active_runs.contains(bot.name)) {
      for (const std::string& key : keys_for(dungeon, bot, dice))
        sessions_[bot.name].get()->receive_key(key);
      if (!dungeon.shared.active_runs.contains(bot.name)) enter(bot);
    } else if (bot.game == "arena" && arena.world.visitors.contains(bot.name)) {
      type(bot, arena_lines(arena, bot, dice, may_spend));
    } else if (bot.game == "realm" && sessions_[bot.name] && realm.world().player_named(bot.name)) {
      act_in_realm(bot, dice, may_spend);
    } else if (bot.game == "menu" && sessions_[bot.name]) {
      type(bot, staff_lines(lobby, dice));
    } else {
      enter(bot);
    }
  }

  /// The latest moment that anybody has been told of, and the words.
  std::pair<std::size_t, std::string> told() const {
    std::pair<std::size_t, std::string> latest;
    for (const RecordingClient& client : clients_) latest = std::max(latest, client.told());
    return latest;
  }

  std::int64_t last_edit_told() const {
    std::int64_t last = 0;
    for (const RecordingClient& client : clients_) last = std::max(last, client.last_edit_told());
    return last;
  }

  std::int64_t edits() { return realm.editing().history.next_number() - 1; }

 private:
  void act_in_realm(const BotSpec& bot, Dice& dice, bool may_spend) {
    if (bot.name == builder_bot) return type(bot, builder_lines(realm, dice, may_spend));
    if (!dice.one_in(10)) return type(bot, realm_lines(realm, bot, dice, may_spend));
    for (const auto& [trader, line] : trade_lines(realm, dice)) type(*trader, line);
  }

  void enter(const BotSpec& bot) {
    hang_up(bot);
    sessions_[bot.name] =
        hub.connect(clients_.emplace_back(history, bot.name), [&](Session& session) {
          const bool is_owner = bot.game == "menu" || bot.name == builder_bot;
          if (!lobby.accounts.name_of(bot.name))
            lobby.accounts.save({bot.name, "", is_owner ? StaffRole::owner : StaffRole::none});
          lobby.log_in(session, {bot.name});
        });
    if (bot.game != "menu") type(bot, bot.game == "dungeon" ? "dungeon\nplay" : bot.game);
  }

  void record_state() {
    audit.count(realm);
    audit.count(arena);
    audit.count(dungeon);
    dungeon_audit.count(dungeon, hub.timers.now());
    audit.count(lobby);
    const bool changed = history.add(audit.facts());
    for (RecordingClient& client : clients_) client.end_turn(changed);
  }

  EventCounts& tally_;
  std::deque<RecordingClient> clients_;
  std::map<std::string, Id<Session>> sessions_;

 public:
  History history;
  StateAudit audit;
  DungeonAudit dungeon_audit;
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

CrashSimulation::CrashSimulation(std::uint64_t seed, Ending ending, FaultyDisk::Defect defect,
                                 EventCounts& tally)
    : dice_(seed), defect_(defect), disk_(defect), tally_(tally), is_closed_(seed % 2 == 1) {
  copy_bead_world(folder_ / "lib");
  if (ending == Ending::power_cut) restore_power();
  server_ = std::make_unique<ServerRun>(disk_, folder_ / "lib", tools::Sandbox::start_time, dice_,
                                        tally_);
  for (const BotSpec& bot : bot_specs()) server_->type(bot, bot.first_lines);
  server_->hub.turn(nullptr, [&] {
    hand_out_beads(server_->realm);
    enrol_absentee(server_->lobby, server_->realm);
    make_gladiators_veterans(server_->arena);
  });
  server_->finish_commits();
  disk_.commit({});  // Even a disk that lies has stored the beginning.
  server_->begin_history();
}

CrashSimulation::~CrashSimulation() = default;

void CrashSimulation::crash() {
  SteppedWorker& worker = server_->worker;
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

/// At one of the syncs of the job that is due, if there is one, or else just after it.
void CrashSimulation::cut_power() {
  DiskImage image;
  int moments = 0;
  bool is_in_job = false;
  power_->before_sync = [&] {
    if (!dice_.one_in(++moments)) return;
    image = power_->cut(dice_);
    is_in_job = true;
  };
  if (!server_->worker.awaits_acknowledgement()) server_->worker.step();
  power_->before_sync = nullptr;
  if (dice_.one_in(moments + 1)) {
    image = power_->cut(dice_);
    is_in_job = false;
  }
  ++tally_[is_in_job ? "power cuts before a sync" : "power cuts between jobs"];
  disk_.records.reset();
  power_.reset();
  image.write_to(folder_.path());
  restore_power();
}

void CrashSimulation::restore_power() {
  power_.emplace(folder_.path());
  disk_.records = std::make_unique<store::Database>(folder_ / "data");
}

void CrashSimulation::play() {
  if (defect_ == FaultyDisk::Defect::skips_database_syncs) power_->ignores_syncs_of = "data";
  if (defect_ == FaultyDisk::Defect::skips_world_syncs) power_->ignores_syncs_of = "lib";
  // A slow disk leaves many turns waiting on one commit, and a long run sees a bout through.
  const int slowness = dice_.between(1, 4);
  for (int steps = dice_.between(1, dice_.one_in(4) ? 250 : 50); steps > 0; --steps) {
    if (dice_.one_in(slowness)) server_->worker.step();
    if (server_->worker.is_idle()) server_->dungeon_audit.note_idle_disk(server_->hub.timers.now());
    const BotSpec& bot = dice_.pick(bot_specs());
    if (dice_.one_in(4)) {
      const int milliseconds = dice_.between(1, dice_.one_in(2) ? 4000 : 30);
      server_->hub.advance(server_->hub.timers.now() + Duration(milliseconds));
    } else if (dice_.one_in(40)) {
      server_->hang_up(bot);
    } else {
      server_->act(bot, dice_, !is_closed_);
    }
  }
  // Few crashes would come in an edit by chance.
  if (!dice_.one_in(6)) return;
  server_->finish_commits();
  server_->type(*std::ranges::find(bot_specs(), builder_bot, &BotSpec::name),
                edit_after(server_->edits()));
  for (int steps = dice_.between(0, 4); steps > 0; --steps) server_->worker.step();
}

std::optional<std::string> CrashSimulation::play_and_crash() {
  play();
  power_ ? cut_power() : crash();
  disk_.restart();
  tally_["starts that found an edit under way"] += editing::has_commit(folder_ / "lib");
  // Now and then it is down overnight, so that the stables' card is due.
  const Duration down = dice_.one_in(6) ? Duration(24h) : 5s;
  const std::unique_ptr<ServerRun> past = std::exchange(
      server_, std::make_unique<ServerRun>(disk_, folder_ / "lib", server_->hub.timers.now() + down,
                                           dice_, tally_));
  server_->begin_history();
  const std::string faults = faults_since(*past) + faults_in_edits_since(*past);
  return faults.empty() ? std::nullopt : std::optional(faults);
}

std::string CrashSimulation::faults_in_edits_since(const ServerRun& past) {
  const std::int64_t told = past.last_edit_told();
  const std::int64_t found = server_->edits();
  tally_["edits saved"] += static_cast<int>(found - edits_);
  tally_["lives in which a builder was told of an edit"] += told > 0;
  std::string faults = faults_after_edits(server_->realm.world().lib(), folder_ / "lib", found);
  if (const std::int64_t kept = std::max(told, std::exchange(edits_, found)); found < kept)
    faults += fmt::format("\nThere are {} edits, and not {}.", found, kept);
  return faults;
}

std::string CrashSimulation::faults_since(const ServerRun& past) {
  const auto [moment, words] = past.told();
  const StateAudit::Facts& found = server_->history.at(0);
  tally_["changes told"] += static_cast<int>(moment);
  tally_["crashes that undid what was not told"] += found != past.history.at(past.history.now());
  tally_events(past.history.at(0), past.history.at(moment), tally_);
  past.dungeon_audit.tally(server_->dungeon_audit, tally_);

  std::string faults = past.errors + past.dungeon_audit.faults_in(server_->dungeon_audit);
  if (!past.history.has_since(moment, found)) {
    faults += fmt::format("\nWhat was found is not how things stood at or after `{}`:{}",
                          trim(words), differences(past.history.at(moment), found));
  }
  if (is_closed_ && server_->audit.coins() != coins_in_all)
    faults +=
        fmt::format("\nThere are {} coins, and not {}.", server_->audit.coins(), coins_in_all);
  for (const std::string& bead : bead_names()) {
    const auto places = found.contains(bead) ? std::ranges::count(found.at(bead), ';') : 0;
    if (places != 1) faults += fmt::format("\nThere are {} of {}.", places, bead);
  }
  if (const auto stored = std::ssize(disk_.read_range("realm.trail", "", "~", INT_MAX));
      stored != server_->audit.trail_entries())
    faults += fmt::format("\nThe trail has {} entries, and not {}.", stored,
                          server_->audit.trail_entries());
  faults += join(server_->realm.audit(), "\n");
  return faults;
}

}  // namespace mudlark::test
