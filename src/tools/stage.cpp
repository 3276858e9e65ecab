#include "tools/stage.hpp"

#include "base/failure.hpp"
#include "realm/life/arrival.hpp"

namespace mudlark::tools {
namespace {

Limits unhurried() {
  Limits limits;
  limits.commands_per_second = limits.command_burst = 1'000'000;
  limits.gather = 0ms;
  return limits;
}

}  // namespace

/// A client that keeps plain text, and leaves out prompts.
class Stage::Seat : public Client {
 public:
  Seat(std::string name, const Watcher& watcher) : name_(std::move(name)), watcher_(watcher) {}

  const std::string& address() const override { return address_; }
  void write(const Text& text) override {
    // The line break that ends a prompt is of no use without the prompt.
    if (!std::exchange(after_prompt_, false) || text.str() != "\n") held_ += text.str();
  }
  void prompt(const Prompt&) override {
    if (held_.ends_with("\n\n")) held_.pop_back();
    after_prompt_ = true;
  }
  Mark mark() const override { return released_ + held_.size(); }
  void release(Mark mark) override {
    const std::string text = held_.substr(0, mark - released_);
    held_.erase(0, text.size());
    released_ += text.size();
    if (!text.empty()) watcher_(name_, text);
  }
  void retract(Mark mark) override { held_.resize(mark - released_); }
  void discard() override { held_.clear(); }
  void close() override {}

  Id<Session> session;

 private:
  std::string name_;
  std::string address_ = "127.0.0.1";
  const Watcher& watcher_;
  std::string held_;
  Mark released_ = 0;
  bool after_prompt_ = false;
};

Stage::Stage(std::unique_ptr<realm::Setting> setting, Storage& storage, std::uint64_t seed,
             Watcher watcher, Instant start)
    : watcher_(std::move(watcher)),
      log_([this](Log::Level level, std::string_view entry) {
        if (level == Log::Level::error) errors_.emplace_back(entry);
      }),
      hub_(start, unhurried(), storage, worker_, log_),
      lobby_(hub_, worker_),
      realm_(hub_, lobby_, worker_, std::move(setting), seed) {
  lobby_.open(realm_);
}

Stage::~Stage() = default;

void Stage::join(const std::string& name, const Part& part) {
  if (const auto problem = lobby::name_problem(name)) throw Failure(std::string(*problem));
  if (is_playing(name)) throw Failure(name + " has joined already");
  realm::Room* room = part.room ? realm_.world.room(*part.room) : nullptr;
  if (part.room && !room) throw Failure(fmt::format("there is no room {}", *part.room));

  Seat& seat = *(seats_[name] = std::make_unique<Seat>(name, watcher_));
  const bool is_new = !realm_.archive.summary(name);
  seat.session = hub_.connect(seat, [&](Session& session) {
    if (is_new) {
      lobby_.accounts.save({name});
      session.account = name;
      realm::create_character(realm_, session, {name},
                              {part.sex, part.calling, part.level.value_or(1), room});
    } else {
      lobby_.admit(session, lobby_.accounts.find(name).value());
    }
  });
  worker_.finish();
}

bool Stage::is_playing(const std::string& name) const {
  const auto seat = seats_.find(name);
  return seat != seats_.end() && seat->second->session;
}

void Stage::type(const std::string& name, std::string_view line) {
  if (!is_playing(name)) throw Failure(name + " is not playing");
  seats_[name]->session.get()->receive(line);
  wait(0ms);
}

void Stage::hang_up(const std::string& name) {
  if (is_playing(name)) seats_[name]->session.get()->hang_up();
  worker_.finish();
}

void Stage::wait(Duration length) {
  const Instant until = hub_.timers.now() + length;
  // Step from timer to timer, so that each one's output is shown in its turn.
  do {
    worker_.finish();
    hub_.advance(std::min(hub_.timers.next_due().value_or(until), until));
    worker_.finish();
  } while (hub_.timers.now() < until);
}

}  // namespace mudlark::tools
