#include "asylum/places/place.hpp"

// The way to everywhere else.
namespace mudlark::asylum {
namespace {

constexpr auto corridor_choices = std::to_array<MenuOption>({
    {.key = 'C', .label = "The closet, to fight shadows", .run = enter_closet},
    {.key = 'R', .label = "Your room: stash and guard", .run = enter_room},
    {.key = 'K', .label = "The cafeteria, to shop", .run = enter_cafeteria},
    {.key = 'D', .label = "The dayroom, for mischief", .run = enter_dayroom},
    {.key = 'A', .label = "Attack another resident", .run = enter_ward},
    {.key = 'O', .label = "The office, to rise a level", .run = enter_office},
    {.key = 'X', .label = "The exit", .run = enter_exit_hall},
    {.key = 'E', .label = "The elevator", .run = ride_elevator},
    {.key = 'P',
     .label = "Follow your parcel",
     .run = follow_parcel,
     .is_waiting = has_new_chapter},
    {.key = 'S',
     .label = "This week's scheme",
     .run = enter_committee,
     .is_waiting = has_shift_to_do},
    {.key = 'V', .label = "View your file", .run = show_file},
    {.key = 'L', .label = "List the residents", .run = show_rankings},
    {.key = 'N', .label = "Today's news", .run = show_news},
    {.key = 'Y', .label = "Yesterday's news", .run = show_old_news},
    {.key = 'M', .label = "Read your mail", .run = read_mail},
    {.key = 'W', .label = "Write a letter", .run = write_mail},
    {.key = 'H', .label = "How to play", .run = show_rules},
});

}  // namespace

void enter_corridor(Visit& visit) {
  run_menu(visit, {"corridor", "The Corridor", corridor_choices, "Go to bed"});
}

}  // namespace mudlark::asylum
