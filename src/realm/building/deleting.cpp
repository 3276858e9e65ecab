#include "realm/building/deleting.hpp"

#include "formats/editing/referrers.hpp"
#include "formats/editing/settings_referrers.hpp"
#include "realm/building/lookup.hpp"

namespace mudlark::realm::building {
namespace {

std::vector<Referrer> referrers_to(const Lib& lib, const RecordId& id) {
  return has_vnum(id.type) ? referrers_of(lib, id.type, id.vnum()) : std::vector<Referrer>();
}

bool is_mended(const Lib& lib, const Builder& builder, const Referrer& referrer) {
  return !referrer.is_script && !why_not_edit(lib, builder, referrer.id);
}

}  // namespace

std::vector<std::string> describe_referrers(const Lib& lib, const Builder& builder,
                                            const RecordId& id) {
  std::vector<std::string> lines;
  for (const Referrer& one : referrers_to(lib, id)) {
    const std::string_view left =
        one.is_script ? "That is left for you to look at." : "That is not yours, and is left.";
    lines.push_back(fmt::format("{} ({}) {}. {}", capitalised(one.id.str()),
                                plain_name(lib, one.id.type, one.id.vnum()), one.how,
                                is_mended(lib, builder, one) ? "That goes too." : left));
  }
  if (has_vnum(id.type)) {
    for (const std::string& mention : mentions_in_settings(lib, id.type, id.vnum()))
      lines.push_back(
          fmt::format("In the world's rules, {}. That is left for you to look at.", mention));
  }
  if (lines.empty()) lines.emplace_back("Nothing refers to it.");
  return lines;
}

void erase_with_references(const Lib& lib, const Builder& builder, WorldFiles& files,
                           const WorkingCopy& copy) {
  files.erase(copy);
  for (const Referrer& one : referrers_to(lib, copy.id)) {
    if (!is_mended(lib, builder, one)) continue;
    WorkingCopy other = files.open(address_of(lib, one.id));
    if (!other.original) continue;
    erase_references(other.record, copy.id.type, copy.id.vnum());
    files.save(other);
  }
}

}  // namespace mudlark::realm::building
