#include "realm/world/variables.hpp"

#include "base/strings.hpp"

namespace mudlark::realm {

const Variable* Variables::find(std::string_view name, std::optional<std::int64_t> context) const {
  for (auto at = all_.rbegin(); at != all_.rend(); ++at) {
    const bool seen = !context || at->context == 0 || at->context == *context;
    if (seen && iequals(at->name, name)) return &*at;
  }
  return nullptr;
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
