#include "formats/circle/vnum_index.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

namespace mudlark::circle {

struct VnumIndex::Table : boost::unordered_flat_map<Vnum, std::uint32_t> {};

VnumIndex::VnumIndex() : table_(std::make_unique<Table>()) {}

VnumIndex::~VnumIndex() = default;

void VnumIndex::add(Vnum vnum, std::size_t position) {
  table_->emplace(vnum, static_cast<std::uint32_t>(position));
}

void VnumIndex::erase(Vnum vnum) { table_->erase(vnum); }

std::optional<std::size_t> VnumIndex::position_of(Vnum vnum) const {
  const auto found = table_->find(vnum);
  if (found == table_->end()) return std::nullopt;
  return found->second;
}

}  // namespace mudlark::circle
