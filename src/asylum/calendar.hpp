#pragma once

#include "asylum/content.hpp"
#include "asylum/files/player_records.hpp"
#include "asylum/scheme.hpp"

// What each day and each week brings. Both go by the date alone, so every node agrees, and what is
// promised at bedtime comes true.
namespace mudlark::asylum {

const Content::Occasion& occasion_on(const Content& content, Date day);

Date monday_of(Date day);
const Content::SchemeText& scheme_text_on(const Content& content, Date day);

/// This week's scheme. The first node to ask for it winds up last week's, and tells the news.
Scheme current_scheme(PlayerRecords& records, const GameFolder& game, const Content& content,
                      Date today);

}  // namespace mudlark::asylum
