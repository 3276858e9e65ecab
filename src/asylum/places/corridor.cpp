#include "asylum/places/place.hpp"

// The way to everywhere else.
namespace mudlark::asylum {
namespace {

constexpr auto corridor_choices = std::to_array<MenuOption>({
    {'C', "The closet, to fight shadows", enter_closet},
    {'R', "Your room: stash and guard", enter_room},
    {'K', "The cafeteria, to shop", enter_cafeteria},
    {'D', "The dayroom, for mischief", enter_dayroom},
    {'A', "Attack another resident", enter_ward},
    {'O', "The office, to rise a level", enter_office},
    {'X', "The exit", enter_exit_hall},
    {'E', "The elevator", ride_elevator},
    {'V', "View your file", show_file},
    {'L', "List the residents", show_rankings},
    {'N', "Today's news", show_news},
    {'Y', "Yesterday's news", show_old_news},
    {'M', "Read your mail", read_mail},
    {'W', "Write a letter", write_mail},
    {'H', "How to play", show_rules},
});

}  // namespace

void enter_corridor(Visit& visit) {
  run_menu(visit, {"corridor", "The Corridor", corridor_choices, "Go to bed"});
}

}  // namespace mudlark::asylum
