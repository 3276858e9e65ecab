#pragma once

#include "realm/realm.hpp"

// Letters from one player to another.
namespace mudlark::realm {

constexpr Coins postage = 150;

/// Takes the postage, and puts a finished letter in its addressee's mailbox.
void send_letter(Realm& realm, Character& author, const Draft& letter);

}  // namespace mudlark::realm
