#include "app/ports.hpp"

#include "app/restart.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/version.hpp"
#include "lobby/ssh_login.hpp"

namespace mudlark::app {
namespace {

std::vector<net::Port> wanted_ports(const Config& config) {
  std::vector<net::Port> all;
  const auto add = [&](int port, int web_port) {
    all.push_back({config.bind, port});
    if (config.web_enabled) all.push_back({config.bind, web_port});
  };
  if (config.tls) add(config.tls->port, config.tls->web_port);
  if (!config.tls || !config.tls->only) add(config.port, config.web_port);
  if (config.monitor) all.push_back({config.monitor->bind, config.monitor->port});
  if (config.ssh_enabled && config.ssh_port) all.push_back({config.bind, *config.ssh_port});
  return all;
}

}  // namespace

Ports::Ports(const Config& config, net::Server& server, Hub& hub, lobby::Lobby& lobby,
             Monitor& monitor, std::function<void(Session&)> greet_studio)
    : config_(config),
      context_{hub,
               [&lobby](Session& session) { lobby.greet(session); },
               [this, &lobby] { return listing(lobby.listing()); },
               [&lobby](Session& session, const auto& known) { lobby.greet(session, known); },
               std::move(greet_studio),
               [&monitor](net::Seconds time) { monitor.time_reply(time); },
               [&lobby](Session& session) { lobby::start_ssh_login(lobby, session); }},
      site_(config.site) {
  net::check_ports(wanted_ports(config));
  const std::string& bind = config.bind;
  // If another program has taken a port since the restart's check, go on without it, so that the
  // players stay connected.
  const auto open = [&](std::optional<net::Endpoint>& endpoint, const auto& listen) {
    try {
      endpoint = listen();
    } catch (const Failure& failure) {
      if (!server.is_restart()) throw;
      hub.log.error("{}; going on without that port until the next restart", failure.what());
    }
  };
  const auto open_pair = [&](auto& telnet, int port, auto& web, int web_port,
                             const net::Certificate* certificate) {
    if (!config.lobby.is_private)
      open(telnet, [&] { return server.listen_telnet(context_, bind, port, certificate); });
    if (config.web_enabled)
      open(web, [&] { return server.listen_web(context_, site_, bind, web_port, certificate); });
  };
  if (const auto& tls = config.tls) {
    open_pair(secure_telnet_, tls->port, secure_web_, tls->web_port,
              &certificate_.emplace(tls->certificate, tls->key));
  }
  if (!config.tls || !config.tls->only)
    open_pair(telnet_, config.port, web_, config.web_port, nullptr);

  if (const auto& chosen = config.monitor) {
    monitor_site_ = net::web::Site::of(monitor.pages(server, hub, lobby));
    open(monitor_, [&] {
      return server.listen_monitor(context_, *monitor_site_, chosen->bind, chosen->port);
    });
  }
  if (config.ssh_enabled) open_ssh(server);
  server.resume(context_);

  if (!config.tls && telnet_ && !telnet_->is_loopback) {
    hub.log.warning(
        "{} is open to other machines without TLS, so passwords can be overheard; "
        "see [tls] in docs/operating.md",
        bind);
  }
}

/// It is opened last, and its usual port is not insisted on, since a server from before SSH may
/// have that number in use for something else.
void Ports::open_ssh(net::Server& server) {
  const Log& log = context_.hub.log;
  host_key_.emplace(context_.hub);
  try {
    ssh_ = server.listen_ssh(context_, *host_key_, config_.bind,
                             config_.ssh_port.value_or(Config::usual_ssh_port));
    log.info("the SSH host key is {}", host_key_->fingerprint());
  } catch (const Failure& failure) {
    if (config_.ssh_port && !server.is_restart()) throw;
    log.warning("{}; going on without SSH, which `ssh_port` can move", failure.what());
  }
}

void Ports::check(const Config& config) {
  const std::vector<net::Port> ports = wanted_ports(config);
  net::check_ports(ports);
  if (const auto held = ports_held_by_parent()) {
    for (const auto& [address, number] : ports)
      net::try_port({address, held->contains(number) ? 0 : number});
  }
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
  if (ssh_) all.push_back("ssh " + ssh_->text);
  return join(all, ", ");
}

std::string Ports::studio_address() const {
  if (!config_.site.has_studio || (!web_ && !secure_web_)) return {};
  return secure_web_ ? fmt::format("https://{}/studio/", secure_web_->text)
                     : fmt::format("http://{}/studio/", web_->text);
}

void Ports::reread_certificate() {
  if (!certificate_) return;
  try {
    certificate_->reread();
    context_.hub.log.info("the certificate is reloaded");
  } catch (const Failure& failure) {
    context_.hub.log.warning("the old certificate stays in use: {}", failure.what());
  }
}

MsspVariables Ports::listing(MsspVariables facts) const {
  facts.emplace_back("CODEBASE", fmt::format("Mudlark {}", version()));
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
