#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "base/diagnostics.hpp"
#include "formats/c/evaluator.hpp"

// A game's C source, as far as it can be read with no compiler: macros are not expanded.
namespace mudlark::c {

/// A `#define` that has no parameters, or a member of an enum.
struct Define {
  Token name;
  std::vector<Token> body;
};

struct Function {
  Token name;
  std::vector<Tokens> parameters;
  Tokens body;  ///< With its braces.
};

struct Call {
  Token name;
  std::vector<Tokens> arguments;
};

/// Where a name is given twice, the file that was added first is believed.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;  // Its tokens point into it.
  Source& operator=(const Source&) = delete;

  /// What a dead `#if` holds is left out. Headers should come first, since they decide that.
  void add(std::string name, std::string text);

  /// In the order in which they stand.
  const std::deque<Define>& defines() const { return defines_; }
  const Define* define(std::string_view name) const;
  /// What a variable or an array starts as.
  Tokens initialiser(std::string_view name) const;
  std::optional<Function> function(std::string_view name) const;
  /// The calls that are statements, of each function whose name is wanted.
  std::vector<Call> calls(const std::function<bool(std::string_view)>& is_wanted) const;
  SourceLocation location_of(const Token& token) const;

  std::optional<std::int64_t> value(Tokens expression) { return evaluator_.value(expression); }
  std::optional<std::int64_t> value(std::string_view name);
  std::optional<std::int64_t> result(const Function& function, const Bindings& arguments) {
    return evaluator_.result(function.body, arguments);
  }

 private:
  struct File {
    std::string name;
    std::string text;
    std::vector<Token> code;
  };
  enum class Branch : std::uint8_t { live, waiting, done };

  void obey(std::vector<Token> directive, std::vector<Branch>& branches);
  void add_define(const Token& name, std::vector<Token> body);
  void add_enumerators(Tokens group);
  /// Calls `visit` with the code from each mention of `name` on, until it returns true.
  void find_mention(std::string_view name, const std::function<bool(Tokens)>& visit) const;

  std::deque<File> files_;
  std::deque<Define> defines_;
  std::unordered_map<std::string_view, const Define*> by_name_;
  std::deque<std::string> numerals_;  ///< The values of enumerators.
  Evaluator evaluator_{[this](std::string_view name) {
    const Define* found = define(name);
    return found ? std::optional<Tokens>(found->body) : std::nullopt;
  }};
};

}  // namespace mudlark::c
