#pragma once

#include "session/hub.hpp"
#include "session/stored_map.hpp"

// Players' reports of one another, until staff have dealt with them.
namespace mudlark::lobby {

struct Complaint {
  Instant when;
  std::string by;       ///< An account.
  std::string about;    ///< The name that was given.
  std::string account;  ///< Whose that name was.
  std::string words;
  std::vector<std::string> lines;  ///< The talk that the complainer had lately been shown.
};

struct ComplaintForm {
  static void fields(document::Is<Complaint> auto& complaint, auto&& field) {
    field("when", complaint.when);
    field("by", complaint.by);
    field("about", complaint.about);
    field("account", complaint.account);
    field("words", complaint.words);
    field("lines", complaint.lines);
  }
};

/// By number.
struct Complaints : StoredMap<int, Complaint, ComplaintForm> {
  static constexpr std::size_t max_open = 500;
  static constexpr int max_open_by_one = 5;

  explicit Complaints(Hub& hub) : StoredMap({"complaint", 1}, hub.ledger, hub.undo) {}
};

/// Nobody sees a complaint of themselves, an equal or a superior, unless nobody is above them.
inline bool may_see_complaint(const Authority& reader, const Authority& accused) {
  return reader.may(StaffPermission::complaints) &&
         (reader.rank > accused.rank || reader.rank >= rank_of(StaffRole::owner));
}

}  // namespace mudlark::lobby
