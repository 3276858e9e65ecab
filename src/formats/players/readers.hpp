#pragma once

#include <span>

#include "formats/players/files.hpp"
#include "formats/players/player_data.hpp"

// The parts of `read_player_data`. Damage is thrown as a Failure that names the file.
namespace mudlark::players {

/// No server writes an empty file of belongings, unless its disk is full.
inline constexpr const char* empty_belongings_file = "belongings, whose file is empty";

/// Runs `read`. If it throws Failure, adds a fault that says that `what` could not be read.
void attempt(PlayerData& all, std::string_view what, const std::function<void()>& read);

// Each of these reads characters, belongings and mail.
void read_circle_players(LibFolder& folder, PlayerData& all, const Progress& progress);
void read_tba_players(LibFolder& folder, PlayerData& all, const Progress& progress);

std::vector<Letter> read_circle_mail(LibFolder& folder, WordSize width);
void read_tba_belongings(TextLines in, Character& owner);
/// Up to a `$`, or the end of the file. Tags that are not known are added to `unread`.
std::vector<Item> read_tba_items(TextLines& in, std::set<std::string>& unread);
/// Those that follow a header of so many bytes.
std::vector<Item> read_circle_items(const std::string& file, std::string_view bytes,
                                    std::size_t header, WordSize width);
/// Needs `all.server`.
void read_houses(LibFolder& folder, PlayerData& all);

/// CircleMUD's headings have no year, so a post is taken to be from the last that fits by `latest`.
std::vector<Post> read_board(LibFolder& folder, const std::string& file, Instant latest);

/// Whether a server could have written these items' places.
bool places_make_sense(std::span<const Item> items);
/// Puts items, in the order of their file, into their containers.
std::vector<Item> nested(std::vector<Item> items);
/// What is owed for each day away, given the header of a file of belongings.
int rent_owed(int code, int daily_cost);

}  // namespace mudlark::players
