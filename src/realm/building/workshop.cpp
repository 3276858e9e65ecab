#include "realm/building/workshop.hpp"

#include "base/unicode.hpp"

namespace mudlark::realm::building {
namespace {

void tell_result(Session& session, const EditResult& result) {
  constexpr std::size_t max_shown = 12;
  if (result.refusal)
    return session.send_line("Not saved. " + as_sentence(*result.refusal), style::harm);
  if (result.number == 0) return session.send_line("Nothing was changed.");
  session.send_line(printable(fmt::format("Saved as edit {}: {}.", result.number, result.summary)),
                    style::good);
  for (const std::string& finding :
       std::span(result.findings).first(std::min(result.findings.size(), max_shown)))
    session.send_line("  " + printable(finding), style::notice);
  if (result.findings.size() > max_shown)
    session.send_line(fmt::format("  And {} more.", result.findings.size() - max_shown));
}

}  // namespace

void Workshop::read(Session& session, FileWork work, std::function<void(bool)> then) {
  service.read(std::move(work), [&session, resume = session.suspend(), then = std::move(then)](
                                    const std::optional<std::string>& failure) {
    resume([&] {
      if (failure) session.send_line(as_sentence(*failure));
      then(!failure);
    });
  });
}

std::function<void(const EditResult&)> Workshop::report_to(Session& session,
                                                           std::function<void(bool)> then) {
  return [&session, resume = session.suspend(), then = std::move(then)](const EditResult& result) {
    resume([&] {
      tell_result(session, result);
      if (then) then(!result.refusal);
    });
  };
}

void Workshop::submit(Session& session, EditRequest request, std::function<void(bool)> then) {
  service.submit(std::move(request), report_to(session, std::move(then)));
}

void Workshop::submit(const Call& call, FileWork work) {
  if (Session* session = builders_session(call))
    submit(*session, {Builder::of(call.actor), std::move(work)});
}

Session* builders_session(const Call& call) {
  Session* session = call.own_session();
  if (!session)
    call.reply("Building must be typed by the builder, and not through another command.");
  return session;
}

std::string as_sentence(std::string_view clause) { return capitalised(printable(clause)) + '.'; }

}  // namespace mudlark::realm::building
