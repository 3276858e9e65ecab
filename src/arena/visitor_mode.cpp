#include "arena/visitor_mode.hpp"

#include "arena/actions/bouts.hpp"
#include "arena/actions/visitors.hpp"
#include "arena/buttons.hpp"
#include "arena/status.hpp"
#include "session/buttons.hpp"

namespace mudlark::arena {
namespace {

constexpr Duration idle_time = 30min;
constexpr Duration gauge_time = 5s;

}  // namespace

VisitorMode::VisitorMode(World& world, const Interpreter& interpreter, Session& session,
                         Identity identity)
    : world_(world),
      interpreter_(interpreter),
      visitor_(world.hub.undo, session, std::move(identity)),
      idle_(world.hub.timers, world.hub.undo),
      healing_(world.hub.timers, world.hub.undo) {}

const Visitor& VisitorMode::arrive() {
  world_.visitors.put(visitor_.identity.name, &visitor_);
  restart_idle_clock();
  show_healing();
  return visitor_;
}

// Wounds close with no word said, so nothing else would move a client's gauge.
void VisitorMode::show_healing() {
  healing_.set(gauge_time, [this] {
    const Character* played = visitor_.character.get();
    if (played && played->wounds_at(world_.now() - gauge_time) > 0) visitor_.session.refresh();
    show_healing();
  });
}

void VisitorMode::restart_idle_clock() {
  idle_.set(idle_time, [this] {
    if (visitor_.bout()) return restart_idle_clock();
    visitor_.session.send_line("You have dozed for half an hour, and an usher shows you out.",
                               style::notice);
    interpreter_.host.leave(visitor_.session, {});
  });
}

void VisitorMode::on_line(std::string_view line) {
  restart_idle_clock();
  edit(visitor_)->last_typed = world_.now();
  interpreter_.perform(visitor_, line);
}

void VisitorMode::on_hang_up() {
  idle_.cancel();
  healing_.cancel();

  world_.visitors.erase(visitor_.identity.name);
  const Character* played = visitor_.character.get();
  if (!played) return;
  edit(*played)->visitor = nullptr;
  if (world_.hub.is_stopping()) return;
  if (const Bout* bout = played->bout.get()) {
    if (!world_.is_classic() && bout->phase != Bout::Phase::mustering) return;  // The fight waits.
    withdraw(world_, *played);
  }
  leave_character(world_, visitor_);
}

Prompt VisitorMode::prompt() const { return status_prompt(world_, visitor_); }

void VisitorMode::report(Client& client) const {
  report_visitor(world_, visitor_, client);
  if (client.takes_links) report_buttons(client, buttons_for(world_, interpreter_, visitor_));
}

}  // namespace mudlark::arena
