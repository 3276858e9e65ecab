// The triggers that listen for words: what is said, and what a mob is shown.

#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/scripts/offer.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm::trigger {
namespace {

bool has_phrase(std::string_view text, std::string_view phrase) {
  const auto in_word = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  if (phrase.empty()) return false;
  for (std::size_t at = 0; at + phrase.size() <= text.size(); ++at) {
    if (iequals(text.substr(at, phrase.size()), phrase) && !in_word(at - 1) &&
        !in_word(at + phrase.size()))
      return true;
  }
  return false;
}

/// A trigger listens for one phrase or, if its number is not 0, for any of its words and
/// quotations.
Offer::Test hearing(std::string_view text) {
  return [text](const TriggerRecord& trigger) {
    std::string_view list = trim(trigger.argument);
    if (list.starts_with('*')) return true;
    if (trigger.number == 0) return has_phrase(text, list);
    for (; !list.empty(); list = trim(list)) {
      std::string_view phrase;
      if (list[0] == '"') {
        phrase = list.substr(1, list.find('"', 1) - 1);
        list.remove_prefix(std::min(phrase.size() + 2, list.size()));
      } else {
        phrase = take_word(list);
      }
      if (has_phrase(text, phrase)) return true;
    }
    return false;
  };
}

}  // namespace

void speech(Realm& realm, Character& speaker, std::string_view words) {
  Room* room = speaker.room;
  const Offer offer(realm, {TriggerType::speech}, hearing(words));
  const Bindings bindings{{"actor", &speaker}, {"speech", words}};
  any_mob_near(speaker, [&](Character& mob) {
    if (mob.is_awake()) offer.first(&mob, bindings);
    return false;
  });
  offer.first(room, bindings);
}

void answer_overheard(Realm& realm) {
  std::vector<Overheard>& overheard = realm.world.tidings.overheard;
  if (overheard.empty() || realm.scripts.are_running()) return;
  // One budget serves them all, and those that they set off in turn.
  const Scripts::Frame budget(realm.scripts, 0);
  while (!overheard.empty()) {
    for (const Overheard& what : std::exchange(overheard, {})) {
      const Scripts::Frame chain(realm.scripts, what.depth);
      const std::string line = printable(trim(what.line));
      Offer(realm, {TriggerType::act}, hearing(line))
          .first(what.listener.get(), {{"actor", what.actor},
                                       {"victim", what.victim},
                                       {"object", what.object},
                                       {"target", what.target},
                                       {"arg", line}});
    }
  }
}

}  // namespace mudlark::realm::trigger
