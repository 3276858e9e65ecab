#pragma once

#include "session/text.hpp"

namespace mudlark {

class Client;

/// For `Mode::report`: the commands that suit the player's situation, to be shown as buttons.
void report_buttons(Client& client, const Offers& commands);

}  // namespace mudlark
