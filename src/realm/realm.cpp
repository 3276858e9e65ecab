#include "realm/realm.hpp"

#include "base/failure.hpp"
#include "formats/settings/failure.hpp"
#include "realm/actions/following.hpp"
#include "realm/actions/sight.hpp"
#include "realm/audit.hpp"
#include "realm/building/commands.hpp"
#include "realm/combat/fight.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/lobby_commands.hpp"
#include "realm/dg/triggers.hpp"
#include "realm/features/automation.hpp"
#include "realm/features/banks.hpp"
#include "realm/features/behaviours/mob_behaviours.hpp"
#include "realm/features/boards.hpp"
#include "realm/features/bug_reports.hpp"
#include "realm/features/closed_zones.hpp"
#include "realm/features/dumps.hpp"
#include "realm/features/guilds.hpp"
#include "realm/features/happy_hours.hpp"
#include "realm/features/inns.hpp"
#include "realm/features/mail.hpp"
#include "realm/features/portals.hpp"
#include "realm/features/quests/quests.hpp"
#include "realm/features/shops/pet_shops.hpp"
#include "realm/features/trades.hpp"
#include "realm/loading/world_identity.hpp"
#include "realm/login/client_reports.hpp"
#include "realm/model/colour.hpp"
#include "realm/staff/logbook.hpp"
#include "realm/staff/staff.hpp"
#include "realm/ticks/hour.hpp"
#include "realm/ticks/mob_activity.hpp"
#include "realm/ticks/recovery.hpp"
#include "realm/ticks/resets.hpp"

