#include "net/telnet/options.hpp"

#include <algorithm>

namespace mudlark::net::telnet {
namespace {

std::string message(Options::Side side, Option option, bool on) {
  const Command yes = side == Options::Side::ours ? Command::will : Command::do_;
  const Command no = side == Options::Side::ours ? Command::wont : Command::dont;
  return {iac, byte(on ? yes : no), byte(option)};
}

}  // namespace

Options::State* Options::find(Side side, Option option) {
  const auto found = std::ranges::find_if(
      states_, [&](const State& state) { return state.side == side && state.option == option; });
  return found == states_.end() ? nullptr : &*found;
}

bool Options::is_agreed(Side side, Option option) const {
  return std::ranges::any_of(states_, [&](const State& state) {
    return state.side == side && state.option == option && state.agreed;
  });
}

bool Options::is_refused(Side side, Option option) const {
  return std::ranges::any_of(states_, [&](const State& state) {
    return state.side == side && state.option == option && state.wanted && !state.announced;
  });
}

document::array Options::pack() const {
  document::array packed;
  for (const State& state : states_) {
    packed.emplace_back(document::object{{"ours", state.side == Side::ours},
                                         {"option", static_cast<int>(state.option)},
                                         {"wanted", state.wanted},
                                         {"announced", state.announced},
                                         {"agreed", state.agreed},
                                         {"unanswered", state.unanswered}});
  }
  return packed;
}

void Options::unpack(const document::array& packed) {
  using namespace document;
  for (const value& one : packed) {
    const object& state = one.as_object();
    states_.push_back({bool_at(state, "ours") ? Side::ours : Side::theirs,
                       static_cast<Option>(int_at(state, "option")), bool_at(state, "wanted"),
                       bool_at(state, "announced"), bool_at(state, "agreed"),
                       int_at(state, "unanswered")});
  }
}

std::string Options::request(Side side, Option option, bool on) {
  State* state = find(side, option);
  if (!state) state = &states_.emplace_back(State{side, option});
  if (state->wanted == on) return {};
  state->wanted = on;
  if (state->announced == on) return {};
  state->announced = on;
  state->agreed = false;
  ++state->unanswered;
  return message(side, option, on);
}

std::string Options::receive(Command verb, Option option) {
  const Side side = verb == Command::do_ || verb == Command::dont ? Side::ours : Side::theirs;
  const bool on = verb == Command::do_ || verb == Command::will;
  State* state = find(side, option);

  if (state && state->unanswered > 0) {
    if (--state->unanswered == 0) state->announced = state->agreed = on && state->wanted;
    return {};
  }
  if (on == (state != nullptr && state->announced)) return {};
  const bool accepted = on && state != nullptr && state->wanted;
  if (state) state->announced = state->agreed = accepted;
  return message(side, option, accepted);
}

}  // namespace mudlark::net::telnet
