#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

struct lua_State;

// A Lua state with bounds on its memory and its work, from which nothing escapes.
namespace mudlark::realm::lua {

namespace limit {
constexpr std::size_t memory_bytes = std::size_t{16} * 1024 * 1024;
constexpr std::size_t string_bytes = std::size_t{16} * 1024;
constexpr int instructions_in_a_step = 10;
constexpr std::size_t bytes_in_a_step = 256;
}  // namespace limit

/// A mistake of the script's, which Lua sees as an error. Any other exception is the server's.
struct Mistake : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Error {
  std::string file;  ///< Empty if it is not known.
  int line = 0;
  std::string message;
};

class Vm : public std::enable_shared_from_this<Vm> {
 public:
  /// Keeps a value alive, and may outlast the Vm.
  using Kept = std::shared_ptr<const int>;

  Vm();
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  static Vm& of(lua_State* state);

  /// All use of the state is within this. If an exception that is not a Mistake ends `work`, even
  /// from the far side of a script, it is thrown again from here.
  std::optional<Error> protect(const std::function<void(lua_State*)>& work);
  /// For each function that Lua calls: turns what `body` throws into a Lua error.
  static int guard(lua_State* state, const std::function<int()>& body);
  /// Within `protect`: pushes a file's text as a function.
  void load(const std::string& file, std::string_view text);

  /// Where the function at that index starts.
  Error place_of(int index) const;
  /// Pops a value.
  Kept keep();
  void push(const Kept& kept);

  /// Throws Mistake once the budget has gone.
  void charge(std::int64_t steps);
  /// Whether the error that is under way must not be caught.
  bool is_doomed() const { return fault_ || !spend(0); }

  /// Takes steps from the budget, and returns whether there were that many.
  std::function<bool(int steps)> spend;

 private:
  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
  Error error_from(std::string_view message) const;

  std::size_t bytes_ = 0;
  std::size_t uncharged_bytes_ = 0;
  std::exception_ptr fault_;
  std::vector<std::string> files_;
  lua_State* state_;  ///< Last, since making it uses the rest.
};

/// In library.cpp: Lua's own libraries, less what reaches outside, and with their work bounded.
void open_library(lua_State* state);
/// In string_patterns.cpp: sets `find`, `match`, `gmatch` and `gsub` in the table on the stack.
void add_pattern_functions(lua_State* state);

template <int (*Body)(lua_State*)>
int guarded(lua_State* state) {
  return Vm::guard(state, [state] { return Body(state); });
}

}  // namespace mudlark::realm::lua
