#include "app/admin_staff.hpp"

#include <iostream>

#include <boost/json/serialize.hpp>
#include <termios.h>
#include <unistd.h>

#include "app/admin.hpp"
#include "app/closed_games.hpp"
#include "app/output.hpp"
#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lobby/passwords.hpp"
#include "net/clock.hpp"
#include "session/fields.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"

namespace mudlark::app {
namespace {

constexpr int admin_protocol = 1;

struct RequestForm {
  static void fields(document::Is<lobby::StaffRequest> auto& request, auto&& field) {
    field("action", request.action);
    field("target", request.target);
    field("value", request.value);
    field("duration", request.duration);
    field("reason", request.reason);
    field("password_hash", request.password_hash);
  }
};

document::object json_of(const lobby::StaffOutcome& outcome) {
  document::object fields{{"ok", outcome.is_done}, {"message", trim_end(outcome.text.str())}};
  for (const auto& entry : outcome.data) fields[entry.key()] = entry.value();
  return fields;
}

/// The lobby and the games' data, with no game open and nobody connected.
std::string answer_while_stopped(const std::string& data, const std::string& request) {
  store::Database database(data);
  ManualWorker worker;
  const Log log = stderr_log(Log::Level::error);
  Hub hub(net::Clock().now(), {}, database, worker, log);
  lobby::Lobby lobby(hub, worker);
  ClosedGames games(lobby);
  std::string answer;
  answer_admin(lobby, request, [&](std::string text) { answer = std::move(text); });
  worker.finish();
  if (answer.empty()) throw Failure("that could not be stored, so it was not done");
  return answer;
}

std::string read_password() {
  termios shown{};
  const bool typed = tcgetattr(STDIN_FILENO, &shown) == 0;
  if (typed) {
    termios hidden = shown;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    print_error("Type the new password. It will not be shown.");
  }
  std::string line;
  std::getline(std::cin, line);
  if (typed) tcsetattr(STDIN_FILENO, TCSANOW, &shown);
  // These two are a file's, and were never typed.
  remove_byte_order_mark(line);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace

tools::ExitStatus request_staff_action(const std::string& data, const lobby::StaffRequest& request,
                                       tools::OutputFormat format) {
  require_folder(data);
  const std::string question = document::stored_text<RequestForm>(admin_protocol, request);
  std::optional<std::string> text = net::ask_server(data, question);
  if (!text) text = answer_while_stopped(data, question);
  document::object answer = document::read(*text, admin_protocol);
  answer.erase("v");

  const bool is_done = document::bool_at(answer, "ok");
  const std::string message = document::text_at(answer, "message");
  if (format == tools::OutputFormat::json) {
    print(boost::json::serialize(answer) + "\n");
  } else {
    for (std::string_view rest = message; !rest.empty();) {
      const std::string line = printable(take_line(rest));
      is_done ? print(line + "\n") : print_error(line);
    }
  }
  if (is_done) return tools::ExitStatus::ok;
  return request.action == "reload" ? tools::ExitStatus::failed : tools::ExitStatus::bad_usage;
}

std::string read_new_password(const std::string& account) {
  const std::string password = read_password();
  if (const auto problem = lobby::password_problem(password, account))
    throw Failure(std::string(*problem));
  std::string hash = lobby::hash_password(password);
  if (hash.empty()) throw Failure("there is no memory to hash the password");
  return hash;
}

void answer_admin(lobby::Lobby& lobby, const std::string& request,
                  const net::AdminSocket::Answer& answer) {
  const auto reply = [&hub = lobby.hub, answer](const lobby::StaffOutcome& outcome) {
    hub.when_stored(
        [answer, text = document::write(json_of(outcome), admin_protocol)] { answer(text); });
  };
  lobby::StaffRequest wanted;
  try {
    document::decode<RequestForm>(document::read(request, admin_protocol), wanted);
  } catch (const std::exception&) {
    return reply(
        {false, Text().line("The server could not read that request. Is it of another version?")});
  }
  if (lobby.hub.is_stopping())
    return reply({false, Text().line("The server is stopping. Try again in a moment.")});
  for (std::string* text : {&wanted.action, &wanted.target, &wanted.value, &wanted.reason})
    *text = printable(*text);
  perform(lobby, {}, wanted, reply);
}

}  // namespace mudlark::app
