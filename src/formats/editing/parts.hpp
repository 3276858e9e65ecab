#pragma once

#include "formats/editing/fields.hpp"

// Adds exits, resets and other parts to a record. Each throws Failure.
namespace mudlark::editing {

/// An extra description, a trigger, an apply or an entry of a shop's list, with its fields yet to
/// be set. With no index, it goes last.
PartId add_part(RecordText& record, std::string_view list, std::optional<std::size_t> index = {});

/// The directions that the world has, by their numbers in its files.
std::vector<Choice> exit_directions(const RecordText& room);
std::optional<PartId> find_exit(const RecordText& room, std::string_view direction);
/// The exit that way. If there is none, it makes one that leads nowhere.
PartId dig_exit(RecordText& room, std::string_view direction);

/// The letters of the commands that the zone may have.
std::string reset_letters(const RecordText& zone);
/// Such as "load a mob".
std::string_view purpose_of_reset(const RecordText& zone, char letter);
PartId add_reset(RecordText& zone, char letter, std::size_t index);
char letter_of(const RecordText& zone, PartId reset);
bool is_among(char letter, std::string_view letters);
/// Ends the line with words for whoever reads the file.
void add_remark(RecordText& zone, PartId reset, std::string_view words);
/// For each reset, the room that it acts in, or that the line which it follows does.
std::vector<Vnum> rooms_of_resets(const RecordText& zone);
/// The lines that need what it loads go with it. Returns how many went in all.
std::size_t erase_reset(RecordText& zone, std::size_t index);

}  // namespace mudlark::editing
