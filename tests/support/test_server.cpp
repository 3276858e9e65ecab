#include "support/test_server.hpp"

#include "base/failure.hpp"
#include "support/paths.hpp"
#include "support/test_realm.hpp"

namespace mudlark::test {

void FragileStorage::commit(const Changes& changes) {
  if (broken) throw Failure("the disk is full");
  MemoryStorage::commit(changes);
}

Limits TestServer::prompt_limits() { return {.gather = 0ms}; }

TestServer::TestServer(Limits limits)
    : log([this](Log::Level, std::string_view entry) { logged.emplace_back(entry); }),
      hub(tools::Sandbox::start_time, limits, storage, worker, log),
      lobby(hub, worker),
      realm(hub, lobby, worker, load_world(project("content/starter")), 1),
      context{hub, [this](Session& session) { lobby.greet(session); },
              [this] { return lobby.listing(); }} {
  lobby.open(realm);
}

FakeConnection& TestServer::call(std::string address) {
  FakeConnection& caller = callers.emplace_back(context, std::move(address));
  caller.terminal.start();
  worker.finish();
  return caller;
}

FakeConnection& TestServer::newcomer(const std::string& name) {
  FakeConnection& caller = call();
  type(caller, fmt::format("{0}\n{1}\n{1}\nf\nw", name, password));
  return caller;
}

std::string TestServer::send(FakeConnection& caller, std::string_view bytes) {
  caller.terminal.receive(bytes);
  wait(0ms);
  return caller.take();
}

std::string TestServer::type(FakeConnection& caller, std::string_view line) {
  return send(caller, std::string(line) + "\r\n");
}

void TestServer::wait(Duration length) {
  const Instant until = hub.timers.now() + length;
  do {
    worker.finish();
    hub.advance(std::min(hub.timers.next_due().value_or(until), until));
    worker.finish();
  } while (hub.timers.next_due() <= until || hub.timers.now() < until);
}

std::string bytes(std::initializer_list<int> numbers) {
  std::string text;
  for (const int number : numbers) text += static_cast<char>(number);
  return text;
}

}  // namespace mudlark::test
