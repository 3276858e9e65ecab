#pragma once

#include "realm/interpreter/command.hpp"
#include "session/game.hpp"

// Players' general commands. Each file adds its own to the table.
namespace mudlark::realm {

class Logins;
class MessageStore;
class PlayerStore;

void add_channel_commands(Commands& commands, Host& host, const Game& realm);
void add_character_commands(Commands& commands, Host& host, Logins& logins);
void add_combat_commands(Commands& commands);
void add_door_commands(Commands& commands);
void add_equipment_commands(Commands& commands);
void add_follower_commands(Commands& commands);
void add_food_and_drink_commands(Commands& commands);
void add_group_commands(Commands& commands);
void add_help_commands(Commands& commands);
void add_item_commands(Commands& commands);
void add_looking_commands(Commands& commands);
void add_magic_commands(Commands& commands);
void add_movement_commands(Commands& commands);
/// For the directions that a ruleset adds or renames. They point into it.
std::vector<Command> own_direction_commands(const Ruleset& rules);
void add_prefedit_command(Commands& commands);
void add_preference_commands(Commands& commands);
void add_remort_command(Commands& commands);
void add_score_commands(Commands& commands);
void add_speech_commands(Commands& commands, Host& host);
void add_stealth_commands(Commands& commands);
void add_surroundings_commands(Commands& commands);
void add_toggle_commands(Commands& commands);
void add_who_commands(Commands& commands, const Host& host, const Game& realm, PlayerStore& players,
                      const MessageStore& messages);
void add_writing_commands(Commands& commands);

}  // namespace mudlark::realm
