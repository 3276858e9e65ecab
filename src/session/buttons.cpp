#include "session/buttons.hpp"

#include <boost/json/value.hpp>

#include "session/client.hpp"

namespace mudlark {

void report_buttons(Client& client, const Offers& commands) {
  if (client.is_news("Game.Buttons", Fingerprint::of(commands)))
    client.event("Game.Buttons", boost::json::array(commands.begin(), commands.end()));
}

}  // namespace mudlark
