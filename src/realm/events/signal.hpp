#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

// How an event reaches its listeners. They are called in the order in which they subscribed.
//
// An event's parties are its members named `actor`, `victim` and `item`. A listener may move or
// destroy anything, so once a party has been destroyed no later listener is called.
namespace mudlark::realm {

template <class Party>
bool exists(const Party& party) {
  if constexpr (std::is_pointer_v<Party>) {
    return !party || party->id;
  } else {
    return static_cast<bool>(party.id);
  }
}

template <class Event>
bool parties_exist(const Event& event) {
  bool all = true;
  if constexpr (requires { event.actor; }) all = all && exists(event.actor);
  if constexpr (requires { event.victim; }) all = all && exists(event.victim);
  if constexpr (requires { event.item; }) all = all && exists(event.item);
  return all;
}

/// Something that has happened.
template <class Event>
class Notice {
 public:
  using Listener = std::function<void(const Event&)>;

  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

  void announce(const Event& event) const {
    for (const Listener& listener : listeners_) {
      if (!parties_exist(event)) return;
      listener(event);
    }
  }

 private:
  std::vector<Listener> listeners_;
};

enum class Verdict : std::uint8_t { allow, veto };

constexpr Verdict veto_if(bool objects) { return objects ? Verdict::veto : Verdict::allow; }

/// Something that is about to happen. A listener may veto it, or alter what it refers to.
template <class Event>
class Hook {
 public:
  using Listener = std::function<Verdict(const Event&)>;

  void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

  /// Whether the rule may go on. `still_holds` is what the rule has checked already, such as that
  /// an item is in the actor's hand: it is asked first, and again after each listener.
  template <class Check>
  bool allows(const Event& event, const Check& still_holds) const {
    const auto stands = [&] { return parties_exist(event) && still_holds(); };
    for (const Listener& listener : listeners_) {
      if (!stands() || listener(event) == Verdict::veto) return false;
    }
    return stands();
  }
  bool allows(const Event& event) const {
    return allows(event, [] { return true; });
  }

 private:
  std::vector<Listener> listeners_;
};

}  // namespace mudlark::realm
