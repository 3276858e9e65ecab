#include <filesystem>

#include <gmock/gmock.h>

#include "asylum/clinic.hpp"

// What the asylum does for a host: it keeps the muted silent, and passes on news of raids.
namespace mudlark::test {
namespace {

class HostedAsylum : public Clinic {
 protected:
  /// Tries each choice of each place, and types a word at whatever follows. Returns the files that
  /// the word has reached.
  std::set<std::string> files_reached() {
    const std::string word = "zzzyzzz";
    const std::string arrival = call("Ada", {std::function<void()>([] {})});
    const std::string corridor = arrival.substr(arrival.rfind("The Corridor"));
    for (char place = 'A'; place <= 'Z'; ++place) {
      call("Ada", {std::string(1, place), "Bea", word, "", ""});
      forget_fight();
      const bool is_place = !call("Ada", {std::string(1, place)}).ends_with(corridor);
      for (char choice = 'A'; choice <= 'Z' && is_place; ++choice) {
        call("Ada", {std::string(1, place), std::string(1, choice), "Y", word, "", ""});
        forget_fight();
      }
    }
    call("Newcomer", {word, "F"});
    std::set<std::string> reached;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
      if (entry.is_regular_file() && read_file(entry.path()).find(word) != std::string::npos)
        reached.insert(entry.path().filename());
    }
    return reached;
  }

  /// Or the next call would start in it.
  void forget_fight() { std::filesystem::remove(folder / "CASE.1"); }

  static void toughen(asylum::Player& player) { player.hit_points = 9999; }
};

TEST_F(HostedAsylum, AMutedCallerCanWriteNothing) {
  enrol("Ada", toughen);
  enrol("Bea");
  is_muted = true;
  EXPECT_THAT(files_reached(), testing::IsEmpty());
  is_muted = false;
  EXPECT_THAT(files_reached(), testing::IsSupersetOf({"MAIL.2", "SUGGEST.TXT", "NAMELIST.DAT"}));
}

TEST_F(HostedAsylum, ARaidIsNewsForItsVictim) {
  enrol("Ada", toughen);
  enrol("Bea");
  call("Bea", {"Q"});
  call("Ada", {"A", "Bea", fight_on, "Q"});
  EXPECT_THAT(logged, testing::Contains(testing::StartsWith("for Bea: Ada raided your room")));
}

}  // namespace
}  // namespace mudlark::test
