#include "session/ledger.hpp"

#include <algorithm>
#include <memory>

#include "base/failure.hpp"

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

void set_record(Shelf& shelf, const std::string& key, const std::optional<std::string>& document) {
  document ? void(shelf[key] = *document) : void(shelf.erase(key));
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

const std::optional<std::string>& Ledger::Fetched::get() const {
  if (failure) throw Failure(*failure);
  return document;
}

const Changes::mapped_type* Ledger::unstored(const RecordName& name) const {
  for (const Changes* batch : {&changes_, committing_.get()}) {
    if (batch && batch->contains(name)) return &batch->at(name);
  }
  return nullptr;
}

void Ledger::fetch(std::string_view kind, std::string_view key,
                   std::function<void(const Fetched&)> then) {
  const RecordName name(kind, key);
  const auto result = std::make_shared<Fetched>();
  // The worker takes its jobs in order. So the read sees each commit that was begun before it, and
  // any later change is still unstored when it returns.
  worker_.run_read(
      [&storage = storage_, name, result] {
        result->failure =
            failure_of([&] { result->document = storage.read(name.first, name.second); });
      },
      [this, name, result, then = std::move(then)] {
        const auto* newer = unstored(name);
        then(newer ? Fetched{.document = *newer} : *result);
      });
}

void Ledger::prefetch(std::vector<RecordName> names, std::function<void()> then) {
  const auto found = std::make_shared<Changes>();
  worker_.run_read(
      [&storage = storage_, names = std::move(names), found] {
        // What cannot be read is left for `read_now` to complain of.
        for (const RecordName& name : names)
          failure_of([&] { found->emplace(name, storage.read(name.first, name.second)); });
      },
      [this, found, then = std::move(then)] {
        prefetched_ = std::move(*found);
        then();
        prefetched_.clear();
      });
}

struct Ledger::Search {
  /// On the worker.
  void read_page(Storage& storage) {
    constexpr int page_size = 500;
    const Shelf page = storage.read_range(kind, next, prefix + '\x7f', page_size);
    for (const auto& [key, document] : page) {
      if (!newer.contains({kind, key})) visit(key, document);
    }
    if (std::ssize(page) == page_size) {
      next = page.rbegin()->first + '\x01';
      return;
    }
    for (const auto& [name, document] : newer) {
      if (name.first == kind && name.second.starts_with(prefix) && document)
        visit(name.second, *document);
    }
    is_done = true;
  }

  std::string kind;
  std::string prefix;
  std::string next;
  Changes newer;
  RecordVisitor visit;
  Searched then;
  std::optional<std::string> failure;
  bool is_done = false;
};

void Ledger::search(std::string_view kind, std::string_view prefix, RecordVisitor visit,
                    Searched then) {
  search_next_page(std::make_shared<Search>(Search{.kind = std::string(kind),
                                                   .prefix = std::string(prefix),
                                                   .next = std::string(prefix),
                                                   .newer = all_unstored(),
                                                   .visit = std::move(visit),
                                                   .then = std::move(then)}));
}

void Ledger::search_next_page(const std::shared_ptr<Search>& search) {
  worker_.run_read([&storage = storage_,
                    search] { search->failure = failure_of([&] { search->read_page(storage); }); },
                   [this, search] {
                     search->is_done || search->failure ? search->then(search->failure)
                                                        : search_next_page(search);
                   });
}

Changes Ledger::all_unstored() const {
  Changes newer = changes_;
  if (committing_) newer.insert(committing_->begin(), committing_->end());
  return newer;
}

void Ledger::cache(std::string_view kind, std::string_view key, std::string document) {
  records_[std::string(kind)][std::string(key)] = std::move(document);
}

void Ledger::uncache_unless(std::string_view kind,
                            const std::function<bool(const std::string& key)>& is_needed) {
  std::erase_if(records_[std::string(kind)],
                [&](const auto& record) { return !is_needed(record.first); });
}

std::optional<std::string> Ledger::read_now(std::string_view kind, std::string_view key) const {
  if (const std::string* cached = find(kind, key)) return *cached;
  const RecordName name(kind, key);
  if (const auto* newer = unstored(name)) return *newer;
  return prefetched_.contains(name) ? prefetched_.at(name) : storage_.read(name.first, name.second);
}

void Ledger::scan(std::string_view kind, const RecordVisitor& visit) const {
  const Changes newer = all_unstored();
  storage_.scan(std::string(kind), [&](const std::string& key, const std::string& document) {
    if (!newer.contains({std::string(kind), key})) visit(key, document);
  });
  for (const auto& [name, document] : newer) {
    if (name.first == kind && document) visit(name.second, *document);
  }
}

void Ledger::put(std::string_view kind, std::string_view key, std::string document,
                 Urgency urgency) {
  if (const std::string* kept = find(kind, key); kept && *kept == document) return;
  change(kind, key, std::move(document));
  if (urgency == Urgency::told) await(open_);
}

void Ledger::erase(std::string_view kind, std::string_view key) {
  if (!stays_on_disk(kind) && !find(kind, key)) return;
  change(kind, key, std::nullopt);
  await(open_);
}

void Ledger::change(std::string_view kind, std::string_view key,
                    std::optional<std::string> document) {
  RecordName name(kind, key);
  remember(name);
  if (!stays_on_disk(kind) || find(kind, key))
    set_record(records_[name.first], name.second, document);
  changes_.insert_or_assign(std::move(name), std::move(document));
}

void Ledger::remember(const RecordName& name) {
  if (!undo_ || !undo_->is_recording()) return;
  const std::string* kept = find(name.first, name.second);
  const auto change = changes_.find(name);
  undo_->record([this, name, old = kept ? std::optional(*kept) : std::nullopt,
                 was_changed = change != changes_.end(),
                 old_change = change != changes_.end() ? change->second : std::nullopt] {
    set_record(records_[name.first], name.second, old);
    was_changed ? void(changes_[name] = old_change) : void(changes_.erase(name));
  });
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
  committing_ = std::make_shared<const Changes>(std::exchange(changes_, {}));
  const Batch batch = open_++;
  struct Failures {
    std::optional<std::string> commit, scrub;
  };
  auto failed = std::make_shared<Failures>();
  const Scrubbed scrubbed = std::exchange(scrubbed_, nullptr);
  worker_.run(
      [&storage = storage_, changes = committing_, failed, scrubbed] {
        failed->commit = failure_of([&] { storage.commit(*changes); });
        if (scrubbed && !failed->commit) failed->scrub = failure_of([&] { storage.scrub(); });
      },
      [this, batch, failed, scrubbed] {
        if (failed->commit) return on_failure(*failed->commit);
        committing_ = nullptr;
        stored_ = batch;
        commit();
        on_stored();
        if (scrubbed) scrubbed(failed->scrub);
      });
}

}  // namespace mudlark
