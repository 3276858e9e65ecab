#pragma once

#include <string>
#include <string_view>

#include "formats/drop_file.hpp"

// Reads and writes LINKTO.BBS.
namespace mudlark::lunatix {

/// Where something stands in a drop file, counted from 1. Zeros mean that it is not there.
struct FieldPosition {
  int line = 0;
  int column = 0;
  int length = 0;
};

/// LINKTO.BBS: which drop file a node reads, and how. As it comes, it describes DOOR.SYS.
struct LinkTo {
  std::string drop_file = "DOOR.SYS";
  FieldPosition name{.line = 10, .column = 1, .length = 25};
  FieldPosition port{.line = 1, .column = 4, .length = 2};
  FieldPosition minutes{.line = 19, .column = 1, .length = 6};
  FieldPosition ansi{.line = 20, .column = 1, .length = 2};
  std::string ansi_yes = "GR";
  FieldPosition baud{.line = 2, .column = 1, .length = 7};
};

/// Throws Failure.
LinkTo read_link_to(std::string_view file);
std::string write_link_to(const LinkTo& link);

/// Reads the drop file that `link` describes. Throws Failure.
drop::Caller read_caller(const LinkTo& link, std::string_view file);

}  // namespace mudlark::lunatix
