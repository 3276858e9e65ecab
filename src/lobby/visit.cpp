#include "lobby/visit.hpp"

#include <boost/json/value.hpp>

#include "session/hub.hpp"

namespace mudlark::lobby {

Visit::Visit(Session& session, Tokens& tokens) : session_(session), tokens_(tokens) {
  tokens.revoke(session.account);
  if (session.client().token) token_ = tokens.issue(session.account);
}

void Visit::on_hang_up() {
  // A session that still exists is being closed on purpose, and is not to be taken up again.
  if (session_.id) return tokens_.revoke(session_.account);
  const Hub& hub = session_.hub();
  tokens_.end_at(session_.account, hub.timers.now() + hub.limits.resume_time);
}

void Visit::report(Client& client) const {
  if (!token_.empty()) client.state("Session.Token", boost::json::string(token_));
}

}  // namespace mudlark::lobby
