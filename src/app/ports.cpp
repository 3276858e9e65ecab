#include "app/ports.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark::app {

Ports::Ports(const Config& config, net::Server& server, Hub& hub, lobby::Lobby& lobby,
             Monitor& monitor)
    : config_(config),
      reception_{hub, [&lobby](Session& session) { lobby.greet(session); },
                 [this, &lobby] { return listing(lobby.listing()); },
                 [&lobby](Session& session, const auto& known) { lobby.greet(session, known); }},
      site_(config.site) {
  const std::string& bind = config.bind;
  if (const auto& tls = config.tls) {
    const net::Certificate& certificate = certificate_.emplace(tls->certificate, tls->key);
    secure_telnet_ = server.listen_telnet(reception_, bind, tls->port, &certificate);
    if (config.web_enabled)
      secure_web_ = server.listen_web(reception_, site_, bind, tls->web_port, &certificate);
  }
  if (!config.tls || !config.tls->only) {
    telnet_ = server.listen_telnet(reception_, bind, config.port, nullptr);
    if (config.web_enabled)
      web_ = server.listen_web(reception_, site_, bind, config.web_port, nullptr);
  }

  if (const auto& chosen = config.monitor) {
    reception_.on_reply = [&monitor](net::Seconds time) { monitor.time_reply(time); };
    monitor_site_ = net::web::Site::of(monitor.pages(server, hub, lobby));
    monitor_ = server.listen_monitor(reception_, *monitor_site_, chosen->bind, chosen->port);
  }
  server.resume(reception_);

  if (!config.tls && !telnet_->is_loopback) {
    hub.log.warning(
        "{} is open to other machines without TLS, so passwords can be overheard; "
        "see [tls] in docs/operating.md",
        bind);
  }
  if (config.web_enabled && site_.is_empty())
    hub.log.warning("the web client is not in {}, so browsers will find no page",
                    config.site.assets);
}

void Ports::check(const Config& config) {
  net::check_address(config.bind);
  if (config.monitor) net::check_address(config.monitor->bind);
  const net::web::Site site(config.site);
  if (config.tls) const net::Certificate certificate(config.tls->certificate, config.tls->key);
}

std::string Ports::addresses() const {
  std::vector<std::string> all;
  if (telnet_) all.push_back("telnet " + telnet_->text);
  if (web_) all.push_back(fmt::format("web http://{}/", web_->text));
  if (secure_telnet_) all.push_back("tls " + secure_telnet_->text);
  if (secure_web_) all.push_back(fmt::format("web https://{}/", secure_web_->text));
  if (monitor_) all.push_back(fmt::format("monitor http://{}/metrics", monitor_->text));
  return join(all, ", ");
}

void Ports::reread_certificate() {
  if (!certificate_) return;
  try {
    certificate_->reread();
    reception_.hub.log.info("the certificate is reloaded");
  } catch (const Failure& failure) {
    reception_.hub.log.warning("the old certificate stays in use: {}", failure.what());
  }
}

Listing Ports::listing(Listing facts) const {
  facts.emplace_back("CODEBASE", "Mudlark " MUDLARK_VERSION);
  if (telnet_) facts.emplace_back("PORT", std::to_string(telnet_->port));
  if (secure_telnet_) {
    for (const char* name : {"TLS", "SSL"})
      facts.emplace_back(name, std::to_string(secure_telnet_->port));
  }
  for (const char* name :
       {"ANSI", "UTF-8", "VT100", "XTERM 256 COLORS", "XTERM TRUE COLORS", "GMCP", "MSDP", "MCCP"})
    facts.emplace_back(name, "1");
  for (const auto& chosen : config_.listing) {
    std::erase_if(facts, [&](const auto& fact) { return fact.first == chosen.first; });
    facts.push_back(chosen);
  }
  return facts;
}

}  // namespace mudlark::app
