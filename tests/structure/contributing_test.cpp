#include <filesystem>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

std::string with_single_spaces(std::string_view text) { return join(split_words(text), " "); }

// A fence that names a file, as in ```cpp src/base/dice.hpp, holds a quotation from it.
TEST(Contributing, QuotesCodeThatIsInTheTree) {
  const std::string guide = read_file(project("CONTRIBUTING.md"));
  int quotations = 0;
  for (std::string_view rest = guide; !rest.empty();) {
    const std::vector<std::string_view> fence = split_words(take_line(rest));
    if (fence.size() != 2 || !fence[0].starts_with("```")) continue;
    const std::string quotation = with_single_spaces(rest.substr(0, rest.find("```")));
    EXPECT_NE(with_single_spaces(read_file(project(fence[1]))).find(quotation), std::string::npos)
        << fence[1] << " no longer has: " << quotation;
    ++quotations;
  }
  EXPECT_GT(quotations, 0);
}

TEST(Contributing, NamesOnlyPathsThatExist) {
  const std::string guide = read_file(project("CONTRIBUTING.md"));
  for (const char* top : {"`src/", "`tests/", "`examples/", "`docs/", "`scripts/"}) {
    EXPECT_NE(guide.find(top), std::string::npos) << top;
    for (auto at = guide.find(top); at != std::string::npos; at = guide.find(top, at + 1)) {
      const std::string path = guide.substr(at + 1, guide.find_first_of("` ", at + 1) - at - 1);
      EXPECT_TRUE(std::filesystem::exists(project(path))) << path;
    }
  }
}

}  // namespace
}  // namespace mudlark::test
