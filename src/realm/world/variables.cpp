#include "realm/world/variables.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::realm {

const Variable* Variables::find(std::string_view name, std::optional<std::int64_t> context) const {
  const auto found = std::find_if(all_.rbegin(), all_.rend(), [&](const Variable& one) {
    return (!context || one.context == 0 || one.context == *context) && iequals(one.name, name);
  });
  return found == all_.rend() ? nullptr : &*found;
}

void Variables::set(std::string_view name, std::string value, std::int64_t context) {
  if (const Variable* old = find(name, context)) {
    all_[static_cast<std::size_t>(old - all_.data())].value = std::move(value);
  } else {
    all_.push_back({std::string(name), std::move(value), context});
  }
}

bool Variables::erase(std::string_view name, std::optional<std::int64_t> context) {
  const Variable* old = find(name, context);
  if (!old) return false;
  all_.erase(all_.begin() + (old - all_.data()));
  return true;
}

}  // namespace mudlark::realm
