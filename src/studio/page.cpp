#include "studio/page.hpp"

#include <boost/json/parse.hpp>
#include <boost/system/system_error.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/saved_logins.hpp"
#include "studio/studio.hpp"

namespace mudlark::studio {
namespace {

constexpr Duration sign_in_lasts = 12h;
constexpr std::string_view wrong_password = "That is not the name and password of an account.";

const Method* method_named(std::string_view name) {
  for (const auto rows : {world_methods(), record_methods(), map_methods(), history_methods(),
                          running_methods(), staff_methods()}) {
    const auto found = std::ranges::find(rows, name, &Method::name);
    if (found != rows.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

void Page::begin() {
  deadline_.set(studio.hub.timers.now() + studio.hub.limits.login_time,
                [this] { session.close(); });
  session.send_event("Studio.Hello", {{"name", printable(studio.realm.name())}});
}

realm::building::Builder Page::builder() const {
  return realm::building::Builder::of(*session.standing, studio.realm.players());
}

std::optional<std::string> Page::why_not_admit(const Standing& standing) const {
  if (auto why = studio.lobby.why_banned(standing.account, session.client().address())) return why;
  if (!standing.may_speak())
    return std::string(standing.is_frozen ? frozen_refusal : muted_refusal);
  if (standing.authority.rank == 0)
    return "The studio is for the game's builders and staff, and your account has no such role.";
  return std::nullopt;
}

bool Page::keeps_its_right() {
  const auto why = why_not_admit(*session.standing);
  if (why) end(*why);
  return !why;
}

void Page::end(std::string_view reason) {
  session.send_event("Studio.Ended", {{"reason", reason}});
  session.close();
}

void Page::on_request(std::string_view message) {
  const std::string wrong_type = "a field of that request is of the wrong type";
  const document::object fields = boost::json::parse(message).as_object();
  const auto number = [&](std::string_view name) {
    return fields.contains(name) && fields.at(name).is_int64() ? fields.at(name).get_int64() : 0;
  };
  Request request{*this, number("id"), {}};
  try {
    request.params = document::object_at(fields, "params");
    dispatch(document::text_at(fields, "method"), request);
  } catch (const Failure& failure) {
    request.refuse(failure.what());
  } catch (const std::invalid_argument&) {
    request.refuse(wrong_type);
  } catch (const boost::system::system_error&) {  // What Boost.JSON throws on Debian 13.
    request.refuse(wrong_type);
  }
}

void Page::dispatch(const std::string& name, const Request& request) {
  if (account().empty()) {
    if (name != "sign_in") throw Failure("sign in first");
    return request.params.contains("token") ? sign_in_by_token(request)
                                            : sign_in_by_password(request);
  }
  if (!keeps_its_right()) return;
  if (name == "sign_out") {
    lobby::revoke_token(studio.lobby.accounts, token_);
    return end("You have signed out.");
  }
  const Method* method = method_named(name);
  if (!method) throw Failure("the studio has no such request");
  if (method->is_for_builders && !builds()) throw Failure("that is for builders");
  method->run(request);
}

void Page::sign_in_by_password(const Request& request) {
  lobby::Lobby& lobby = studio.lobby;
  const auto name = lobby.directory.login_owner_of(trim(request.text("name")));
  if (!name || lobby.options.is_private) return request.refuse(wrong_password);
  if (const auto why = lobby.why_banned(*name, session.client().address()))
    return request.refuse(*why);
  lobby.passwords.verify(
      session, *name, request.text("password"),
      [this, request, name](lobby::PasswordResult result) {
        using enum lobby::PasswordResult;
        if (result == right) return admit(request, *name, "");
        if (result == reset_code)
          return request.refuse(
              "That is a reset code. Use it in the game, to choose a new password.");
        request.refuse(
            result == wrong
                ? wrong_password
                : "There have been too many wrong passwords. Wait a little, and try again.");
      });
}

void Page::sign_in_by_token(const Request& request) {
  const std::string token = request.text("token");
  if (const auto name = studio.owner_of_key(token)) return admit(request, *name, token);
  const auto claimed = studio.lobby.accounts.name_of(lobby::account_of_token(token));
  if (!claimed) return request.refuse("Your sign-in has run out.");
  studio.lobby.accounts.fetch(*claimed, [this, request, token, resume = session.suspend()] {
    resume([&] {
      const auto name =
          lobby::owner_of_token(studio.lobby.accounts, token, true, studio.hub.timers.now());
      name ? admit(request, *name, token) : request.refuse("Your sign-in has run out.");
    });
  });
}

void Page::admit(const Request& request, const std::string& name, std::string token) {
  if (!studio.lobby.accounts.name_of(name)) return request.refuse(wrong_password);
  const SharedStanding standing = studio.lobby.directory.standing_of(name);
  if (const auto why = why_not_admit(*standing)) return request.refuse(*why);
  const Instant now = studio.hub.timers.now();
  const std::string& address = session.client().address();
  if (token.empty()) {
    token = lobby::save_login(
        studio.lobby.accounts, name,
        {.is_for_studio = true, .made = now, .until = now + sign_in_lasts, .address = address});
    studio.hub.log.info("{} signed in to the studio from {}", name, address);
  }
  studio.hub.undo.barrier();
  token_ = std::move(token);
  session.account = name;
  session.standing = standing;
  session.client().sends_files = true;
  deadline_.cancel();
  studio.add(session);
  request.reply({{"token", token_}, {"account", name}});
}

void Page::show_trace(realm::ScriptEngine::Site site, std::string_view what) {
  constexpr int max_in_a_second = 200;
  const circle::TriggerRecord* trigger = studio.realm.world().lib().triggers.find(site.first);
  if (traced != site.first || !trigger) return;
  auto& [since, lines] = traced_lately_;
  if (const Instant now = studio.hub.timers.now(); now >= since + 1s) traced_lately_ = {now, 0};
  if (++lines > max_in_a_second) return;
  session.send_event(
      "Studio.Trace",
      {{"line", std::max(site.second - trigger->body_line + 1, 0)},
       {"text", lines == max_in_a_second ? "(and more, too fast to show)" : printable(what)}});
}

}  // namespace mudlark::studio
