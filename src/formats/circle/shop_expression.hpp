#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/constants.hpp"

// The keyword expressions that say what a shop buys.
namespace mudlark::circle {

/// A shop's test of an item's keywords and flags, such as "sword & (magic | ^rusty)".
class ShopExpression {
 public:
  /// The empty expression, which is true of everything.
  ShopExpression() = default;
  explicit ShopExpression(std::string_view source);

  const std::string& source() const { return source_; }
  /// One that is not well formed is true of nothing.
  bool well_formed() const { return well_formed_; }
  bool matches(std::string_view keywords, Flags<ItemFlag> flags) const;

 private:
  bool compile();

  std::string source_;
  bool well_formed_ = true;
  std::vector<std::string> postfix_;  ///< Words, and the operators "^", "&" and "|".
};

}  // namespace mudlark::circle
