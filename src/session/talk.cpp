#include "session/talk.hpp"

#include <fmt/core.h>

#include "session/reports.hpp"
#include "session/session.hpp"

namespace mudlark {
namespace {

void show(Session& session, const Talk& talk, std::string_view lead) {
  const bool is_tell = talk.kind == Talk::Kind::tell;
  const std::string line = fmt::format("{}, '{}'", lead, talk.words);
  session.send_line(line, is_tell ? style::whisper : style::channel);
  report_talk(session, is_tell ? "tell" : "gossip", talk.talker, line);
}

}  // namespace

void show_talk(Session& listener, const Talk& talk) {
  if (talk.kind == Talk::Kind::tell) listener.last_teller = talk.talker;
  show(listener, talk, talk.talker + (talk.kind == Talk::Kind::tell ? " tells you" : " chats"));
}

void echo_talk(Session& talker, const Talk& talk, std::string_view to) {
  show(talker, talk, talk.kind == Talk::Kind::tell ? fmt::format("You tell {}", to) : "You chat");
}

}  // namespace mudlark
