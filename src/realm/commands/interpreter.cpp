#include "realm/commands/interpreter.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/commands/call.hpp"
#include "realm/commands/socials.hpp"
#include "realm/mobs/services.hpp"

namespace mudlark::realm {
namespace {

class Depth {
 public:
  explicit Depth(int& depth) : depth_(depth) { ++depth_; }
  Depth(const Depth&) = delete;
  Depth& operator=(const Depth&) = delete;
  ~Depth() { --depth_; }

 private:
  int& depth_;
};

std::string_view posture_excuse(Position position) {
  constexpr Names<8> excuses{"You are dead.",
                             "You are too badly hurt to do anything.",
                             "You are too badly hurt to do anything.",
                             "You are too dazed for that.",
                             "You are asleep. Type 'wake' first.",
                             "You would have to stand up for that.",
                             "You would have to stand up for that.",
                             "Not in the middle of a fight!"};
  return excuses.at(ordinal(position));
}

/// "3n2e". Without a digit, it would be too easy to type one by mistake.
bool is_speedwalk(std::string_view line) {
  return std::ranges::any_of(line, is_digit) && !is_digit(line.back()) &&
         line.find_first_not_of("0123456789neswudNESWUD ") == std::string_view::npos;
}

void refuse_unknown(const Realm& realm, const Character& actor, std::string_view word) {
  if (!actor.link) return;
  if (word.size() > 2 && word.find_first_not_of("nesw") == std::string_view::npos)
    return actor.tell("There is no such command. To walk that route, type 'run {}'.", word);
  if (const auto meant = realm.lexicon.suggest(word, actor)) {
    return actor.tell("There is no such command. Did you mean '{}'?", *meant);
  }
  actor.tell("There is no such command. Type 'commands' for a list.");
}

}  // namespace

void perform(Realm& realm, Character& actor, std::string_view line) {
  line = trim(line);
  if (line.empty() || !actor.id) return;
  if (realm.command_depth >= most_command_depth)
    return actor.tell("That is too many commands within commands.");
  const Depth depth(realm.command_depth);

  std::string_view rest = line;
  std::string_view word = "run";
  if (!is_speedwalk(line)) {
    word = is_letter(line[0]) ? take_word(rest) : line.substr(0, 1);
    if (!is_letter(line[0])) rest.remove_prefix(1);
  }
  const Lexicon::Entry* entry = realm.lexicon.find(word, actor);
  if (!entry) return refuse_unknown(realm, actor, word);
  if (entry->in_full && word.size() < entry->name.size())
    return actor.tell("If you mean '{}', type it in full.", entry->name);
  if (actor.is_marked(Mark::frozen) && actor.level < level::implementor) {
    return actor.tell("The staff have frozen you. You can do nothing.");
  }
  if (actor.position < (entry->verb ? entry->verb->posture : entry->social->actor_position)) {
    return actor.tell("{}", posture_excuse(actor.position));
  }

  if (actor.innate.has(AffectFlag::hide)) {
    actor.innate.clear(AffectFlag::hide);
    actor.recalculate();
  }
  clear_dump(realm, *actor.room);
  if (entry->least_rank() >= level::immortal)
    realm.hub.log.info("staff: {} typed: {}", actor.name(), line);

  Call call(realm, actor, *entry, rest);
  if (entry->verb) {
    entry->verb->run(call);
  } else {
    gesture(call, *entry->social);
  }
}

}  // namespace mudlark::realm
