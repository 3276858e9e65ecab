#include "session/client.hpp"

#include <utility>

#include <boost/json/serialize.hpp>

namespace mudlark {

void Client::state(std::string_view name, const boost::json::value& value) {
  if (is_news(name, Fingerprint::of(serialize(value)))) event(name, value);
}

bool Client::is_news(std::string_view name, Fingerprint facts) {
  const Fingerprint key = Fingerprint::of(name);
  for (auto& [known, last] : reported_states_) {
    if (known == key) return std::exchange(last, facts) != facts;
  }
  reported_states_.emplace_back(key, facts);
  return true;
}

}  // namespace mudlark
