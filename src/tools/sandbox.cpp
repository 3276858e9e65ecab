#include "tools/sandbox.hpp"

#include "base/failure.hpp"
#include "session/player_name.hpp"
#include "tools/check.hpp"

namespace mudlark::tools {
namespace {

Limits without_rate_limits() {
  Limits limits;
  limits.commands_per_second = limits.command_burst = 1'000'000;
  limits.gather = 0ms;
  return limits;
}

std::string none_called(std::string_view kind, std::string_view wanted, const auto& all) {
  std::vector<std::string_view> ids;
  ids.reserve(all.size());

  for (const circle::ClassOrRace& one : all) ids.emplace_back(one.id);
  return fmt::format("there is no {} `{}`; this game has {}", kind, wanted,
                     all.empty() ? "none" : join(ids, ", "));
}

}  // namespace

/// A client that keeps plain text, and leaves out prompts.
class Sandbox::TranscriptClient : public Client {
 public:
  TranscriptClient(std::string name, const OutputHandler& on_output)
      : name_(std::move(name)), on_output_(on_output) {}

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
    if (!text.empty()) on_output_(name_, text);
  }
  void retract(Mark mark) override { held_.resize(mark - released_); }
  void discard() override { held_.clear(); }
  void close() override {}

  Id<Session> session;

 private:
  std::string name_;
  std::string address_ = "127.0.0.1";
  const OutputHandler& on_output_;
  std::string held_;
  Mark released_ = 0;
  bool after_prompt_ = false;
};

Sandbox::Sandbox(std::unique_ptr<realm::LoadedWorld> loaded, Storage& storage, std::uint64_t seed,
                 OutputHandler on_output, Instant start, EditHome edits)
    : on_output_(std::move(on_output)),
      log_([this](Log::Level level, std::string_view entry) {
        if (level == Log::Level::error) errors_.emplace_back(entry);
      }),
      hub_(start, without_rate_limits(), storage, worker_, log_),
      lobby_(hub_, worker_),
      realm_(hub_, lobby_, worker_, std::move(loaded), seed,
             {.home = edits, .check = check_loaded}) {
  lobby_.open(realm_);
}

Sandbox::~Sandbox() = default;

void Sandbox::join(const std::string& name, const CharacterOptions& options) {
  if (const auto problem = player_name_problem(name)) throw Failure(std::string(*problem));
  if (is_playing(name)) throw Failure(name + " has joined already");
  const realm::Room* room = options.room ? realm_.world().room(*options.room) : nullptr;
  if (options.room && !room) throw Failure(fmt::format("there is no room {}", *options.room));

  const circle::Ruleset& rules = realm_.world().ruleset();
  const circle::CharacterClass* own = options.character_class.empty()
                                          ? &rules.classes[rules.default_class]
                                          : rules.class_named(options.character_class);
  const circle::Race* race = rules.race_named(options.race);
  if (!own) throw Failure(none_called("class", options.character_class, rules.classes));
  if (!race && !options.race.empty()) throw Failure(none_called("race", options.race, rules.races));
  if (options.level > rules.levels.top())
    throw Failure(fmt::format("the levels here run from 1 to {}", rules.levels.top()));

  TranscriptClient& client =

      *(clients_[name] = std::make_unique<TranscriptClient>(name, on_output_));
  const bool is_new = !realm_.players().summary(name);
  client.session = hub_.connect(client, [&](Session& session) {
    if (is_new) {
      if (!lobby_.accounts.name_of(name)) lobby_.accounts.save({name});
      lobby_.admit(session, name, &realm_);
      realm_.logins().create_character(
          session, {name, options.sex, *own, race, options.level.value_or(1), room});
    } else {
      lobby_.log_in(session, {.name = realm_.players().summary(name)->account, .character = name});
    }
  });
  worker_.finish();
}

bool Sandbox::is_playing(const std::string& name) const {
  const auto client = clients_.find(name);
  return client != clients_.end() && client->second->session;
}

void Sandbox::type(const std::string& name, std::string_view line) {
  if (!is_playing(name)) throw Failure(name + " is not playing");
  clients_[name]->session.get()->receive(line);
  wait(0ms);
}

void Sandbox::hang_up(const std::string& name) {
  if (is_playing(name)) clients_[name]->session.get()->hang_up();
  worker_.finish();
}

void Sandbox::wait(Duration length) {
  const Instant until = hub_.timers.now() + length;
  // Step from timer to timer, so that each one's output is shown in its turn.
  do {
    worker_.finish();
    hub_.advance(std::min(hub_.timers.next_due().value_or(until), until));
    worker_.finish();
  } while (hub_.timers.now() < until);
}

}  // namespace mudlark::tools
