#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "base/pool.hpp"

// Who is in a room, and what is in a bag.
namespace mudlark {

/// A list of entities, read newest first. Reading skips any that have been destroyed.
/// A loop that may add to the list or take from it runs over a `snapshot`.
template <class T>
class EntityList {
 public:
  class Iterator {
   public:
    Iterator(const std::vector<Id<T>>& ids, std::size_t left) : ids_(&ids), left_(left) {
      skip_stale();
    }
    T& operator*() const { return *(*ids_)[left_ - 1].get(); }
    Iterator& operator++() {
      --left_;
      skip_stale();
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    void skip_stale() {
      while (left_ > 0 && !(*ids_)[left_ - 1]) --left_;
    }

    const std::vector<Id<T>>* ids_;
    std::size_t left_;
  };

  Iterator begin() const { return {ids_, ids_.size()}; }
  Iterator end() const { return {ids_, 0}; }
  bool empty() const { return begin() == end(); }
  int size() const { return static_cast<int>(ids_.size()); }

  EntityList snapshot() const { return *this; }
  EntityList reversed() const {
    EntityList other;
    other.ids_.assign(ids_.rbegin(), ids_.rend());
    return other;
  }

  void add(const T& entity) { ids_.push_back(entity.id); }
  void remove(const T& entity) {
    if (const auto at = position_of(entity); at != ids_.end()) ids_.erase(at);
  }

  // The same, in ways that can be undone.
  void add(const T& entity, UndoLog& undo) {
    undo.record([this, size = ids_.size()] { ids_.resize(size); });
    add(entity);
  }
  /// Adds one that is to be read last, as if it were the oldest.
  void add_last(const T& entity, UndoLog& undo) {
    ids_.reserve(std::bit_ceil(ids_.size() + 1));  // So that only recording can throw.
    undo.record([this] { ids_.erase(ids_.begin()); });
    ids_.insert(ids_.begin(), entity.id);
  }
  void remove(const T& entity, UndoLog& undo) {
    const auto at = position_of(entity);
    if (at == ids_.end()) return;
    undo.record(
        [this, index = at - ids_.begin(), id = *at] { ids_.insert(ids_.begin() + index, id); });
    ids_.erase(at);
  }

  T* newest() const { return empty() ? nullptr : &*begin(); }

  template <class Test>
  T* find(Test test) const {
    for (T& entity : *this) {
      if (test(entity)) return &entity;
    }
    return nullptr;
  }

  template <class Test>
  int count(Test test) const {
    int total = 0;
    for (T& entity : *this) total += test(entity) ? 1 : 0;
    return total;
  }

  bool contains(const T& entity) const {
    return find([&](const T& other) { return &other == &entity; }) != nullptr;
  }

 private:
  std::vector<Id<T>>::iterator position_of(const T& entity) {
    for (auto at = ids_.end(); at != ids_.begin();) {
      if (*--at == entity.id) return at;
    }
    return ids_.end();
  }

  std::vector<Id<T>> ids_;
};

}  // namespace mudlark
