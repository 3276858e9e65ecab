#include "realm/model/variables.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::realm {

const Variable* Variables::find(std::string_view name, std::optional<std::int64_t> context) const {
  const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Variable& one) {
    return (!context || one.context == 0 || one.context == *context) && iequals(one.name, name);
  });
  return found == all.rend() ? nullptr : &*found;
}

void Variables::set(std::string_view name, std::string value, std::int64_t context) {
  repair_utf8(value);
  if (const Variable* old = find(name, context)) {
    all[static_cast<std::size_t>(old - all.data())].value = std::move(value);
  } else {
    all.push_back({std::string(name), std::move(value), context});
  }
}

bool Variables::erase(std::string_view name, std::optional<std::int64_t> context) {
  const Variable* old = find(name, context);
  if (!old) return false;
  all.erase(all.begin() + (old - all.data()));
  return true;
}

}  // namespace mudlark::realm
