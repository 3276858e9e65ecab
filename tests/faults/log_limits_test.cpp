#include "faults/bounds.hpp"
#include "store/database.hpp"

// The logs that drop their oldest entries.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Bounds, TheStaffLog) {
  // Typing all but the last of its 200,000 entries would take minutes.
  {
    const store::Database created(home / "data");
  }
  store::SqliteConnection(home / "data/mudlark.db", store::OpenMode::writing).execute(R"(
    INSERT INTO records VALUES ('staff.state', 'log', '{"v":1,"last":199999}');
    WITH RECURSIVE serials (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM serials WHERE n < 199999)
    INSERT INTO records
      SELECT 'staff.log', printf('log:%06d', n),
             json_object('v', 1, 'actor', 'Maud', 'action', printf('entry <%d>', n),
                         'serial', n, 'when', unixepoch() * 1000)
      FROM serials)");
  serve();
  cap(16 * mib);
  const auto admin = [&](const std::string& action, const std::string& words) {
    return run_mudlark({"admin", action, words, "--data", home / "data"}).output;
  };
  admin("announce", "Tea at four.");
  EXPECT_THAT(admin("log", "<1>"), HasSubstr("entry <1>"));
  admin("announce", "Tea at five.");
  EXPECT_THAT(admin("log", "<1>"), Not(HasSubstr("entry <1>")));
}

TEST_F(Bounds, ATrail) {
  world.with("1.wld", room(100) + "$\n").with("1.obj", object(100) + "$\n");
  world.resets("O 0 100 1 100\n");
  // Its first entry is the only one that has the word.
  const auto first_after = [&](std::size_t more) {
    return play(64 * mib,
                "/join Bea\ntake pebble\n" + repeated("drop pebble\nget pebble\n", more / 2) +
                    repeated("drop pebble\n", more % 2) + "/join Ada level=34\ntrail bea take\n");
  };
  EXPECT_THAT(first_after(4999), HasSubstr(" 1. "));
  EXPECT_THAT(first_after(5000), AllOf(Not(HasSubstr(" 1. ")), Not(HasSubstr("went wrong"))));
}

}  // namespace
}  // namespace mudlark::test
