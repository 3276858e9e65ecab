#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/editing/record_id.hpp"
#include "realm/events/signal.hpp"
#include "realm/ruleset/cause.hpp"
#include "realm/ruleset/terms.hpp"

// Every event that the rules announce. Scripts and features listen to these, so that no rule needs
// to know of them. realm.cpp decides the order of the listeners.
namespace mudlark::realm {

class Entity;
struct Draft;
struct Zone;

namespace event {

struct Nothing {};
struct Someone {
  const Character& actor;
};
struct Amendment {
  const editing::RecordId& record;
};
struct Something {
  const Object& item;
};
struct Somewhere {
  const Room& room;
};
struct Handling {
  const Character& actor;
  const Object& item;
};
struct Encounter {
  const Character& actor;
  const Character& victim;
};
struct Visit {
  const Character& actor;
  const Room& room;
};
struct Step {
  const Character& actor;
  Direction direction;
};
struct Command {
  const Character& actor;
  std::string_view word;
  std::string_view rest;
};
struct Door {
  const Character& actor;
  std::string_view verb;
  std::optional<Direction> direction;  ///< None for a container's lid.
};
struct Gift {
  const Character& actor;
  const Object& item;
  const Character& victim;  ///< Who receives it.
};
struct Payment {
  const Character& actor;
  const Character& victim;  ///< Who receives it.
  Coins amount;
};
struct Meal {
  const Character& actor;
  const Object& item;
  std::string_view verb;  ///< "eat", "drink" or "quaff".
};
struct Theft {
  const Character& actor;
  const Character& victim;
  bool& is_hopeless;  ///< Set it to have the thief caught.
};
struct Damage {
  const Character& actor;
  const Character& victim;
  Cause cause;
  int& amount;
};
struct Death {
  const Character& victim;
  const Character* killer;  ///< The victim, if it bled to death alone. None, if a script did it.
  bool& is_heard;           ///< Clear it to stifle the cry.
};
struct Kill {
  const Character& actor;
  Vnum mob;
  const Room& room;
};
struct Cast {
  const Character& actor;
  const Character* victim;
  const Object* item;
  const Spell& spell;
};
struct Effect {
  const Character& actor;
  const Character* victim;
  const Object* item;
  const Spell& spell;
  int level;  ///< The caster's, or the item's.
  std::string_view words;
};
struct Speech {
  const Character& actor;
  std::string_view words;
};
struct Talk {
  const Character& listener;
  std::string_view channel;
  std::string_view talker;
  std::string_view line;
};
/// A line that a mob was shown, and whom and what it was about.
struct Sight {
  const Character& witness;
  std::string_view line;
  const Character* doer = nullptr;
  const Character* target = nullptr;
  const Object* object = nullptr;
  const Object* second_object = nullptr;
  std::string_view cue;  ///< See `Act::cue`.
};
struct Search {
  const Character& actor;
  std::string_view name;
  int skip;
};
struct Reference {
  std::string_view word;
  Entity& meaning;  ///< Set it if the word is a script's reference to something.
};
struct Amenities {
  const Character& actor;
  std::vector<std::string_view>& names;  ///< Add to it: "shop", "bank".
};
struct Property {
  const Character& actor;
  std::vector<Vnum>& rooms;  ///< Add those that are the actor's own.
};
struct Writing {
  const Character& actor;
  const Draft& draft;
};
struct Load {
  const Entity& made;
};
struct Reset {
  const Zone& zone;
};
struct Deletion {
  std::int64_t player;
};
struct StaffNews {
  int min_level;
  std::string_view text;
};

}  // namespace event

/// A listener that vetoes a `will_` event explains why, or has done the job itself. Listeners to a
/// `may_` event only answer: they show nothing and change nothing.
struct Events {
  // Commands.
  Hook<event::Command> will_command;  ///< Before the word is looked up.
  Notice<event::Someone> did_begin_command;
  // Just before and after the command itself. The word is its full name.
  Notice<event::Command> command_starting;
  Notice<event::Command> command_ended;
  Notice<event::Reference> look_up_reference;

  // A step has these, in this order.
  Hook<event::Step> will_leave;  ///< Before obstacles, which a listener may clear away.
  Hook<event::Visit> may_enter;
  Hook<event::Step> will_pass;
  Hook<event::Step> will_arrive;  ///< They are there, unseen. The direction is whence they came.
  Hook<event::Step> will_stay;    ///< They have been seen. A veto sends them back.
  Hook<event::Door> will_use_door;

  // Arrivals without a step, once the new room has been shown.
  Notice<event::Someone> did_teleport;  ///< By a spell.
  Notice<event::Someone> did_transfer;  ///< By a staff command.

  // Things.
  Hook<event::Handling> will_get;
  Hook<event::Handling> will_drop;
  Hook<event::Handling> will_junk;  ///< Or donate.
  Hook<event::Handling> will_put;
  Hook<event::Gift> will_give;
  Hook<event::Handling> will_wear;
  Hook<event::Handling> will_remove;
  Hook<event::Meal> will_consume;
  Hook<event::Theft> will_steal;
  Notice<event::Handling> did_drop;
  Notice<event::Gift> did_give;
  Notice<event::Payment> did_pay;
  Hook<event::Somewhere> may_sweep;  ///< Whether what players leave there is cleared away in time.

  // Fights and spells.
  Hook<event::Encounter> may_harm;
  Hook<event::Encounter> will_attack;
  Hook<event::Damage> will_damage;
  Notice<event::Encounter> did_attack;  ///< And the victim lives.
  Notice<event::Someone> did_fight_round;
  Notice<event::Death> is_dying;
  Notice<event::Kill> did_kill;
  Hook<event::Cast> will_cast;
  Notice<event::Effect> did_cast;  ///< For each target on whom the spell took.

  // Seeing, speaking and writing.
  Hook<event::Handling> will_look_at;
  Hook<event::Search> will_find_nothing;  ///< To look at. A listener may have something to show.
  Notice<event::Somewhere> did_show_room;
  Notice<event::Amenities> list_amenities;
  Notice<event::Speech> did_say;
  Notice<event::Talk> did_hear;
  Notice<event::Writing> did_write;
  Notice<event::Speech> did_miss_help;  ///< The words are the topic.
  Notice<event::StaffNews> staff_news;

  // These come in the middle of a change, so a listener only takes note, and acts at `turn_ending`.
  Notice<event::Someone> did_move;
  Notice<event::Handling> did_acquire;
  Notice<event::Sight> did_witness;
  Notice<event::Nothing> turn_ending;

  // Time.
  Hook<event::Someone> will_run_mob;     ///< A veto means that a listener has used the mob's turn.
  Notice<event::Someone> did_live_hour;  ///< For each player.
  Notice<event::Someone> did_recover;    ///< A player, between hours.
  Notice<event::Something> did_time_out;
  Notice<event::Nothing> did_pass_hour;
  Notice<event::Load> did_load;
  Notice<event::Reset> did_reset;
  Notice<event::Nothing> did_reload;   ///< The world has new records. The old ones are about to go.
  Notice<event::Amendment> did_amend;  ///< One record is new, changed, gone, or at other lines.

  // Players.
  Notice<event::Someone> did_log_in;
  Notice<event::Someone>
      did_catch_up;  ///< After a login or a reconnection, once they have their news.
  Notice<event::Someone> did_gain_level;  ///< By experience. A listener only takes note.
  Notice<event::Someone> is_logging_out;
  Notice<event::Deletion> did_delete_player;
  Notice<event::Property> list_property;
};

}  // namespace mudlark::realm
