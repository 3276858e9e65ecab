#include "lobby/lobby.hpp"

#include <algorithm>
#include <memory>

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/game_menu.hpp"
#include "lobby/login.hpp"
#include "lobby/passwords.hpp"
#include "lobby/remembered_browsers.hpp"
#include "session/charset.hpp"

namespace mudlark::lobby {
namespace {

constexpr std::size_t max_logins_kept = 5;

/// Tells the client which game's panels to show. `game` is null at the menu.
void report_playing(Session& session, const Game* game) {
  session.send_event("Game.Playing",
                     boost::json::object{{"account", session.account},
                                         {"game", game ? game->key() : ""},
                                         {"name", game ? printable(game->name()) : ""}});
}

/// Why a game is closed to someone, if it is.
std::optional<std::string_view> why_kept_out(const Game& game, const Standing& standing) {
  if (standing.is_frozen && !game.holds_the_frozen()) return frozen_refusal;
  if (standing.is_muted && !game.holds_the_muted())
    return "That game is closed to you while you are muted.";
  return std::nullopt;
}

/// For a browser whose token is no longer good.
std::string_view why_session_ended(bool has_been_here) {
  return has_been_here ? "Your session has ended: the link was down for too long, or the account "
                         "was used or signed out somewhere else. Please log in again."
                       : "Your session ended when the server stopped. It has started again, so "
                         "please log in.";
}

}  // namespace

Lobby::Lobby(Hub& its_hub, Worker& hasher, Options its_options)
    : hub(its_hub),
      options(std::move(its_options)),
      directory(hub, options.roles),
      passwords(hub, hasher, accounts),
      signups(hub.limits.new_accounts_per_address),
      complaints(hub),
      staff_log(hub),
      started_(hub.timers.now()) {
  if (!accounts.has_owner()) claim_code_ = random_code();
  watch_for_expiry();
  hub.timers.every(1min, [this] {
    signups.forget_old(hub.timers.now());
    complaints.forget_old(hub.timers.now());
    directory.bans.lift_expired();
    directory.forget_unheld();
  });
}

void Lobby::open(Game& game) {
  games_.push_back(&game);
  if (AccountData* data = game.account_data()) directory.add(*data);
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
          {"tokens", tokens.pack(hub.timers.now() + hub.limits.resume_time)}};
}

void Lobby::unpack(const document::object& packed) {
  for (const auto& [account, game] : document::object_at(packed, "games"))
    online_[account].game = find(game.as_string());
  tokens.unpack(document::object_at(packed, "tokens"));
}

Game* Lobby::find(std::string_view key) const {
  const auto found = std::ranges::find(games_, key, &Game::key);
  return found == games_.end() ? nullptr : *found;
}

Session* Lobby::session_of(const std::string& account) const {
  const auto found = online_.find(account);
  Session* session = found == online_.end() ? nullptr : found->second.session.get();
  return session && session->is_open() ? session : nullptr;
}

void Lobby::greet(Session& session, const std::string& known) {
  const std::string& address = session.client().address();
  const Ban* ban = directory.bans.against(address, {});
  if (ban && !admits_anyone(*ban)) {
    session.send_line(
        fmt::format("Your address is banned from this server{}.", ban->terms.describe_end()));
    return session.close();
  }
  session.send_event("Game.Info", boost::json::object{{"name", printable(games_.front()->name())}});
  if (offers_saved_login(session.client()) && !options.is_private)
    return resume_saved_login(*this, session);
  const std::string token = session.client().token.value_or("");
  const auto returning = accounts.name_of(tokens.redeem(token, hub.timers.now()).value_or(known));
  if (returning && !why_banned(*returning, address))
    return log_in(session, {.name = *returning, .is_resuming = true});
  if (options.is_private) {
    session.send_line("This game is private. It can be played only from its studio.");
    return session.close();
  }
  ban ? session.send_line(
            "Your address is banned from this server. Only a few accounts may log in from it.")
      : session.send(games_.front()->greeting().line());
  if (!token.empty() && !returning)
    session.send_line(why_session_ended(online_.contains(token.substr(0, token.find('.')))),
                      style::notice);
  start_login(*this, session);
}

/// If it does, a banned address must be asked for a name.
bool Lobby::admits_anyone(const Ban& ban) const {
  return ban.spares_site_ok || std::ranges::any_of(directory.staff(), [&](const std::string& one) {
           return one != ban.terms.by && ban.spares(authority_of(one));
         });
}

std::optional<std::string> Lobby::why_banned(const std::string& account,
                                             const std::string& address) const {
  const Authority authority = authority_of(account);
  if (const Ban* ban = directory.bans.against(account, authority))
    return fmt::format("That name is banned here{}.", ban->terms.describe_end());
  if (const Ban* ban = directory.bans.against(address, authority))
    return fmt::format("Your address is banned from this server{}.", ban->terms.describe_end());
  return std::nullopt;
}

std::optional<std::string> Lobby::why_not_name(std::string_view name,
                                               const std::string& account) const {
  if (iequals(name, account)) return std::nullopt;
  if (directory.owner_of(name).value_or(account) != account)
    return "That name belongs to somebody else.";
  const bool is_forbidden =
      std::ranges::any_of(games_, [&](const Game* game) { return game->forbids_name(name); });
  if (is_forbidden || directory.bans.against_newcomer(name))
    return "That name is not allowed here. Please choose another.";
  return std::nullopt;
}

