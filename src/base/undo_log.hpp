#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory_resource>
#include <utility>
#include <vector>

// Takes back the changes of a piece of work that throws.
namespace mudlark {

/// Whatever changes shared state records here how to change it back. It does so first, since
/// recording can throw, so a step must be harmless if its change was never made.
class UndoLog {
 public:
  UndoLog() = default;
  UndoLog(const UndoLog&) = delete;
  UndoLog& operator=(const UndoLog&) = delete;

  /// Runs `work`, and returns whether it finished. If it throws, the steps that it recorded are
  /// run, newest first, and `on_fault` is told. Attempts may nest: an inner fault undoes only inner
  /// work.
  template <class Work>
  bool attempt(Work&& work) {
    const std::size_t start = begin();
    try {
      std::forward<Work>(work)();
    } catch (const std::exception& fault) {
      undo(start, fault);
      return false;
    }
    end();
    return true;
  }

  /// The same for work that may give up, by returning false, which is no fault. What it throws goes
  /// on to the attempt that this is within.
  template <class Work>
  void try_out(Work&& work) {
    const std::size_t start = begin();
    try {
      std::forward<Work>(work)() ? end() : take_back(start);
    } catch (...) {
      take_back(start);
      throw;
    }
  }

  bool is_recording() const { return depth_ > 0 && !stopped_; }
  /// Does nothing outside an attempt.
  template <class Undo>
  void record(Undo undo) {
    if (!is_recording()) return;
    if (steps_.size() == steps_.capacity()) steps_.reserve(2 * steps_.size() + 64);
    void* place = memory_.allocate(sizeof(StepOf<Undo>), alignof(StepOf<Undo>));
    steps_.push_back(new (place) StepOf<Undo>(std::move(undo)));
  }

  /// Records a variable's present value. The variable must outlive the attempt.
  template <class T>
  void remember(T& variable) {
    if (is_recording())
      record([&variable, old = variable]() mutable { variable = std::move(old); });
  }

  /// Before adding to the end of a list, which must outlive the attempt.
  template <class T>
  void truncate_on_undo(std::vector<T>& list) {
    record([&list, size = list.size()] {
      while (list.size() > size) list.pop_back();
    });
  }

  /// Makes all that has been done so far final. For just after something that cannot be undone.
  void barrier();
  /// The same, and nothing more is recorded until the outermost attempt ends.
  void stop();

  /// For what is copied whole before its first change: whether it needs copying now. `stamp` is
  /// kept with it, starts at 0, and must then be set to `epoch()`.
  bool is_first_change(std::uint64_t stamp) const { return stamp != epoch_; }
  std::uint64_t epoch() const { return epoch_; }
  void start_epoch() { ++epoch_; }

  std::function<void(const std::exception&)> on_fault;

 private:
  struct Step {
    virtual ~Step() = default;
    virtual void run() = 0;
  };
  template <class Undo>
  struct StepOf final : Step {
    explicit StepOf(Undo how) : undo(std::move(how)) {}
    void run() override { undo(); }
    Undo undo;
  };

  std::size_t begin();
  void end();
  void take_back(std::size_t start);
  void undo(std::size_t start, const std::exception& fault);

  // Nearly every turn's steps fit in this, so that recording one allocates nothing.
  std::array<std::byte, std::size_t{128} * 1024> buffer_;
  std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
  std::vector<Step*> steps_;
  std::size_t final_steps_ = 0;  ///< How many came before `steps_`, and were made final.
  std::uint64_t epoch_ = 1;
  int depth_ = 0;
  bool stopped_ = false;
};

}  // namespace mudlark
