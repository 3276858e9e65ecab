#include "arena/arena.hpp"

#include <algorithm>

#include "arena/actions/visitors.hpp"
#include "arena/visitor_mode.hpp"
#include "session/menu.hpp"
#include "session/reports.hpp"

namespace mudlark::arena {
namespace {

/// Under the full rules, a player comes back as the character who is in a bout, or was played last.
void resume_character(const World& world, const Visitor& visitor) {
  Session& session = visitor.session;
  const std::vector<const Character*> own = world.characters.of_account(visitor.identity.name);
  const bool is_in_a_bout =
      std::ranges::any_of(own, [](const Character* one) { return one->bout.get() != nullptr; });
  if (is_in_a_bout && !world.is_classic()) edit(visitor)->place = Place::pits;
  if (!is_in_a_bout && !world.is_classic()) show_place(world, visitor);
  if (world.is_classic() || own.empty()) {
    session.send_line("You are one of the crowd. Type 'create NAME' to be somebody, or 'help'.",
                      style::notice);
    for (const Character* character : own)
      session.send_line(fmt::format("{0} is waiting for you: 'create {0}'.", character->name));
    return;
  }
  const Character& last = *std::ranges::max(own, {}, [](const Character* one) {
    return std::pair(one->bout.get() != nullptr, one->last_played);
  });
  take_character(world, visitor, last);
  session.send_line(fmt::format("You are {} the {}.", last.name, last.title(false)), style::notice);
  if (last.bout)
    world.show(*last.bout.get(), last.name + " is back with us, and the referee waves them on.",
               style::notice);
}

}  // namespace

Arena::Arena(Hub& hub, Host& host, const Options& options, std::uint64_t seed)
    : world(hub, host, options.classic ? std::optional(options.kick_margin) : std::nullopt, seed),
      interpreter(world, host, *this, options.shutdown_password) {}

Text Arena::greeting() const {
  return std::move(Text()
                       .line()
                       .line(style::place, "THE PITS")
                       .line("Fights daily. No refunds. Mind the step."));
}

void Arena::enter(Session& session, const Identity& who) {
  auto made = std::make_unique<VisitorMode>(world, interpreter, session, who);
  VisitorMode& mode = *made;
  session.push(std::move(made));
  const Visitor& visitor = mode.arrive();
  session.send(greeting().line());
  auto names = interpreter.commands().names([](const Command&) { return true; });
  std::ranges::copy_if(host_command_names(interpreter.host, *who.standing),
                       std::back_inserter(names),
                       [this](std::string_view name) { return !interpreter.find(name); });
  report_commands(session, names);
  resume_character(world, visitor);
}

}  // namespace mudlark::arena
