#pragma once

#include "session/hub.hpp"
#include "session/stored_map.hpp"

// Players' reports of one another, and what staff made of them.
namespace mudlark::lobby {

struct Complaint {
  struct Closing {
    Instant when;
    std::string by;
    std::string note;  ///< For other staff.
  };

  Instant when;
  std::string by;       ///< An account.
  std::string about;    ///< The name that was given.
  std::string account;  ///< Whose that name was.
  std::string words;
  std::vector<std::string> lines;  ///< The talk that the complainer had lately been shown.
  std::optional<Closing> closed;
};

struct ComplaintForm {
  static void fields(document::Is<Complaint::Closing> auto& closing, auto&& field) {
    field("when", closing.when);
    field("by", closing.by);
    field("note", closing.note);
  }

  static void fields(document::Is<Complaint> auto& complaint, auto&& field) {
    field("when", complaint.when);
    field("by", complaint.by);
    field("about", complaint.about);
    field("account", complaint.account);
    field("words", complaint.words);
    field("lines", complaint.lines);
    field("closed", complaint.closed);
  }
};

/// By number.
struct Complaints : StoredMap<int, Complaint, ComplaintForm> {
  static constexpr std::size_t max_open = 500;
  static constexpr int max_open_by_one = 5;
  /// Closed ones are kept for review, but not for long, since they hold private talk.
  static constexpr std::size_t max_closed = 200;
  static constexpr Duration closed_time = 24h * 30;

  explicit Complaints(Hub& hub) : StoredMap({"complaint", 1}, hub.ledger, hub.undo) {}

  /// Returns its number; or nothing, if its maker or the server has too many open.
  std::optional<int> open(Complaint complaint);
  void close(int number, Complaint::Closing closing);
  void forget_old(Instant now);
  /// For an account that is renamed, or joined to another.
  void transfer(const std::string& from, const std::string& to);
};

/// Nobody sees a complaint of themselves, an equal or a superior, unless nobody is above them.
inline bool may_see_complaint(const Authority& reader, const Authority& accused) {
  return reader.may(StaffPermission::complaints) &&
         (reader.rank > accused.rank || reader.rank >= rank_of(StaffRole::owner));
}

}  // namespace mudlark::lobby
