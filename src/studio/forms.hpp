#pragma once

#include "studio/request.hpp"

// A record as the page's forms need it, made from the descriptions of its fields.
namespace mudlark::studio {

/// A zone has too many resets to send, so only the one at `reset` is.
object form_of(const Lib& lib, const RecordText& record, std::optional<std::size_t> reset);

}  // namespace mudlark::studio
