#include "session/fields.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gtest/gtest.h>

namespace mudlark::document {
namespace {

enum class Mood : std::uint8_t { calm, cross };
constexpr std::array<std::string_view, 2> mood_names{"calm", "cross"};

struct Egg {
  int grams = 60;
  bool operator==(const Egg&) const = default;
};

struct Goose {
  std::string name;
  bool flies = true;
  Mood mood = Mood::calm;
  Flags<Mood> past_moods;
  Instant hatched;
  std::optional<int> ring;
  std::vector<Egg> eggs;
  std::map<std::string, int> bites;
  bool operator==(const Goose&) const = default;
};

struct Form {
  static void fields(Is<Egg> auto& egg, auto&& field) { field("grams", egg.grams); }
  static void fields(Is<Goose> auto& goose, auto&& field) {
    field("name", goose.name);
    field("flies", goose.flies);
    field("mood", Named(goose.mood, mood_names));
    field("past", goose.past_moods);
    field("hatched", goose.hatched);
    field("ring", goose.ring);
    field("eggs", goose.eggs);
    field("bites", goose.bites);
  }
};

struct TerseForm : Form {
  static constexpr bool truth_as_number = true;
};

template <class ItsForm = Form>
Goose goose_of(std::string_view text) {
  Goose goose;
  decode<ItsForm>(boost::json::parse(text), goose);
  return goose;
}

TEST(Fields, OneListWritesARecordAndReadsIt) {
  const Goose goose{"Gert",       false,  Mood::cross, {Mood::cross}, from_millis(1500),
                    std::nullopt, {{55}}, {{"Ada", 2}}};
  const std::string text = R"({"name":"Gert","flies":false,"mood":"cross","past":2,"hatched":1500,)"
                           R"("ring":null,"eggs":[{"grams":55}],"bites":[["Ada",2]]})";
  EXPECT_EQ(boost::json::serialize(encode<Form>(goose)), text);
  EXPECT_EQ(goose_of(text), goose);
}

TEST(Fields, AnAbsentFieldHasItsDefault) {
  EXPECT_EQ(goose_of(R"({"eggs":[{}],"unheard_of":1})"), (Goose{.eggs = {Egg()}}));
}

TEST(Fields, AFormMayStoreTruthAsANumber) {
  EXPECT_EQ(encode<TerseForm>(Goose()).at("flies"), value(1));
  EXPECT_FALSE(goose_of<TerseForm>(R"({"flies":0})").flies);
}

struct WordyForm {
  static constexpr bool leaves_out_empty = true;
  static void fields(Is<Goose> auto& goose, auto&& field) {
    field("name", goose.name);
    field("ring", goose.ring);
    field("past", Named(goose.past_moods, mood_names));
    field("bites", Keyed(goose.bites));
    field("", Unstored(goose.flies));
    field("", Unstored(goose.mood));
    field("", Unstored(goose.hatched));
    field("", Unstored(goose.eggs));
  }
};

TEST(Fields, AFormMayNameFlagsAndLeaveOutWhatIsEmpty) {
  const Goose goose{.past_moods = {Mood::cross}, .ring = 0, .bites = {{"Ada", 2}}};
  const std::string text = R"({"ring":0,"past":["cross"],"bites":{"Ada":2}})";
  EXPECT_EQ(boost::json::serialize(encode<WordyForm>(goose)), text);
  EXPECT_EQ(goose_of<WordyForm>(text), goose);
  EXPECT_EQ(boost::json::serialize(encode<WordyForm>(Goose())), R"({"past":[]})");
}

TEST(Fields, AFieldOfTheWrongTypeIsRefused) {
  for (const char* text :
       {R"({"name":1})", R"({"mood":"smug"})", R"({"eggs":{}})", R"({"flies":0})"})
    EXPECT_ANY_THROW(goose_of(text)) << text;
}

struct Blade {
  int edge = 0;
};
struct Sword : Blade {
  using Base = Blade;
  std::string name;
};
struct JewelledSword : Blade {
  using Base = Blade;
  std::string name;
  int jewels = 0;
};

struct SwordForm {
  static void fields(document::Is<Blade> auto& blade, auto&& field) { field("edge", blade.edge); }
  template <class Record>
    requires requires { typename Record::Base; }
  static void fields(Record& sword, auto&& field) {
    field("", document::Inline(document::base_of(sword)));
    field("name", sword.name);
  }
};

TEST(Fields, AStrictFormMustListEveryMemberOfARecordWithABase) {
  EXPECT_EQ(document::encode<SwordForm>(Sword{{3}, "Ada's"}),
            (document::object{{"edge", 3}, {"name", "Ada's"}}));
  EXPECT_THROW(document::encode<SwordForm>(JewelledSword{}), std::logic_error);
}

}  // namespace
}  // namespace mudlark::document
