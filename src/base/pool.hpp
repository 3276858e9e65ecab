#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace mudlark {

template <class T>
class Pool;

/// A generational id. It reads as null once its entity is destroyed, even if the slot is reused.
template <class T>
class Id {
 public:
  Id() = default;

  T* get() const { return slot_ && slot_->generation == generation_ ? slot_->entity : nullptr; }
  explicit operator bool() const { return get() != nullptr; }
  bool operator==(const Id&) const = default;

 private:
  friend class Pool<T>;
  struct Slot {
    std::uint64_t generation = 0;
    T* entity = nullptr;
  };
  explicit Id(Slot& slot) : slot_(&slot), generation_(slot.generation) {}

  Slot* slot_ = nullptr;
  std::uint64_t generation_ = 0;
};

/// Owns the entities of one kind, each of which has a member `Id<T> id`.
///
/// `destroy` makes ids stale at once, but the entity stays in memory until `sweep`. So a rule that
/// holds a reference while its subject dies reads stale facts, never freed memory.
template <class T>
class Pool {
 public:
  template <class... Args>
  T& create(Args&&... args) {
    if (free_.empty()) free_.push_back(&cells_.emplace_back());
    Cell& cell = *free_.back();
    cell.entity = &cell.storage.emplace(std::forward<Args>(args)...);
    cell.entity->id = Id<T>(cell);
    free_.pop_back();
    return *cell.entity;
  }

  void destroy(T& entity) {
    if (!entity.id) return;
    auto* cell = static_cast<Cell*>(entity.id.slot_);
    ++cell->generation;
    cell->entity = nullptr;
    destroyed_.push_back(cell);
  }

  void sweep() {
    for (Cell* cell : destroyed_) {
      cell->storage.reset();
      free_.push_back(cell);
    }
    destroyed_.clear();
  }

  std::size_t size() const { return cells_.size() - free_.size() - destroyed_.size(); }

  /// `visit` may create and destroy entities.
  template <class Visit>
  void each(Visit visit) {
    for (std::size_t i = 0, end = cells_.size(); i < end; ++i) {
      if (T* entity = cells_[i].entity) visit(*entity);
    }
  }

 private:
  struct Cell : Id<T>::Slot {
    std::optional<T> storage;
  };

  std::deque<Cell> cells_;
  std::vector<Cell*> free_;
  std::vector<Cell*> destroyed_;
};

}  // namespace mudlark