namespace mudlark::realm {
namespace {

constexpr Duration between_mob_turns = 10s;
constexpr Duration between_zone_resets = 10s;

void tell_staff(const event::StaffNews& news, const World& world, const Log& log) {
  log.info("{}", news.text);
  for (const Character& listener : world.players()) {
    if (listener.prefers(Preference::syslog) && listener.clearance() >= news.min_level)
      listener.tell(style::thing, "[ {} ]", news.text);
  }
}

}  // namespace

Realm::Realm(Hub& hub, Host& host, Worker& reader, std::unique_ptr<LoadedWorld> loaded,
             std::uint64_t seed, building::EditingOptions editing)
    : loaded_(std::move(loaded)),
      dice_(seed),
      world_(*loaded_->lib, loaded_->stock_prose, dice_, hub.timers, hub.undo),
      data_(hub),
      floors_(hub.ledger),
      trail_(world_, hub),
      autosave_(world_, hub, players_, floors_, trail_),
      interpreter_(world_, host),
      scripts_(interpreter_, hub.log),
      programs_(scripts_),
      logins_(interpreter_, host, players_, data_.deleted_players, floors_, trail_),
      lua_(scripts_, behaviours_, hub),
      any_player_(host, players_, trail_),
      shops_(world_, hub),
      reloader_(world_, hub, reader, loaded_, floors_, autosave_),
      editing_(world_, hub, reader, reloader_, std::move(editing)),
      workshop_(world_, hub, editing_) {
  if (world_.rooms().empty()) throw Failure("the world has no rooms, so there is nowhere to play");
  record_world(hub.ledger, world_.lib(), loaded_->path);
  data_.world = &world_;
  reloader_.check = [this](const LoadedWorld& next, Diagnostics& found) {
    check_commands(next, found);
  };
  add_commands(hub, host);
  add_listeners(hub, host);
  add_lobby_commands(interpreter_, host);
  Diagnostics mistakes;
  check_commands(*loaded_, mistakes);
  settings::throw_if_errors(mistakes);
  adopt_world();

  // What players left counts against the limits of the first reset, as it would of any other.
  floors_.restore(world_, [this] {
    for (Zone& zone : world_.zones) reset_zone(world_, zone);
  });
  autosave_.save_turn();
  start_clocks(hub);
}

void Realm::add_commands(Hub& hub, Host& host) {
  Commands& commands = interpreter_.commands;
  add_channel_commands(commands, host, *this);
  add_character_commands(commands, host, logins_);
  add_combat_commands(commands);
  add_door_commands(commands);
  add_equipment_commands(commands);
  add_follower_commands(commands);
  add_food_and_drink_commands(commands);
  add_group_commands(commands);
  add_help_commands(commands);
  add_item_commands(commands);
  add_looking_commands(commands);
  add_magic_commands(commands);
  add_movement_commands(commands);
  add_prefedit_command(commands);
  add_preference_commands(commands);
  add_remort_command(commands);
  add_score_commands(commands);
  add_speech_commands(commands, host);
  add_stealth_commands(commands);
  add_surroundings_commands(commands);
  add_toggle_commands(commands);
  add_who_commands(commands, host, *this, players_, messages_);
  add_writing_commands(commands);

  add_staff_discipline_commands(commands, any_player_);
  add_staff_editing_commands(commands, host, any_player_);
  add_staff_inspection_commands(commands);
  add_staff_list_commands(commands);
  add_staff_power_commands(commands);
  add_staff_scripting_commands(commands, scripts_);
  add_staff_server_commands(commands, hub, logins_, any_player_, restart);
  add_staff_speech_commands(commands);
  add_staff_travel_commands(commands);
  add_staff_zone_commands(interpreter_);
  add_oset_command(commands);
  add_show_command(commands, scripts_);
  add_zcheck_command(commands);
  add_staff_roster_commands(interpreter_, any_player_, players_);
  add_staff_trail_commands(commands, any_player_, trail_, hub.ledger);
  add_censor_command(commands, host, any_player_, messages_);

  building::add_editor_commands(commands, workshop_);
  building::add_setting_commands(commands, workshop_);
  building::add_digging_commands(interpreter_, workshop_);
  building::add_zone_commands(commands, workshop_);
  building::add_history_commands(commands, workshop_);
}

/// Each event reaches its listeners in this order.
void Realm::add_listeners(Hub& hub, Host& host) {
  Events& events = world_.events;
  events.did_reload.listen([this](const event::Nothing&) { adopt_world(); });
  events.did_amend.listen([this](const event::Amendment& amended) {
    if (amended.record.type == editing::RecordType::social) adopt_commands();
    const MobRecord* mob = amended.record.type == editing::RecordType::mob
                               ? world_.lib().mobs.find(amended.record.vnum())
                               : nullptr;
    if (mob && !mob->programs.empty()) programs_.adopt();
  });
  events.staff_news.listen(with(tell_staff, world_, hub.log));
  // A frozen player gives no commands, but could be led.
  events.will_leave.listen(
      [](const event::Step& step) { return veto_if(step.actor.standing().is_frozen); });
  events.did_pass_hour.listen([this](const event::Nothing&) {
    for (const std::int64_t number : data_.deleted_players.purge())
      world_.events.did_delete_player.announce({number});
  });

  add_shops(interpreter_, shops_);
  add_pet_shops(interpreter_, behaviours_);
  add_banks(interpreter_, behaviours_);
  add_guilds(interpreter_, behaviours_);
  add_inns(interpreter_, behaviours_, logins_);
  add_mail(interpreter_, behaviours_, messages_, players_);
  add_boards(interpreter_, behaviours_, messages_);
  add_bug_reports(interpreter_, messages_);
  add_logbook(interpreter_, host, scripts_, messages_);
  add_happy_hours(interpreter_);
  add_automation(world_);
  add_closed_zones(world_);
  add_houses(interpreter_, houses_, players_);
  add_dumps(world_, behaviours_);
  add_portals(interpreter_, behaviours_, host, logins_);
  add_mob_behaviours(interpreter_, behaviours_);
  trigger::listen(scripts_);
  listen_for_quests(world_);
  add_quest_commands(interpreter_.commands);
  add_trades(world_, interpreter_.commands);  // Late, so that it wins no abbreviation.
  listen_for_client_reports(events);
  logins_.watch_for_idlers();
  watch_for_broken_charms(world_);

  hub.as_part_of_each_turn([&events] { events.turn_ending.announce({}); });
}

void Realm::check_commands(const LoadedWorld& loaded, Diagnostics& diagnostics) const {
  interpreter_.check_names(*loaded.lib->ruleset, loaded.own_commands(), diagnostics);
}

void Realm::adopt_world() {
  behaviours_ = loaded_->behaviours;
  world_.set_special_objects(behaviours_.objects());
  programs_.adopt();
  own_commands_ = own_direction_commands(world_.ruleset());
  std::ranges::move(lua_.adopt(loaded_->lua.get()), std::back_inserter(own_commands_));
  adopt_commands();
}

void Realm::adopt_commands() {
  interpreter_.adopt_world(own_commands_);
  for (const Character& player : world_.players()) report_commands(interpreter_.commands, player);
}

void Realm::start_clocks(Hub& hub) {
  hub.timers.every(round_length, [this] { fight_round(world_); });
  hub.timers.every(round_length, [this] { recover_between_hours(world_); });
  hub.timers.every(between_mob_turns, [this] { run_mobs(world_); });
  hub.timers.every(between_zone_resets, [this] {
    if (Zone* zone = next_zone_due(world_)) reset_zone(world_, *zone);
  });
  trigger::start_clock(scripts_);
  start_hours(world_, hub);
}

std::string Realm::name() const {
  return world_.lib().settings.name.empty() ? "Mudlark" : world_.lib().settings.name;
}

Text Realm::greeting() const {
  const Text greetings = banner_text(world_.text("greetings"));
  return has_colour_markup(greetings) ? apply_colour(greetings) : greetings;
}

MsspVariables Realm::listing() const {
  return {{"FAMILY", "DikuMUD"},
          {"AREAS", std::to_string(world_.lib().zones.size())},
          {"ROOMS", std::to_string(world_.lib().rooms.size())},
          {"MOBILES", std::to_string(world_.lib().mobs.size())},
          {"OBJECTS", std::to_string(world_.lib().objects.size())},
          {"CLASSES", std::to_string(world_.ruleset().classes.size())},
          {"RACES", std::to_string(world_.ruleset().races.size())},
          {"LEVELS", std::to_string(world_.levels().last_mortal())}};
}

bool Realm::can_hear(const std::string& account, Talk::Kind kind) const {
  const Character* body = logins_.body_of(account);
  return !body ||
         !(body->prefers(kind == Talk::Kind::tell ? Preference::no_tell : Preference::no_gossip) ||
           body->room->has(RoomFlag::soundproof));
}

bool Realm::conceals(const std::string& account) const {
  const Character* body = logins_.body_of(account);
  return body && is_concealed(*body);
}

std::string Realm::name_of_player(const std::string& account) const {
  const Character* body = logins_.body_of(account);
  return body ? body->name() : account;
}

void Realm::evict(const std::string& account) {
  if (const Character* body = logins_.body_of(account)) logins_.evict(*body);
}

bool Realm::forbids_name(std::string_view name) const {
  return std::ranges::any_of(loaded_->forbidden_names,
                             [plain = lowered(name)](const std::string& part) {
                               return plain.find(part) != std::string::npos;
                             });
}

bool Realm::reload(const Reloaded& then) {
  reloader_.start(then);
  return true;
}

std::vector<std::string> Realm::audit() const {
  std::vector<std::string> faults = autosave_.unsaved_changes();
  std::ranges::copy(audit_world(world_), std::back_inserter(faults));
  return faults;
}

}  // namespace mudlark::realm
