#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/act.hpp"
#include "realm/dg/trigger_dispatch.hpp"
#include "realm/dg/triggers.hpp"

// The triggers that listen for words: what is said, and what a mob is shown.
namespace mudlark::realm::trigger {
namespace {

/// A trigger listens for one phrase or, if its number is not 0, for any of its words and
/// quotations.
TriggerDispatch::Test hearing(std::string_view text) {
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

void on_speech(const event::Speech& speech, ScriptEngine& engine) {
  const Room* room = speech.actor.room;
  const TriggerDispatch dispatch(engine, {TriggerType::speech}, hearing(speech.words));
  const Bindings bindings{{"actor", &speech.actor}, {"speech", speech.words}};
  if (engine.world.rules().player_triggers) dispatch.first(&speech.actor, bindings);
  any_mob_near(speech.actor, [&](const Character& mob) {
    if (mob.is_awake()) dispatch.first(&mob, bindings);
    return false;
  });
  dispatch.first(room, bindings);
}

void note_sight(const event::Sight& sight, ScriptEngine& engine) {
  std::vector<Witnessed>& witnessed = engine.witnessed;
  if (!has_act_trigger(sight.witness) || sight.doer == &sight.witness ||
      witnessed.size() >= script_limit::lines_witnessed)
    return;
  engine.world.undo.truncate_on_undo(witnessed);
  witnessed.push_back(
      {.witness = sight.witness.id,
       .line = std::string(sight.line),
       .cue = std::string(engine.world.play().act_triggers_match_cues ? sight.cue : ""),
       .actor = sight.doer,
       .victim = sight.target,
       .object = sight.object,
       .target = sight.second_object,
       .nesting = engine.nesting()});
}

void fire_act_triggers(ScriptEngine& engine) {
  if (engine.witnessed.empty() || engine.are_running()) return;
  // One budget serves them all, and those that they set off in turn.
  const ScriptEngine::Frame budget(engine, 0);
  while (!engine.witnessed.empty()) {
    for (const Witnessed& what : std::exchange(engine.witnessed, {})) {
      const ScriptEngine::Frame chain(engine, what.nesting);
      const std::string line = printable(trim(what.line));
      TriggerDispatch(engine, {TriggerType::act}, hearing(what.cue.empty() ? line : what.cue))
          .first(what.witness.get(), {{"actor", what.actor},
                                      {"victim", what.victim},
                                      {"object", what.object},
                                      {"target", what.target},
                                      {"arg", line}});
    }
  }
}

}  // namespace

void listen_to_speech(ScriptEngine& engine) {
  Events& events = engine.world.events;
  events.did_say.listen(with(on_speech, engine));
  events.did_witness.listen(with(note_sight, engine));
  events.turn_ending.listen([&engine](const event::Nothing&) { fire_act_triggers(engine); });
  // While there is still someone for scripts to speak of.
  events.is_logging_out.listen([&engine](const event::Someone&) { fire_act_triggers(engine); });
}

}  // namespace mudlark::realm::trigger
