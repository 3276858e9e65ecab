#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/undo_log.hpp"

// Entities, and the ids by which they refer to each other.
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

/// Owns the entities of one kind, each of which has a member `Id<T> id`. If `T` is const, only
/// whoever creates an entity is given it to change.
///
/// `destroy` makes ids stale at once, but the entity stays in memory until `sweep`. So a rule that
/// holds a reference while its subject dies reads stale facts, never freed memory.
template <class T>
class Pool {
 public:
  using Entity = std::remove_const_t<T>;

  Pool() = default;
  /// What it creates and destroys can be undone.
  explicit Pool(UndoLog& undo) : undo_(&undo) {}

  template <class... Args>
  Entity& create(Args&&... args) {
    if (free_.empty()) free_.push_back(&cells_.emplace_back());
    Cell& cell = *free_.back();
    if (undo_) undo_->record([this, &cell] { retire(cell); });
    Entity& entity = cell.storage.emplace(std::forward<Args>(args)...);
    entity.id = Id<T>(cell);
    cell.entity = &entity;
    free_.pop_back();
    ++size_;
    return entity;
  }

  void destroy(T& entity) {
    if (!entity.id) return;
    Cell& cell = *static_cast<Cell*>(entity.id.slot_);
    if (undo_) undo_->record([this, &cell] { revive(cell); });
    retire(cell);
  }

  void sweep() {
    for (Cell* cell : destroyed_) {
      if (cell->entity || !cell->storage) continue;  // It was revived, or is listed twice.
      cell->storage.reset();
      free_.push_back(cell);
    }
    destroyed_.clear();
  }

  std::size_t size() const { return size_; }

  /// `visit` may create and destroy entities.
  template <class Visit>
  void each(Visit visit) const {
    for (std::size_t i = 0, end = cells_.size(); i < end; ++i) {
      if (T* entity = cells_[i].entity) visit(*entity);
    }
  }

 private:
  struct Cell : Id<T>::Slot {
    std::optional<Entity> storage;
  };

  void retire(Cell& cell) {
    if (!cell.entity) return;
    destroyed_.push_back(&cell);
    ++cell.generation;
    cell.entity = nullptr;
    --size_;
  }

  void revive(Cell& cell) {
    if (cell.entity) return;
    --cell.generation;
    cell.entity = &*cell.storage;
    ++size_;
  }

  std::deque<Cell> cells_;
  std::vector<Cell*> free_;
  std::vector<Cell*> destroyed_;
  std::size_t size_ = 0;
  UndoLog* undo_ = nullptr;
};

}  // namespace mudlark
