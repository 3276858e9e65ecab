#pragma once

#include <map>
#include <string>

// A map that a stored record holds as a JSON object.
namespace mudlark {

template <class Value>
struct Dictionary {
  std::map<std::string, Value> map;

  bool empty() const { return map.empty(); }
  bool operator==(const Dictionary&) const = default;
};

}  // namespace mudlark