Identity Lobby::admit(Session& session, const std::string& account, Game* game) {
  if (Session* old = session_of(account)) {
    old->send_line("You have logged in from somewhere else, so this connection is closing.",
                   style::notice);
    old->close();
  }
  online_[account] = {session.id, game};
  Account record = accounts.find(account).value();
  record.logins.insert(record.logins.begin(),
                       {hub.timers.now(), session.client().address(),
                        session.client().token.has_value(), session.client().is_ssh});
  record.logins.resize(std::min(record.logins.size(), max_logins_kept));
  accounts.save(record, Ledger::Urgency::trailing);
  session.account = account;
  if (!session.client().token) session.client().chosen_charset = Charset::named(record.encoding);
  session.standing = directory.standing_of(account);
  watch_for_expiry();
  session.client().token ? tokens.issue(record) : tokens.revoke(account);
  session.push<GameMenu>(*this, session);
  hub.undo.barrier();  // They are logged in, whatever goes wrong in a game.
  hub.log.info("{} logged in from {}", account, session.client().address());
  if (record.logins.size() == 1) warn_of_return(account, session.client().address());
  return {account, session.standing};
}

void Lobby::log_in(Session& session, const Identity& who) {
  Game* game = who.is_resuming && online_.contains(who.name) ? online_.at(who.name).game : nullptr;
  if (games_.size() == 1) game = games_.front();
  Identity admitted = admit(session, who.name, nullptr);
  admitted.character = online_.at(who.name).character = who.character;
  admitted.is_resuming = who.is_resuming;
  game ? start(session, *game, admitted) : show_menu(session);
  if (session.is_open()) catch_up(session);
}

void Lobby::show_menu(Session& session) const {
  report_playing(session, nullptr);
  session.send(menu_of(*this, session.client()));
}

void Lobby::start(Session& session, Game& game) {
  start(session, game, {session.account, session.standing, online_.at(session.account).character});
}

void Lobby::start(Session& session, Game& game, const Identity& who) {
  if (const auto why = why_kept_out(game, *session.standing)) {
    session.send_line(*why, style::notice);
    return games_.size() == 1 ? session.close() : report_playing(session, nullptr);
  }
  Game*& playing = online_.at(session.account).game;
  hub.undo.remember(playing);
  playing = &game;
  report_playing(session, &game);
  // The game may reveal what happened while they were away, or on a link that has dropped.
  session.await(hub.ledger.open_batch());
  game.enter(session, who);
}

void Lobby::leave(Session& session, std::string_view next) {
  if (games_.size() == 1) return sign_out(*this, session);
  session.unwind();
  online_[session.account].game = nullptr;
  Game* game = find(next);
  game ? start(session, *game) : show_menu(session);
}

void Lobby::disconnect(const std::string& account, std::string_view farewell) {
  forget_all_browsers(*this, account);
  on_shut_out(account);
  disconnect_from_games(account, farewell);
}

void Lobby::disconnect_from_games(const std::string& account, std::string_view farewell) {
  tokens.revoke(account);
  Session* session = session_of(account);
  if (!session) return;
  session->unwind();  // Or a game that draws its own screen would be handed the farewell.
  session->send_line(farewell, style::notice);
  session->close();
}

std::string Lobby::invite(const std::string& account, Game& game) {
  disconnect_from_games(account,
                        "You have logged in from somewhere else, so this connection is closing.");
  online_[account].game = &game;
  tokens.issue(accounts.find(account).value());
  tokens.end_at(account, hub.timers.now() + hub.limits.resume_time);
  return std::string(tokens.of(account));
}

void Lobby::take_out_of_play(const std::string& account, std::string_view farewell) {
  disconnect(account, farewell);
  for (Game* game : games_) game->evict(account);
}

void Lobby::transfer(const std::string& from, const std::string& to) {
  directory.transfer(from, to);
  complaints.transfer(from, to);
}

void Lobby::refresh(const std::string& account) {
  const std::optional<Standing> before = directory.refresh(account);
  watch_for_expiry();
  if (!before) return;
  const SharedStanding now = directory.standing_of(account);
  for (Game* game : games_) game->on_standing_changed(*before, *now);
  Session* session = session_of(account);
  const Game* game = session ? online_.at(account).game : nullptr;
  if (game && why_kept_out(*game, *now)) leave(*session, {});
}

/// The alarm is only ever brought forward, so it is still right if this turn is undone.
void Lobby::watch_for_expiry() {
  const Instant next = directory.next_expiry();
  if (next >= expiry_due_) return;
  expiry_.set(next, [this] { expire_sanctions(); });
  expiry_due_ = next;
}

void Lobby::expire_sanctions() {
  expiry_due_ = Instant::max();
  for (const std::string& account : directory.expire()) {
    Session* session = session_of(account);
    if (session && session->standing->is_muted && !directory.mutes.on(account))
      session->send_line("Your time is served, and you are no longer muted.", style::notice);
    if (session && session->standing->is_frozen && !directory.freezes.on(account))
      session->send_line("Your time is served, and you are thawed.", style::notice);
    refresh(account);
  }
  watch_for_expiry();
}

void Lobby::set_password(const std::string& account, const std::string& hash) {
  forget_all_browsers(*this, account);
  Account record = accounts.find(account).value();
  record.password_hash = hash;
  record.reset_code.reset();
  record.ssh_keys.clear();
  accounts.save(record);
  on_shut_out(account);
  Session* session = session_of(account);
  session && session->client().token ? tokens.issue(record) : tokens.revoke(account);
}

bool Lobby::claim(Session& session, std::string_view code) {
  if (claim_code().empty() || !secrets_equal(lowered(code), claim_code_)) return false;
  hub.undo.remember(claim_code_);
  claim_code_.clear();
  Account account = accounts.find(session.account).value();
  account.role = StaffRole::owner;
  accounts.save(account);
  staff_log.add(account.name, "used the one-time code, and is the owner");
  refresh(account.name);
  return true;
}

}  // namespace mudlark::lobby
