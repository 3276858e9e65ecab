#pragma once

// The handle through which a game changes what it otherwise sees only as const.
namespace mudlark {

/// Write access to the editable part of something. Whoever makes one has noted the old value
/// already. When it ends, `finish` checks the new value and works out what follows from it.
///
///     edit(victim)->health -= damage;
template <class State>
class Edit {
 public:
  using Finish = void (*)(State&);

  Edit(State& state, Finish finish) : state_(state), finish_(finish) {}
  Edit(const Edit&) = delete;
  Edit& operator=(const Edit&) = delete;
  ~Edit() { finish_(state_); }

  State* operator->() const { return &state_; }
  State& operator*() const { return state_; }

 private:
  State& state_;
  Finish finish_;
};

}  // namespace mudlark
