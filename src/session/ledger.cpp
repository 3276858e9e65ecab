#include "session/ledger.hpp"

#include <algorithm>
#include <memory>

namespace mudlark {

Ledger::Ledger(Storage& storage, Worker& worker)
    : storage_(storage), worker_(worker), records_(storage.load()) {}

const Shelf& Ledger::shelf(std::string_view kind) const {
  static const Shelf empty;
  const auto found = records_.find(kind);
  return found == records_.end() ? empty : found->second;
}

const std::string* Ledger::find(std::string_view kind, std::string_view key) const {
  const Shelf& all = shelf(kind);
  const auto found = all.find(key);
  return found == all.end() ? nullptr : &found->second;
}

void Ledger::put(std::string_view kind, std::string_view key, std::string document,
                 Urgency urgency) {
  std::string& kept = records_[std::string(kind)][std::string(key)];
  if (kept == document) return;
  kept = document;
  changes_[{std::string(kind), std::string(key)}] = std::move(document);
  if (urgency == Urgency::told) await(open_);
}

void Ledger::erase(std::string_view kind, std::string_view key) {
  if (records_[std::string(kind)].erase(std::string(key)) == 0) return;
  changes_[{std::string(kind), std::string(key)}] = std::nullopt;
  await(open_);
}

void Ledger::await(Batch batch) { awaited_ = std::max(awaited_, pending(batch)); }

Ledger::Batch Ledger::pending(Batch batch) const {
  // A batch with nothing in it is never committed.
  return changes_.empty() ? std::min(batch, open_ - 1) : batch;
}

void Ledger::flush() {
  wanted_ = pending(open_);
  commit();
}

Ledger::Batch Ledger::end_turn() {
  wanted_ = std::max(wanted_, awaited_);
  commit();
  return std::exchange(awaited_, 0);
}

void Ledger::commit() {
  if (committing_ || wanted_ < open_) return;
  committing_ = true;
  const Batch batch = open_++;
  auto failure = std::make_shared<std::optional<std::string>>();
  worker_.run(
      [&storage = storage_, changes = std::exchange(changes_, {}), failure] {
        try {
          storage.commit(changes);
        } catch (const std::exception& error) {
          *failure = error.what();
        }
      },
      [this, batch, failure] {
        if (*failure) return on_failure(**failure);
        committing_ = false;
        stored_ = batch;
        commit();
        on_stored();
      });
}

}  // namespace mudlark
