#pragma once

#include <deque>

#include "session/storage.hpp"

// Stand-ins for the disk and the threads, for running a game with neither.
namespace mudlark {

class MemoryStorage : public Storage {
 public:
  Records load() override {
    Records loaded = records_;
    std::erase_if(loaded, [](const auto& shelf) { return stays_on_disk(shelf.first); });
    return loaded;
  }
  std::optional<std::string> read(const std::string& kind, const std::string& key) override {
    const Shelf& shelf = records_[kind];
    const auto found = shelf.find(key);
    return found == shelf.end() ? std::nullopt : std::optional(found->second);
  }
  void scan(const std::string& kind, const RecordVisitor& visit) override {
    for (const auto& [key, document] : records_[kind]) visit(key, document);
  }
  Shelf read_range(const std::string& kind, const std::string& first, const std::string& end,
                   int most) override {
    const Shelf& shelf = records_[kind];
    Shelf found;
    for (auto at = shelf.lower_bound(first); at != shelf.end() && at->first < end && most-- > 0;
         ++at)
      found.insert(*at);
    return found;
  }
  void commit(const Changes& changes) override {
    for (const auto& [name, document] : changes) {
      if (document) {
        records_[name.first][name.second] = *document;
      } else {
        records_[name.first].erase(name.second);
      }
    }
  }

  const Records& records() const { return records_; }

 protected:
  Records records_;
};

/// Does its jobs only when told to.
class ManualWorker : public Worker {
 public:
  void run(std::function<void()> job, std::function<void()> then) override {
    steps_.push_back(std::move(job));
    steps_.push_back(std::move(then));
  }

  void finish() {
    for (; !steps_.empty(); steps_.pop_front()) steps_.front()();
  }

 private:
  std::deque<std::function<void()>> steps_;
};

}  // namespace mudlark
