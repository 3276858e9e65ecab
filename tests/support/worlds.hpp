#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"
#include "support/paths.hpp"

// Builds small worlds for tests.
namespace mudlark::test {

/// A small world that a test writes out file by file. It starts with zone 1, for vnums 100 to 199.
class TestWorld {
 public:
  TestWorld();

  /// `name` is a file's, such as "1.wld". It goes in the folder for its extension.
  TestWorld& with(const std::string& name, std::string_view text);
  /// Replaces the commands of zone 1.
  TestWorld& resets(std::string_view commands);
  const TempFolder& folder() const { return folder_; }

  const circle::Lib& load(const circle::ReadOptions& read_options = {});
  /// Headlines of the last load's findings, from the file's name on. Notes are left out.
  std::vector<std::string> findings() const;

 private:
  TempFolder folder_;
  Diagnostics diagnostics_;
  std::unique_ptr<circle::Lib> lib_;
};

// Plain records, for when only their vnums matter.
std::string room(int vnum, std::string_view sections = "");
std::string mob(int vnum, int alignment = 0);
std::string object(int vnum, std::string_view type_line = "12 0 a",
                   std::string_view values = "0 0 0 0");

/// A whole file, of one shop that is always open, banks its takings, and sells one product.
std::string shop(int keeper, int room, int product);

/// The rows of a table with a header line, split at tabs.
std::vector<std::vector<std::string>> read_table(const std::string& path);

}  // namespace mudlark::test
