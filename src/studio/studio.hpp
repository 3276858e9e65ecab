#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"
#include "realm/realm.hpp"
#include "studio/vitals.hpp"

// The server's side of the studio, where staff build and run the game from a browser.
namespace mudlark::studio {

class Page;

/// What only the program around it can do.
struct Services {
  /// Each calls its argument outside any turn. An empty problem is success.
  using Task = std::function<void(std::function<void(const std::string& problem)>)>;

  std::function<Totals()> totals = [] { return Totals(); };
  Task back_up;
  std::function<std::optional<Instant>()> last_backup = [] { return std::nullopt; };
};

/// It keeps the open pages, and tells them what changes. Their requests are in the `_methods`
/// files.
class Studio {
 public:
  /// `simulator` runs the fights of the balance view, which would hold up every save.
  Studio(lobby::Lobby& its_lobby, realm::Realm& its_realm, Worker& its_simulator,
         Services its_services = {});
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  /// Gives a new connection its mode.
  void greet(Session& session);
  /// For someone building alone: makes an owner, and returns the key that signs in as them.
  std::string admit_lone_builder();
  /// Whose key that is, if it is one.
  std::optional<std::string> owner_of_key(std::string_view key) const;

  /// Once a page has signed in.
  void add(const Session& session) { pages_.push_back(session.id); }
  /// After a page has opened another record, or begun or ended a trace.
  void follow_pages();
  /// Who has which record open.
  const document::array& presence() const { return presence_; }
  /// When the account's character is next in the realm, it goes there.
  void send_to(const std::string& account, circle::Vnum room);

  lobby::Lobby& lobby;
  realm::Realm& realm;
  Hub& hub = lobby.hub;
  Worker& simulator;
  const Services services;
  Vitals vitals;

 private:
  /// Those whose accounts have lost the right are closed.
  std::vector<Page*> pages();
  void tell_builders(std::string_view name, const document::value& news);
  void arrive(const realm::Character& player);

  std::vector<Id<Session>> pages_;
  std::string lone_key_;
  document::array presence_;
  std::map<std::string, circle::Vnum> destinations_;
};

}  // namespace mudlark::studio
