#pragma once

#include "formats/editing/record_text.hpp"

// world.toml as a record. A setting's place is called by its table and its key: `rules.rent`.
namespace mudlark::editing {

void outline_settings(std::string_view text, Outliner& outliner, Diagnostics& diagnostics);
/// Gives the file a line for the setting.
void add_setting(RecordText& settings, std::string_view place);

}  // namespace mudlark::editing
