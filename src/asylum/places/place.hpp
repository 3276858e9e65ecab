#pragma once

#include <span>

#include "asylum/scheme.hpp"
#include "asylum/visit.hpp"

// The game's locations, each of which is a menu.
namespace mudlark::asylum {

struct MenuOption {
  char key;
  std::string_view label;
  void (*run)(Visit&);
  bool Player::* once_a_day = nullptr;   ///< Set when it has been done.
  bool (*is_waiting)(Visit&) = nullptr;  ///< Whether there is something new to do there.
};

struct Menu {
  std::string_view key;  ///< In `Content::places`.
  std::string_view name;
  std::span<const MenuOption> choices;
  std::string_view way_out = "Back to the corridor";
};

/// Offers a place's choices until the player leaves it.
void run_menu(Visit& visit, const Menu& menu);
/// A fresh screen, with the picture and a description from the content.
void show_place(const DoorContext& context, std::string_view key, std::string_view name);
/// Asks for one of `others`, by number or by part of an alias.
std::optional<NumberedPlayer> pick_resident(Visit& visit, const std::vector<NumberedPlayer>& others,
                                            std::string_view question);
std::vector<NumberedPlayer> other_residents(Visit& visit);

// The places, and what is done in them.
void enter_corridor(Visit& visit);
void enter_room(Visit& visit);
void enter_closet(Visit& visit);
void enter_cafeteria(Visit& visit);
void enter_dayroom(Visit& visit);
void enter_ward(Visit& visit);
void enter_office(Visit& visit);
void enter_exit_hall(Visit& visit);
void enter_committee(Visit& visit);
void follow_parcel(Visit& visit);
void ride_elevator(Visit& visit);
void read_new_mail(Visit& visit);
/// The new, if there is any, or else the old.
void read_mail(Visit& visit);
void write_mail(Visit& visit);
/// Adds the day's occasion and the latest of the news to the screen. The dead get all of the news.
void show_headlines(Visit& visit);
void show_news(Visit& visit);
void show_old_news(Visit& visit);
void show_rankings(Visit& visit);
void show_file(Visit& visit);
void show_rules(Visit& visit);
void tell_of_tomorrow(Visit& visit);

// What is met in the closet. Neither uses up one of the day's fights.
void meet_shadow(Visit& visit);
void meet_event(Visit& visit);

bool has_new_chapter(Visit& visit);
/// Tells the ending, to a player who has read every chapter, and starts the story again.
void end_story(Visit& visit);

Scheme this_weeks_scheme(Visit& visit);
bool has_shift_to_do(Visit& visit);
/// Counts as a shift at the job that is furthest behind. False, if the scheme is finished.
bool supply_scheme(Visit& visit);
/// Pays for the player's shifts on finished schemes, if any are owed.
void collect_share(Visit& visit);

// These go on with the visit's bout, and settle its result.
void finish_shadow_fight(Visit& visit);
void finish_assessment(Visit& visit);
void finish_escape(Visit& visit);
void finish_raid(Visit& visit);

// These go on with the visit's draft, until it is sent or torn up.
void finish_letter(Visit& visit);
void finish_suggestion(Visit& visit);

}  // namespace mudlark::asylum
