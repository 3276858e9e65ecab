#include "studio/studio.hpp"

#include <fmt/core.h>

#include "lobby/passwords.hpp"
#include "studio/page.hpp"

namespace mudlark::studio {
namespace {

constexpr std::string_view lone_builder = "Builder";

}  // namespace

Studio::Studio(lobby::Lobby& its_lobby, realm::Realm& its_realm, Worker& its_simulator,
               Services its_services)
    : lobby(its_lobby),
      realm(its_realm),
      simulator(its_simulator),
      services(std::move(its_services)),
      vitals(lobby, services.totals) {
  lobby.on_shut_out = [this](const std::string& account) {
    for (Page* page : pages()) {
      if (page->account() == account)
        page->end("You have been signed out, by the staff or by a change of password.");
    }
  };
  realm.editing().on_edit = [this](const realm::building::PastEdit& edit) {
    tell_builders("Studio.Changed",
                  {{"edit", edit.number}, {"author", edit.author}, {"summary", edit.summary}});
  };
  realm::Events& events = realm.world().events;
  events.did_reload.listen([this](const realm::event::Nothing&) {
    tell_builders("Studio.Changed", document::object());
  });
  events.did_log_in.listen([this](const realm::event::Someone& one) { arrive(one.actor); });
  events.did_catch_up.listen([this](const realm::event::Someone& one) { arrive(one.actor); });
  realm.scripts().on_trace = [this](realm::ScriptEngine::Site site, std::string_view what) {
    for (Page* page : pages()) page->show_trace(site, what);
  };
  // This also closes a page whose account has lost its role.
  hub.timers.every(1s, [this] { follow_pages(); });
}

void Studio::greet(Session& session) {
  session.push<Page>(*this, session);
  static_cast<Page&>(session.top()).begin();
}

std::string Studio::admit_lone_builder() {
  hub.turn(nullptr, [this] {
    if (!lobby.accounts.name_of(lone_builder))
      lobby.accounts.save({.name = std::string(lone_builder), .role = StaffRole::owner});
  });
  return lone_key_ = lobby::random_code() + lobby::random_code() + lobby::random_code();
}

std::optional<std::string> Studio::owner_of_key(std::string_view key) const {
  return !lone_key_.empty() && lobby::secrets_equal(key, lone_key_)
             ? lobby.accounts.name_of(lone_builder)
             : std::nullopt;
}

std::vector<Page*> Studio::pages() {
  std::erase_if(pages_, [](Id<Session> id) { return !id || !id.get()->is_open(); });
  std::vector<Page*> open;
  for (const Id<Session> id : pages_) {
    if (auto& page = static_cast<Page&>(id.get()->top()); page.keeps_its_right())
      open.push_back(&page);
  }
  return open;
}

void Studio::tell_builders(std::string_view name, const document::value& news) {
  for (Page* page : pages()) {
    if (page->builds()) page->session.send_event(name, news);
  }
}

void Studio::follow_pages() {
  const std::vector<Page*> open = pages();
  std::set<circle::Vnum>& traced = realm.scripts().traced_elsewhere;
  traced.clear();
  document::array presence;
  const auto note = [&](const std::string& who, const editing::RecordId& id) {
    presence.emplace_back(
        document::object{{"who", who}, {"type", name_of(id.type)}, {"key", id.key}});
  };
  for (const Page* page : open) {
    if (page->traced) traced.insert(*page->traced);
    if (page->watched) note(page->account(), *page->watched);
  }
  if (open.empty()) return;
  for (const auto& [number, edit] : realm.workshop().open_edits.all()) {
    const realm::Character* builder = realm.world().player_named(edit.builder);
    if (builder && builder->link) note(edit.builder, edit.id());
  }
  if (presence != presence_) tell_builders("Studio.Presence", presence_ = presence);
}

void Studio::send_to(const std::string& account, circle::Vnum room) {
  destinations_[account] = room;
}

void Studio::arrive(const realm::Character& player) {
  // By the command, so that the same rooms are closed to them.
  if (const auto wanted = destinations_.extract(player.player->account); wanted && player.session())
    hub.defer([id = player.session()->id, line = fmt::format("goto {}", wanted.mapped())] {
      if (id) id.get()->receive(line, {.only_as_command = true});
    });
}

}  // namespace mudlark::studio
