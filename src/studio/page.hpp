#pragma once

#include <optional>
#include <string>

#include "studio/request.hpp"

// One browser tab of the studio: its signing in, and the authorising of each request.
namespace mudlark::studio {

class Page : public Mode {
 public:
  Page(Studio& its_studio, Session& its_session)
      : studio(its_studio), session(its_session), deadline_(session.hub().timers) {}

  /// Once it is on the stack.
  void begin();
  void on_request(std::string_view message) override;
  void on_line(std::string_view) override {}
  Prompt prompt() const override { return {}; }

  /// Empty until it has signed in.
  const std::string& account() const { return session.account; }
  realm::building::Builder builder() const;
  bool builds() const { return builder().rank > circle::Rank::mortal; }
  /// If it has not, it is ended.
  bool keeps_its_right();
  /// Closes it, and says why.
  void end(std::string_view reason);
  void show_trace(realm::ScriptEngine::Site site, std::string_view what);

  Studio& studio;
  Session& session;
  std::optional<editing::RecordId> watched;
  std::optional<circle::Vnum> traced;

 private:
  void dispatch(const std::string& name, const Request& request);
  void sign_in_by_password(const Request& request);
  void sign_in_by_token(const Request& request);
  /// With no token, it is given one.
  void admit(const Request& request, const std::string& name, std::string token);
  std::optional<std::string> why_not_admit(const Standing& standing) const;

  Alarm deadline_;
  std::string token_;
  std::pair<Instant, int> traced_lately_;  ///< How many lines, since when.
};

}  // namespace mudlark::studio
