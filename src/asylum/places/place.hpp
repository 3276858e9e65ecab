#pragma once

#include <span>

#include "asylum/visit.hpp"

// The game's locations, each of which is a menu.
namespace mudlark::asylum {

struct MenuOption {
  char key;
  std::string_view label;
  void (*run)(Visit&);
  bool Player::* once_a_day = nullptr;  ///< Set when it has been done.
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
void ride_elevator(Visit& visit);
void read_mail(Visit& visit);
void write_mail(Visit& visit);
void show_news(Visit& visit);
void show_old_news(Visit& visit);
void show_rankings(Visit& visit);
void show_file(Visit& visit);
void show_rules(Visit& visit);

// These go on with the visit's draft, until it is sent or torn up.
void finish_letter(Visit& visit);
void finish_suggestion(Visit& visit);

}  // namespace mudlark::asylum
