#pragma once

#include "realm/persistence/character_codec.hpp"
#include "session/hub.hpp"
#include "session/stored_map.hpp"

// Deleted characters, kept for a while so that staff can bring them back.
namespace mudlark::realm {

/// A character's mail and house are kept with it, since they go by its number.
class DeletedPlayers {
 public:
  static constexpr Duration kept_for = 24h * 30;
  /// Beyond this the one of lowest level goes, so that new characters cannot push out an old one.
  static constexpr std::size_t max_per_account = 10;

  struct Entry {
    std::string name;
    std::string account;  ///< Empty once that has been deleted too.
    int level = 0;
    Rank rank = Rank::mortal;
    std::string character_class;
    Instant when;
  };
  using Numbered = std::pair<std::int64_t, Entry>;

  explicit DeletedPlayers(Hub& hub);

  void add(const StoredCharacter& character);
  /// Those whose time is not up, by player number. The highest level comes first, then the newest.
  std::vector<Numbered> list() const;
  static RecordName record_of(std::int64_t number);
  /// This waits for the disk, unless the record has been prefetched.
  StoredCharacter take(std::int64_t number);
  void transfer(const std::string& from, const std::string& to);
  /// Erases those whose time is up, and returns their numbers.
  std::vector<std::int64_t> purge();

 private:
  struct Form;

  bool has_expired(const Entry& entry) const { return hub_.timers.now() - entry.when >= kept_for; }
  void erase(std::int64_t number);

  Hub& hub_;
  StoredMap<std::int64_t, Entry, Form> entries_;
};

}  // namespace mudlark::realm
