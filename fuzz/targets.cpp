#include "targets.hpp"

#include <stdexcept>

namespace mudlark::fuzz {

std::size_t Target::reader_for(std::string_view input) const {
  return input.empty() ? 0 : static_cast<unsigned char>(input[0]) % readers.size();
}

bool Target::run(std::string_view input) const {
  return !input.empty() && readers[reader_for(input)].run(input.substr(1));
}

Seeds Target::seeds() const {
  Seeds all;
  for (std::size_t number = 0; number < readers.size(); ++number) {
    for (const std::string& seed : readers[number].seeds())
      all.push_back(static_cast<char>(number) + seed);
  }
  return all;
}

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

}  // namespace mudlark::fuzz
