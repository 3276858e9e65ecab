#include "session/ledger.hpp"

#include <algorithm>
#include <memory>

namespace mudlark {

namespace {

std::optional<std::string> failure_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

Ledger::Ledger(Storage& storage, Worker& worker, UndoLog* undo)
    : storage_(storage), worker_(worker), undo_(undo), records_(storage.load()) {}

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

void Ledger::remember(std::string_view kind, std::string_view key) {
  if (!undo_ || !undo_->is_recording()) return;
  Changes::key_type name(kind, key);
  const std::string* document = find(kind, key);
  const bool was_changed = changes_.contains(name);
  undo_->record([this, name = std::move(name), was_changed,
                 old = document ? std::optional(*document) : std::nullopt] {
    Shelf& shelf = records_[name.first];
    old ? void(shelf[name.second] = *old) : void(shelf.erase(name.second));
    was_changed ? void(changes_[name] = old) : void(changes_.erase(name));
  });
}

void Ledger::put(std::string_view kind, std::string_view key, std::string document,
                 Urgency urgency) {
  remember(kind, key);
  std::string& kept = records_[std::string(kind)][std::string(key)];
  if (kept == document) return;
  kept = document;
  changes_[{std::string(kind), std::string(key)}] = std::move(document);
  if (urgency == Urgency::told) await(open_);
}

void Ledger::erase(std::string_view kind, std::string_view key) {
  remember(kind, key);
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

void Ledger::scrub(Scrubbed then) {
  scrubbed_ = std::move(then);
  wanted_ = open_;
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
  struct Failures {
    std::optional<std::string> commit, scrub;
  };
  auto failed = std::make_shared<Failures>();
  const Scrubbed scrubbed = std::exchange(scrubbed_, nullptr);
  worker_.run(
      [&storage = storage_, changes = std::exchange(changes_, {}), failed, scrubbed] {
        failed->commit = failure_of([&] { storage.commit(changes); });
        if (scrubbed && !failed->commit) failed->scrub = failure_of([&] { storage.scrub(); });
      },
      [this, batch, failed, scrubbed] {
        if (failed->commit) return on_failure(*failed->commit);
        committing_ = false;
        stored_ = batch;
        commit();
        on_stored();
        if (scrubbed) scrubbed(failed->scrub);
      });
}

}  // namespace mudlark
