#include "realm/lua/events.hpp"

#include "realm/lua/api.hpp"

namespace mudlark::realm::lua {
namespace {

EventFields fields_of(const event::Nothing&) { return {}; }
EventFields fields_of(const event::Someone& e) { return {{"actor", Reference(&e.actor)}}; }
EventFields fields_of(const event::Something& e) { return {{"item", Reference(&e.item)}}; }
EventFields fields_of(const event::Somewhere& e) { return {{"room", Reference(&e.room)}}; }
EventFields fields_of(const event::Handling& e) {
  return {{"actor", Reference(&e.actor)}, {"item", Reference(&e.item)}};
}
EventFields fields_of(const event::Encounter& e) {
  return {{"actor", Reference(&e.actor)}, {"victim", Reference(&e.victim)}};
}
EventFields fields_of(const event::Visit& e) {
  return {{"actor", Reference(&e.actor)}, {"room", Reference(&e.room)}};
}
EventFields fields_of(const event::Step& e) {
  return {{"actor", Reference(&e.actor)},
          {"direction", text(e.actor.ruleset().directions[e.direction].id)}};
}
EventFields fields_of(const event::Command& e) {
  return {{"actor", Reference(&e.actor)}, {"word", text(e.word)}, {"words", text(e.rest)}};
}
EventFields fields_of(const event::Door& e) {
  return {
      {"actor", Reference(&e.actor)},
      {"word", text(e.verb)},
      {"direction", e.direction ? text(e.actor.ruleset().directions[*e.direction].id) : Value()}};
}
EventFields fields_of(const event::Gift& e) {
  return {{"actor", Reference(&e.actor)},
          {"item", Reference(&e.item)},
          {"victim", Reference(&e.victim)}};
}
EventFields fields_of(const event::Payment& e) {
  return {{"actor", Reference(&e.actor)},
          {"victim", Reference(&e.victim)},
          {"amount", number(e.amount)}};
}
EventFields fields_of(const event::Meal& e) {
  return {{"actor", Reference(&e.actor)}, {"item", Reference(&e.item)}, {"word", text(e.verb)}};
}
EventFields fields_of(const event::Theft& e) {
  return {{"actor", Reference(&e.actor)},
          {"victim", Reference(&e.victim)},
          {"is_hopeless", e.is_hopeless, &e.is_hopeless}};
}
EventFields fields_of(const event::Damage& e) {
  return {{"actor", Reference(&e.actor)},
          {"victim", Reference(&e.victim)},
          {"amount", number(e.amount), &e.amount},
          {"skill", e.cause.skill.empty() ? Value() : text(e.cause.skill)}};
}
EventFields fields_of(const event::Death& e) {
  return {{"victim", Reference(&e.victim)},
          {"actor", Reference(e.killer)},
          {"is_heard", e.is_heard, &e.is_heard}};
}
EventFields fields_of(const event::Kill& e) {
  return {{"actor", Reference(&e.actor)}, {"vnum", number(e.mob)}, {"room", Reference(&e.room)}};
}
EventFields fields_of(const event::Cast& e) {
  return {{"actor", Reference(&e.actor)},
          {"victim", Reference(e.victim)},
          {"item", Reference(e.item)},
          {"skill", text(e.spell.id)}};
}
EventFields fields_of(const event::Speech& e) {
  return {{"actor", Reference(&e.actor)}, {"words", text(e.words)}};
}
EventFields fields_of(const event::Talk& e) {
  return {{"actor", Reference(&e.listener)}, {"word", text(e.channel)}, {"words", text(e.line)}};
}
EventFields fields_of(const event::Sight& e) {
  return {{"victim", Reference(&e.witness)}, {"actor", Reference(e.doer)}, {"words", text(e.line)}};
}
EventFields fields_of(const event::Search& e) {
  return {{"actor", Reference(&e.actor)}, {"word", text(e.name)}};
}
EventFields fields_of(const event::Writing& e) { return {{"actor", Reference(&e.actor)}}; }
EventFields fields_of(const event::Load& e) {
  return {{"actor", Reference(e.made.character())}, {"item", Reference(e.made.object())}};
}
EventFields fields_of(const event::Reset& e) { return {{"vnum", number(e.zone.record->vnum)}}; }
EventFields fields_of(const event::Deletion& e) { return {{"id", number(e.player)}}; }
using lua::fields_of;

template <class Event>
void subscribe(Notice<Event>& notice, const EventKind::Listener& listener) {
  notice.listen([listener](const Event& event) { listener(fields_of(event)); });
}

template <class Event>
void subscribe(Hook<Event>& hook, const EventKind::Listener& listener) {
  hook.listen([listener](const Event& event) { return veto_if(!listener(fields_of(event))); });
}

template <auto Member>
void listen_to(Events& events, const EventKind::Listener& listener) {
  subscribe(events.*Member, listener);
}

constexpr auto event_table = std::to_array<EventKind>({
    {.name = "will_command",
     .fields = "actor word words",
     .help = "A command is about to be looked up.",
     .listen = listen_to<&Events::will_command>},
    {.name = "command_ended",
     .fields = "actor word words",
     .help = "A command has been carried out. The word is its full name.",
     .listen = listen_to<&Events::command_ended>,
     .timing = Timing::later},
    {.name = "will_leave",
     .fields = "actor direction",
     .help = "Someone is about to try a step.",
     .listen = listen_to<&Events::will_leave>},
    {.name = "may_enter",
     .fields = "actor room",
     .help = "Whether someone may be in a room at all.",
     .listen = listen_to<&Events::may_enter>,
     .timing = Timing::answering},
    {.name = "will_pass",
     .fields = "actor direction",
     .help = "Nothing bars a step.",
     .listen = listen_to<&Events::will_pass>},
    {.name = "will_arrive",
     .fields = "actor direction",
     .help = "They are in the new room, unseen. The direction is whence they came.",
     .listen = listen_to<&Events::will_arrive>},
    {.name = "will_stay",
     .fields = "actor direction",
     .help = "They have been seen there. A veto sends them back.",
     .listen = listen_to<&Events::will_stay>},
    {.name = "will_use_door",
     .fields = "actor word direction",
     .help = "A door or a lid is about to be opened, closed, locked, unlocked or picked.",
     .listen = listen_to<&Events::will_use_door>},
    {.name = "did_teleport",
     .fields = "actor",
     .help = "Someone has arrived by magic.",
     .listen = listen_to<&Events::did_teleport>},
    {.name = "did_transfer",
     .fields = "actor",
     .help = "Someone has arrived by a staff command.",
     .listen = listen_to<&Events::did_transfer>},
    {.name = "did_move",
     .fields = "actor",
     .help = "Someone has changed rooms, by any means.",
     .listen = listen_to<&Events::did_move>,
     .timing = Timing::later},
    {.name = "will_get",
     .fields = "actor item",
     .help = "Something is about to be picked up.",
     .listen = listen_to<&Events::will_get>},
    {.name = "will_drop",
     .fields = "actor item",
     .help = "The same, for dropping.",
     .listen = listen_to<&Events::will_drop>},
    {.name = "will_junk",
     .fields = "actor item",
     .help = "The same, for junking or donating.",
     .listen = listen_to<&Events::will_junk>},
    {.name = "will_put",
     .fields = "actor item",
     .help = "The same, for putting in a container.",
     .listen = listen_to<&Events::will_put>},
    {.name = "will_give",
     .fields = "actor item victim",
     .help = "The same, for giving.",
     .listen = listen_to<&Events::will_give>},
    {.name = "will_wear",
     .fields = "actor item",
     .help = "The same, for wearing.",
     .listen = listen_to<&Events::will_wear>},
    {.name = "will_remove",
     .fields = "actor item",
     .help = "The same, for taking off.",
     .listen = listen_to<&Events::will_remove>},
    {.name = "will_consume",
     .fields = "actor item word",
     .help = "The same, for eating, drinking or quaffing.",
     .listen = listen_to<&Events::will_consume>},
    {.name = "will_look_at",
     .fields = "actor item",
     .help = "The same, for looking.",
     .listen = listen_to<&Events::will_look_at>},
    {.name = "will_find_nothing",
     .fields = "actor word",
     .help = "A look is about to find nothing of that name.",
     .listen = listen_to<&Events::will_find_nothing>},
    {.name = "will_steal",
     .fields = "actor victim is_hopeless",
     .help = "A theft is about to be tried. Set `is_hopeless` to have the thief caught.",
     .listen = listen_to<&Events::will_steal>},
    {.name = "did_drop",
     .fields = "actor item",
     .help = "Something has been dropped.",
     .listen = listen_to<&Events::did_drop>},
    {.name = "did_give",
     .fields = "actor item victim",
     .help = "Something has been given.",
     .listen = listen_to<&Events::did_give>},
    {.name = "did_pay",
     .fields = "actor victim amount",
     .help = "Coins have been given.",
     .listen = listen_to<&Events::did_pay>},
    {.name = "did_acquire",
     .fields = "actor item",
     .help = "Something has come to someone, by any means.",
     .listen = listen_to<&Events::did_acquire>,
     .timing = Timing::later},
    {.name = "may_sweep",
     .fields = "room",
     .help = "Whether what players leave in a room is cleared away in time.",
     .listen = listen_to<&Events::may_sweep>,
     .timing = Timing::answering},
    {.name = "may_harm",
     .fields = "actor victim",
     .help = "Whether one may hurt another.",
     .listen = listen_to<&Events::may_harm>,
     .timing = Timing::answering},
    {.name = "will_attack",
     .fields = "actor victim",
     .help = "A swing is about to be made.",
     .listen = listen_to<&Events::will_attack>},
    {.name = "will_damage",
     .fields = "actor victim amount skill",
     .help = "Damage is about to be done. `amount` can be changed.",
     .listen = listen_to<&Events::will_damage>},
    {.name = "did_attack",
     .fields = "actor victim",
     .help = "A swing has been made, and the victim lives.",
     .listen = listen_to<&Events::did_attack>},
    {.name = "did_fight_round",
     .fields = "actor",
     .help = "A fighter has had a round.",
     .listen = listen_to<&Events::did_fight_round>,
     .is_private = true},
    {.name = "is_dying",
     .fields = "victim actor is_heard",
     .help = "Someone is dying. Clear `is_heard` to stifle the cry.",
     .listen = listen_to<&Events::is_dying>},
    {.name = "did_kill",
     .fields = "actor vnum room",
     .help = "A mob of that vnum has been killed.",
     .listen = listen_to<&Events::did_kill>},
    {.name = "will_cast",
     .fields = "actor victim item skill",
     .help = "A spell is about to take effect.",
     .listen = listen_to<&Events::will_cast>},
    {.name = "did_cast",
     .fields = "actor victim item skill level words",
     .help = "A spell has taken, on one target.",
     .listen = listen_to<&Events::did_cast>},
    {.name = "did_say",
     .fields = "actor words",
     .help = "Someone has spoken in a room.",
     .listen = listen_to<&Events::did_say>},
    {.name = "did_hear",
     .fields = "actor word words",
     .help = "Someone has been shown a line of talk.",
     .listen = listen_to<&Events::did_hear>,
     .timing = Timing::later},
    {.name = "did_witness",
     .fields = "victim actor words",
     .help = "A mob that has an act trigger or program has been shown a line.",
     .listen = listen_to<&Events::did_witness>,
     .timing = Timing::later},
    {.name = "did_show_room",
     .fields = "room",
     .help = "A room has been shown to someone.",
     .listen = listen_to<&Events::did_show_room>,
     .timing = Timing::later},
    {.name = "did_write",
     .fields = "actor",
     .help = "Someone has finished a letter, a post, a note or a description.",
     .listen = listen_to<&Events::did_write>,
     .timing = Timing::later},
    {.name = "did_miss_help",
     .fields = "actor words",
     .help = "There was no help on those words.",
     .listen = listen_to<&Events::did_miss_help>,
     .timing = Timing::later},
    {.name = "will_run_mob",
     .fields = "actor",
     .help = "A mob's turn has come, as it does every ten seconds. A veto uses it up.",
     .listen = listen_to<&Events::will_run_mob>,
     .is_private = true},
    {.name = "did_live_hour",
     .fields = "actor",
     .help = "A game hour has passed for a player.",
     .listen = listen_to<&Events::did_live_hour>,
     .timing = Timing::later},
    {.name = "did_recover",
     .fields = "actor",
     .help = "A player has regained points between hours.",
     .listen = listen_to<&Events::did_recover>,
     .timing = Timing::later},
    {.name = "did_pass_hour",
     .fields = "",
     .help = "A game hour has passed.",
     .listen = listen_to<&Events::did_pass_hour>},
    {.name = "did_time_out",
     .fields = "item",
     .help = "An object's timer has run out.",
     .listen = listen_to<&Events::did_time_out>,
     .is_private = true},
    {.name = "did_load",
     .fields = "actor item",
     .help = "A mob or an object has been made.",
     .listen = listen_to<&Events::did_load>,
     .is_private = true},
    {.name = "did_reset",
     .fields = "vnum",
     .help = "A zone has been reset.",
     .listen = listen_to<&Events::did_reset>},
    {.name = "did_reload",
     .fields = "",
     .help = "The world has been reloaded, with these scripts.",
     .listen = listen_to<&Events::did_reload>,
     .timing = Timing::later},
    {.name = "did_log_in",
     .fields = "actor",
     .help = "A player has entered the world.",
     .listen = listen_to<&Events::did_log_in>},
    {.name = "did_gain_level",
     .fields = "actor",
     .help = "A player has gained a level.",
     .listen = listen_to<&Events::did_gain_level>,
     .timing = Timing::later},
    {.name = "is_logging_out",
     .fields = "actor",
     .help = "A player is about to leave the world.",
     .listen = listen_to<&Events::is_logging_out>},
    {.name = "did_delete_player",
     .fields = "id",
     .help = "The player of that id is gone for good.",
     .listen = listen_to<&Events::did_delete_player>,
     .timing = Timing::later},
});

}  // namespace

EventFields fields_of(const event::Effect& effect) {
  return {{"actor", Reference(&effect.actor)}, {"victim", Reference(effect.victim)},
          {"item", Reference(effect.item)},    {"skill", text(effect.spell.id)},
          {"level", number(effect.level)},     {"words", text(effect.words)}};
}

std::span<const EventKind> event_kinds() { return event_table; }

std::vector<std::string_view> event_names() {
  std::vector<std::string_view> names;
  std::ranges::transform(event_table, std::back_inserter(names), &EventKind::name);
  return names;
}

}  // namespace mudlark::realm::lua
