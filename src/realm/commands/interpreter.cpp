#include "realm/commands/interpreter.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/commands/call.hpp"
#include "realm/commands/idioms.hpp"
#include "realm/commands/socials.hpp"
#include "realm/mobs/services.hpp"
#include "realm/scripts/triggers.hpp"
#include "session/menu.hpp"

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
  actor.tell("{}", no_such_command(realm.lexicon.suggest(word, actor)));
}

/// A line, as its first word and the rest.
struct Sentence {
  explicit Sentence(std::string_view typed) : line(typed), rest(typed) {
    if (is_speedwalk(line)) return;
    // A sign such as ' is a command by itself, and needs no space after it.
    const bool is_sign = !first_glyph(line).in_words || is_digit(line[0]);
    word = is_sign ? take_glyph(rest) : take_word(rest);
  }

  std::string_view line;
  std::string_view word = "run";
  std::string_view rest;
};

bool is_frozen(const Character& actor) {
  return actor.is_marked(Mark::frozen) && actor.level < level::implementor;
}

bool is_swallowed(Realm& realm, Character& actor, const Sentence& sentence) {
  const std::string_view rest = trim(sentence.rest);
  const bool is_step_of_run = rest == "!" && direction_named(sentence.word);
  if (is_frozen(actor) ||
      !trigger::swallows(realm, actor, sentence.word, is_step_of_run ? "" : rest))
    return false;
  if (Session* session = actor.session(); session && is_step_of_run) session->forget_inserted();
  return true;
}

/// CircleMUD's staff type `set NAME passwd WORD`. That does nothing here, but must not be logged.
std::string without_password(std::string_view line) {
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = take_word(rest);
    const bool names_one = iequals(word, "pass") || abbreviates("passw", word);
    if (names_one && !rest.empty())
      return std::string(line.substr(0, line.size() - rest.size())) + " ...";
  }
  return std::string(line);
}

void carry_out(Realm& realm, Character& actor, const Lexicon::Entry* entry,
               const Sentence& sentence) {
  const auto& [line, word, rest] = sentence;
  if (entry->in_full && word.size() < entry->name.size())
    return actor.tell("If you mean '{}', type it in full.", entry->name);
  if (is_frozen(actor)) return actor.tell("The staff have frozen you. You can do nothing.");
  if (entry->min_rank() >= level::immortal && realm.scripts.are_running()) {
    return actor.tell("A script tried to use your '{}', and was refused.", entry->name);
  }
  if (actor.position < (entry->verb ? entry->verb->posture : entry->social->actor_position)) {
    return actor.tell("{}", posture_excuse(actor.position));
  }

  if (actor.innate.has(AffectFlag::hide)) {
    actor.innate.clear(AffectFlag::hide);
    actor.recalculate();
  }
  clear_dump(realm, *actor.room);
  if (entry->min_rank() >= level::immortal)
    realm.hub.log.info("staff: {} typed: {}", actor.name(), without_password(line));

  Call call(realm, actor, *entry, rest);
  if (entry->verb) {
    entry->verb->run(call);
  } else {
    gesture(call, *entry->social);
  }
}

}  // namespace

bool perform(Realm& realm, Character& actor, std::string_view line) {
  line = trim(line);
  if (line.empty() || !actor.id) return true;
  if (realm.command_depth >= max_command_depth) {
    actor.tell("That is too many commands within commands.");
    return true;
  }
  const Depth depth(realm.command_depth);
  const Sentence sentence(line);
  if (is_swallowed(realm, actor, sentence)) return true;
  const Lexicon::Entry* entry = realm.lexicon.find(sentence.word, actor);
  // A world's scripts mean just what they say.
  if (actor.link && !realm.scripts.are_running()) {
    if (const auto meant = command_meant(sentence.word, sentence.rest, entry != nullptr))
      return perform(realm, actor, *meant);
  }
  if (entry) {
    carry_out(realm, actor, entry, sentence);
    return true;
  }
  refuse_unknown(realm, actor, sentence.word);
  const Lexicon::Entry* for_players = realm.lexicon.find(sentence.word);
  return for_players && for_players->min_rank() < level::immortal;
}

}  // namespace mudlark::realm
