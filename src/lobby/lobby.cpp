#include "lobby/lobby.hpp"

#include <algorithm>
#include <memory>

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/game_menu.hpp"
#include "lobby/login.hpp"
#include "lobby/passwords.hpp"

namespace mudlark::lobby {
namespace {

/// Tells the client which game's panels to show. `game` is null at the menu.
void report_playing(Session& session, const Game* game) {
  session.send_event("Game.Playing",
                     boost::json::object{{"account", session.account},
                                         {"game", game ? game->key() : ""},
                                         {"name", game ? printable(game->name()) : ""}});
}

void show_menu(const Lobby& lobby, Session& session) {
  report_playing(session, nullptr);
  session.send(menu_of(lobby, session.client()));
}

}  // namespace

Lobby::Lobby(Hub& hub, Worker& hasher)
    : accounts(hub.ledger, &hub.undo),
      hub_(hub),
      hasher_(hasher),
      started_(hub.timers.now()),
      throttle_(hub.timers, hub.limits.password_delay),
      hash_migration_(hub, hasher, accounts) {
  if (!accounts.has_staff()) claim_code_ = random_code();
  hub.timers.every(1min, [this] {
    throttle_.forget_old();
    accounts.forget_unless([this](const std::string& name) {
      const auto player = online_.find(name);
      return (player != online_.end() && player->second.session) || !tokens.of(name).empty();
    });
  });
}

MsspVariables Lobby::listing() const {
  const auto players = std::ranges::count_if(
      online_, [](const auto& entry) { return entry.second.session.get() != nullptr; });
  MsspVariables all{{"NAME", games_.front()->name()},
                    {"PLAYERS", std::to_string(players)},
                    {"UPTIME", std::to_string(to_millis(started_) / 1000)}};
  std::ranges::copy(games_.front()->listing(), std::back_inserter(all));
  return all;
}

std::map<std::string_view, int> Lobby::player_counts() const {
  std::map<std::string_view, int> counts{{"menu", 0}};
  for (const Game* game : games_) counts[game->key()] = 0;
  for (const auto& [account, player] : online_) {
    if (player.session) ++counts[player.game ? player.game->key() : "menu"];
  }
  return counts;
}

document::object Lobby::pack() const {
  document::object games;
  for (const auto& [account, player] : online_) {
    if (player.game) games[account] = player.game->key();
  }
  return {{"games", std::move(games)},
          {"tokens", tokens.pack(hub_.timers.now() + hub_.limits.resume_time)}};
}

void Lobby::unpack(const document::object& packed) {
  for (const auto& [account, game] : document::object_at(packed, "games"))
    online_[account].game = find(game.as_string());
  tokens.unpack(document::object_at(packed, "tokens"));
}

void Lobby::greet(Session& session, const std::string& known) {
  if (accounts.is_banned(session.client().address(), Ban::Scope::everyone)) {
    session.send_line("Your address is banned from this server.");
    return session.close();
  }
  session.send_event("Game.Info", boost::json::object{{"name", printable(games_.front()->name())}});
  const auto returning = accounts.find(
      tokens.redeem(session.client().token.value_or(""), hub_.timers.now()).value_or(known));
  if (returning && !accounts.is_banned(returning->name, Ban::Scope::everyone))
    return log_in(session, *returning, true);
  session.send(games_.front()->greeting().line());
  start_login(*this, session);
}

void Lobby::log_in(Session& session, const Account& account, bool resuming) {
  const OnlinePlayer before = std::exchange(online_[account.name], {session.id});
  if (Session* old = before.session.get()) {
    old->send_line("You have logged in from somewhere else, so this connection is closing.",
                   style::notice);
    old->close();
  }
  session.account = account.name;
  renew_token(session, account);
  session.push<GameMenu>(*this, session);
  hub_.undo.barrier();  // They are logged in, whatever goes wrong in a game.
  hub_.log.info("{} logged in from {}", account.name, session.client().address());
  if (resuming && before.game) return start(session, *before.game);
  games_.size() == 1 ? start(session, *games_.front()) : show_menu(*this, session);
}

void Lobby::renew_token(Session& session, const Account& account) {
  session.client().token ? tokens.issue(account) : tokens.revoke(account.name);
}

void Lobby::start(Session& session, Game& game) {
  Game*& playing = online_[session.account].game;
  hub_.undo.remember(playing);
  playing = &game;
  report_playing(session, &game);
  // The game may reveal what happened while they were away, or on a link that has dropped.
  session.await(hub_.ledger.open_batch());
  game.enter(session, {session.account, accounts.find(session.account).value().staff});
}

void Lobby::leave(Session& session, std::string_view next) {
  if (games_.size() == 1) return session.close();
  session.unwind();
  online_[session.account].game = nullptr;
  Game* game = find(next);
  game ? start(session, *game) : show_menu(*this, session);
}

Game* Lobby::find(std::string_view key) const {
  const auto found = std::ranges::find(games_, key, &Game::key);
  return found == games_.end() ? nullptr : *found;
}

std::optional<std::string> Lobby::account_named(std::string_view name) const {
  return accounts.name_of(name);
}

void Lobby::offload(Id<Session> session, std::function<void()> job, std::function<void()> then) {
  hasher_.run(std::move(job), [this, session, then = std::move(then)] {
    hub_.turn(session.get(), [&] {
      if (session) session.get()->set_busy(false);
      then();
    });
  });
}

void Lobby::hash(Session& session, std::string password, std::function<void(std::string)> then) {
  session.set_busy(true);
  auto text = std::make_shared<std::string>(std::move(password));
  offload(
      session.id, [text] { *text = hash_password(*text); },
      [id = session.id, text, then = std::move(then)] {
        if (!id || !id.get()->is_open()) return;
        if (text->empty()) throw std::bad_alloc();
        then(*text);
      });
}

void Lobby::check(Id<Session> session, const std::string& account, const std::string& password,
                  const std::function<void(bool right)>& then) {
  const auto stored = [this, account] {
    return accounts.find(account).value_or(Account{}).password_hash;
  };
  const std::string hash = stored();
  const auto right = std::make_shared<bool>(false);
  offload(
      session, [=] { *right = password_matches(hash, password); },
      [=, this] {
        if (stored() == hash) return then(*right);
        if (session) session.get()->set_busy(true);
        check(session, account, password, then);
      });
}

void Lobby::verify(Session& session, const std::string& account, const std::string& password,
                   const std::function<void(PasswordResult)>& then) {
  const std::string address = session.client().address();
  const Id<Session> id = session.id;
  const auto is_open = [id] { return id && id.get()->is_open(); };
  // A guess counts even if the guesser hangs up before hearing the answer.
  const auto judge = [=, this](bool right) {
    if (!right) hub_.log.warning("wrong password for {} from {}", account, address);
    throttle_.settle(account, address, right);
    if (is_open()) then(right ? PasswordResult::right : PasswordResult::wrong);
  };
  session.set_busy(true);
  throttle_.submit({.account = account,
                    .address = address,
                    .is_wanted = is_open,
                    .check =
                        [=, this] {
                          accounts.fetch(account, [=, this] {
                            hub_.turn(nullptr, [&] { check(id, account, password, judge); });
                          });
                        },
                    .refuse =
                        [=] {
                          id.get()->set_busy(false);
                          then(PasswordResult::too_many_guesses);
                        },
                    .made = hub_.timers.now()});
}

void Lobby::set_password(Session& session, const std::string& hash) {
  Account account = accounts.find(session.account).value();
  account.password_hash = hash;
  accounts.save(account);
  renew_token(session, account);
}

bool Lobby::claim(Session& session, std::string_view code) {
  auto account = accounts.find(session.account);
  if (!account || claim_code_.empty() || !secrets_equal(lowered(code), claim_code_)) return false;
  claim_code_.clear();
  account->staff = true;
  accounts.save(*account);
  hub_.log.info("{} used the one-time code, and is staff", account->name);
  return true;
}

void Lobby::change_password(Session& session) { start_password_change(*this, session); }

}  // namespace mudlark::lobby
