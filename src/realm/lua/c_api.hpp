#pragma once

// Lua's own headers. Not lua.hpp, which asks for C's names: Lua's C++ build has those on Debian 12,
// and C++'s on 13. These declare whichever it has.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
