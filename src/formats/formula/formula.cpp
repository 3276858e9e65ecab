#include "formats/formula/formula.hpp"

#include <algorithm>
#include <cmath>

namespace mudlark::formula {
namespace {

class GivenInputs : public Inputs {
 public:
  explicit GivenInputs(std::span<const double> values) : values_(values) {}

  double value(int input) override { return values_[static_cast<std::size_t>(input)]; }
  Dice& dice() override { return dice_; }

 private:
  std::span<const double> values_;
  Dice dice_{0};
};

double truth(bool holds) { return holds ? 1 : 0; }

double arithmetic(Formula::Op op, double a, double b) {
  using enum Formula::Op;
  switch (op) {
    case add:
      return a + b;
    case subtract:
      return a - b;
    case multiply:
      return a * b;
    case divide:
      return b == 0 ? 0 : a / b;
    case quotient:
      return b == 0 ? 0 : std::trunc(a / b);
    case remainder:
      return std::fmod(a, b);
    case power:
      return std::pow(a, b);
    case logarithm:
      return b == 1 ? 0 : std::log(a) / std::log(b);
    case min:
      return std::min(a, b);
    case max:
      return std::max(a, b);
    case less:
      return truth(a < b);
    case at_most:
      return truth(a <= b);
    default:
      return truth(a == b);
  }
}

}  // namespace

class Formula::Evaluator {
 public:
  Evaluator(const Formula& formula, Inputs& inputs) : formula_(formula), inputs_(inputs) {}

  /// Half of all nodes are numbers and inputs, so those cost no call.
  double value_of(int position) {
    const Node& node = formula_.nodes_[static_cast<std::size_t>(position)];
    if (node.op == Op::number) return node.number;
    return node.op == Op::input ? inputs_.value(node.index) : worked_out(node);
  }

 private:
  double worked_out(const Node& node) {
    const auto [first, second, third] = node.operands;
    const auto index = static_cast<std::size_t>(node.index);
    switch (node.op) {
      case Op::local:
        return locals_[index];
      case Op::let:
        locals_[index] = value_of(first);
        return value_of(second);
      case Op::lookup:
        return entry_of(*formula_.tables_[index], whole(value_of(first)));
      case Op::choose:
        return value_of(value_of(first) != 0 ? second : third);
      case Op::both:
        return truth(value_of(first) != 0 && value_of(second) != 0);
      case Op::either:
        return truth(value_of(first) != 0 || value_of(second) != 0);
      case Op::negation:
        return truth(value_of(first) == 0);
      case Op::abs:
        return std::abs(value_of(first));
      case Op::floor:
        return std::floor(value_of(first));
      default:
        const double left = value_of(first);  // Before the right, so that dice fall in order.
        return combined(node.op, left, value_of(second));
    }
  }

  static double entry_of(const std::vector<double>& table, int position) {
    return table[std::min(static_cast<std::size_t>(std::max(position, 0)), table.size() - 1)];
  }

  double combined(Op op, double a, double b) {
    if (op == Op::dice) return inputs_.dice().roll({whole(a), whole(b), 0});
    if (op == Op::roll) return inputs_.dice().between(whole(a), whole(b));
    const double result = arithmetic(op, a, b);
    return std::isfinite(result) ? result : 0;
  }

  const Formula& formula_;
  Inputs& inputs_;
  std::array<double, max_locals> locals_{};
};

double Formula::evaluate(Inputs& inputs) const {
  return Evaluator(*this, inputs).value_of(static_cast<int>(nodes_.size()) - 1);
}

int whole(double number) { return static_cast<int>(std::clamp(number, -1e9, 1e9)); }

double evaluate_with(const Formula& sum, std::span<const double> inputs) {
  GivenInputs given(inputs);
  return sum.evaluate(given);
}

}  // namespace mudlark::formula
