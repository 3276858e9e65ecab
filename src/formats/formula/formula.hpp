#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/dice.hpp"

// Arithmetic that is given as text, such as "2d8 + level // 4". docs/rulesets.md has the language.
namespace mudlark::formula {

constexpr std::size_t max_formula_bytes = 4096;
constexpr std::size_t max_locals = 8;

struct SyntaxError : std::runtime_error {
  SyntaxError(std::size_t where, const std::string& message)
      : std::runtime_error(message), offset(where) {}

  std::size_t offset;
};

/// It has at least one entry.
using Table = std::shared_ptr<const std::vector<double>>;

/// What the names in a formula mean. Each throws Failure for a name that it does not know.
struct Names {
  /// The number by which the value will be asked for.
  std::function<int(std::string_view name)> input;
  std::function<Table(std::string_view name)> table;
};

/// What a formula is worked out from.
class Inputs {
 public:
  virtual ~Inputs() = default;

  virtual double value(int input) = 0;
  virtual Dice& dice() = 0;
};

class Formula {
 public:
  // clang-format off
  enum class Op : std::uint8_t {
    number, input, local, let, lookup, choose, both, either, negation,
    add, subtract, multiply, divide, quotient, remainder, power, logarithm, min, max, abs, floor,
    less, at_most, equal, dice, roll };
  // clang-format on
  struct Node {
    Op op = Op::number;
    int index = 0;  ///< Of an input, a local or a table.
    double number = 0;
    std::array<int, 3> operands{};  ///< Earlier nodes.
  };

  /// Throws SyntaxError.
  Formula(std::string_view text, const Names& names);

  /// It is always finite. True is 1, false is 0, and so is anything divided by 0.
  double evaluate(Inputs& inputs) const;

  const std::string& text() const { return text_; }
  const std::vector<Node>& nodes() const { return nodes_; }

 private:
  class Parser;
  class Evaluator;

  std::string text_;
  std::vector<Node> nodes_;  ///< The last is the whole.
  std::vector<Table> tables_;
};

/// Without its fraction, and within a billion either way.
int whole(double number);

/// Works out a formula whose inputs are these numbers. Its dice always fall the same way.
double evaluate_with(const Formula& sum, std::span<const double> inputs);

}  // namespace mudlark::formula
