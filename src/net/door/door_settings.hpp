#pragma once

#include <string>
#include <vector>

#include "formats/drop_file.hpp"
#include "net/door/translation.hpp"

// The settings of one door.
namespace mudlark::net::door {

/// A door that the server offers.
struct DoorSettings {
  std::string key;
  std::string name;
  std::string pitch;
  /// In which {drop}, {drop_folder}, {node}, {columns}, {input}, {muted} and {notices} are filled
  /// in.
  std::vector<std::string> command;
  std::string folder;  ///< Where it runs. Empty for the folder of its drop file.
  drop::Format drop_file = drop::Format::door32;
  Encoding encoding = Encoding::cp437;
  bool on_socket = false;
  int nodes = 16;
  Duration time_limit = 1h;
};

}  // namespace mudlark::net::door
