#pragma once

#include "lobby/commands.hpp"

// "Stay signed in". The page offers its saved login as its token, so that is `Client::token`.
namespace mudlark::lobby {

bool offers_saved_login(const Client& client);
/// Lets the session in by the saved login that it offers, or says why not and asks for a name.
void resume_saved_login(Lobby& lobby, Session& session);

/// `account remember`.
void remember_browser(CommandCall& call);
/// `account browsers`.
void list_browsers(const CommandCall& call);
/// `account forget`.
void forget_browser(CommandCall& call);

/// Ends the saved login that this session came in by, if any, and closes the session.
void sign_out(Lobby& lobby, Session& session);
/// Ends all of an account's saved logins, the studio's too.
void forget_all_browsers(Lobby& lobby, const std::string& account);

}  // namespace mudlark::lobby
