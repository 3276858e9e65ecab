#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "arena/arena_server.hpp"

namespace mudlark::test {
namespace {

TEST(CharacterStore, ARecordOfVersion1IsReadWholeAndKeepsEveryField) {
  const std::string record =
      R"({"number":3,"name":"Ada","account":"Ada","gender":"female","noble":false,)"
      R"("last_played":11,"stats":[4,9,2,6,9],"wins":5,"losses":2,"kills":1,"wounds":7,)"
      R"("wounded_at":12,"kit":["mail","net","spear"],"temper":2,"stance":"sly","nerve":40,)"
      R"("purse":5000000000,"renown":90,"rung":4,"sponsor":8,"allowance_paid":13,"v":1})";
  ArenaServer server;
  server.storage.commit({{{"arena.person", "ada"}, record}});
  server.crash();

  const arena::Character& ada = *server.find("Ada");
  EXPECT_EQ(ada.build.text(), "4-9-2-6-9");
  EXPECT_EQ(ada.stance, arena::Stance::sly);
  EXPECT_EQ(ada.equipment.weapon->name, "spear");

  server.hub().ledger.erase("arena.person", "ada");
  edit(ada)->wins += 0;
  server.world().characters.save_changes();
  const auto written = boost::json::parse(*server.hub().ledger.find("arena.person", "ada"));
  const auto old = boost::json::parse(record);
  for (const auto& field : old.as_object()) EXPECT_EQ(written.at(field.key()), field.value());
}

}  // namespace
}  // namespace mudlark::test
