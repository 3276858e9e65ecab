#pragma once

#include <optional>

#include "realm/dg/engine.hpp"

// Fires DG triggers from the events of the game.
namespace mudlark::realm::trigger {

/// Subscribes to every event that a trigger can answer.
void listen(ScriptEngine& engine);
// Its parts, each in a file of its own.
void listen_to_movement(ScriptEngine& engine);
void listen_to_items(ScriptEngine& engine);
void listen_to_combat(ScriptEngine& engine);
void listen_to_speech(ScriptEngine& engine);
void listen_to_time(ScriptEngine& engine);

/// From now on, random triggers have their chance every 13 seconds.
void start_clock(ScriptEngine& engine);
/// Fires the enter triggers of the room that someone has come to, and returns false for a veto.
/// `from` is where they came from, unless they did not walk.
bool room_admits(ScriptEngine& engine, const Character& arrival, std::optional<Direction> from);
/// The same for the greet and memory triggers of the mobs that are there.
bool mobs_admit(ScriptEngine& engine, const Character& arrival, std::optional<Direction> from);

}  // namespace mudlark::realm::trigger
