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
  FieldPosition name{10, 1, 25};
  FieldPosition port{1, 4, 2};
  FieldPosition minutes{19, 1, 6};
  FieldPosition ansi{20, 1, 2};
  std::string ansi_yes = "GR";
  FieldPosition baud{2, 1, 7};
};

/// Throws Failure.
LinkTo read_link_to(std::string_view file);
std::string write_link_to(const LinkTo& link);

/// Reads the drop file that `link` describes. Throws Failure.
drop::Caller read_caller(const LinkTo& link, std::string_view file);

}  // namespace mudlark::lunatix
