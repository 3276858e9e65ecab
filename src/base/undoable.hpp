#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "base/edit.hpp"
#include "base/undo_log.hpp"

// State in memory that goes back to what it was if a turn throws. It must outlive the turn.
namespace mudlark {

/// A `State` that is handed out as const, and changed through `edit`.
template <class State>
class Undoable : public State {
 public:
  explicit Undoable(UndoLog& undo, State initial = {}) : State(std::move(initial)), undo_(undo) {}
  Undoable(const Undoable&) = delete;
  Undoable& operator=(const Undoable&) = delete;

 private:
  template <class Any>
  friend Edit<Any> edit(const Undoable<Any>& thing);

  UndoLog& undo_;
  std::uint64_t change_stamp_ = 0;
};

/// The whole state is copied before its first change in a turn. `thing` must not be declared const.
template <class State>
Edit<State> edit(const Undoable<State>& thing) {
  auto& writable = const_cast<Undoable<State>&>(thing);
  if (thing.undo_.is_first_change(thing.change_stamp_)) {
    thing.undo_.template remember<State>(writable);
    writable.change_stamp_ = thing.undo_.epoch();
  }
  return {writable, [](State&) {}};
}

/// A map that records each change, so that the cost of one does not depend on its size.
template <class Key, class Value>
class UndoableMap {
 public:
  explicit UndoableMap(UndoLog& undo) : undo_(undo) {}
  UndoableMap(const UndoableMap&) = delete;
  UndoableMap& operator=(const UndoableMap&) = delete;

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  bool contains(const Key& key) const { return entries_.contains(key); }
  const Value& at(const Key& key) const { return entries_.at(key); }
  /// A default value, such as null, if there is no such key.
  Value get(const Key& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? Value{} : found->second;
  }

  void put(const Key& key, Value value) {
    remember(key);
    entries_.insert_or_assign(key, std::move(value));
  }
  void erase(const Key& key) {
    remember(key);
    entries_.erase(key);
  }

 private:
  void remember(const Key& key) {
    if (!undo_.is_recording()) return;
    undo_.record([this, key, old = contains(key) ? std::optional(at(key)) : std::nullopt] {
      old ? void(entries_.insert_or_assign(key, *old)) : void(entries_.erase(key));
    });
  }

  UndoLog& undo_;
  std::map<Key, Value> entries_;
};

}  // namespace mudlark
