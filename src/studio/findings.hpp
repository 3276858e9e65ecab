#pragma once

#include <span>

#include "studio/request.hpp"

// What `check` finds, by the record and the field that each finding is about.
namespace mudlark::studio {

/// Each has the record that it lies in, if any. With a zone, only those of its records.
array findings_by_record(const Lib& lib, const WorldFiles& files,
                         std::span<const Diagnostic> findings, const ZoneRecord* zone);

/// Those in one record, as its file now is in `files`. Each has its field, and where in the text of
/// that it is.
array findings_by_field(const WorldFiles& files, const WorkingCopy& copy,
                        std::span<const Diagnostic> findings);

}  // namespace mudlark::studio
