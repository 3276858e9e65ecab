#pragma once

#include <deque>

#include "session/storage.hpp"

// Stand-ins for the disk and the threads, for running a game with neither.
namespace mudlark {

class MemoryStorage : public Storage {
 public:
  Records load() override { return records_; }
  void commit(const Changes& changes) override {
    for (const auto& [name, document] : changes) {
      if (document) {
        records_[name.first][name.second] = *document;
      } else {
        records_[name.first].erase(name.second);
      }
    }
  }

 private:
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
