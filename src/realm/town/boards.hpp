#pragma once

#include <string_view>

#include "realm/mobs/services.hpp"

// A board takes over `look`, `read`, `write` and `remove`. Each of these tells the actor why not.
namespace mudlark::realm {

void show_board(Realm& realm, const Character& reader, const Offered<Board>& board);
/// Posts are numbered from 1.
void read_post(Realm& realm, const Character& reader, const Offered<Board>& board, int number);
void write_post(Realm& realm, Character& author, const Offered<Board>& board,
                std::string_view subject);
void pin_post(Realm& realm, const Character& author, const Draft& post);
void remove_post(Realm& realm, const Character& actor, const Offered<Board>& board, int number);

}  // namespace mudlark::realm
