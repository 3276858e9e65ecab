// What a BBS, an IGM or a door gives us.

#include "base/failure.hpp"
#include "base/flags.hpp"
#include "base/unicode.hpp"
#include "formats/basic.hpp"
#include "formats/drop_file.hpp"
#include "formats/lunatix/colours.hpp"
#include "formats/lunatix/link_to.hpp"
#include "formats/lunatix/lists.hpp"
#include "formats/lunatix/player.hpp"
#include "formats/lunatix/settings.hpp"
#include "net/door/translation.hpp"
#include "parse/readers.hpp"

namespace mudlark::fuzz {
namespace {

using namespace lunatix;
using net::door::Encoding;

template <drop::Format format>
void read_drop_file(std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  drop::is_whole(format, lines);
  const drop::Caller caller = drop::read(format, lines);
  for (std::size_t other = 0; other < drop::written_formats; ++other) {
    const auto written = static_cast<drop::Format>(other);
    require(drop::is_whole(written, basic::read_lines(drop::write(written, caller))),
            "a drop file that we write is whole");
  }
}

/// LINKTO.BBS, a form feed, and the drop file that it describes.
void read_linked(std::string_view files) {
  const std::string_view link = files.substr(0, files.find('\f'));
  read_caller(read_link_to(link), files.substr(std::min(link.size() + 1, files.size())));
}

void read_record(std::string_view bytes) {
  const std::string record = basic::lset(bytes, record_bytes);
  const Player player = read_player(record);
  is_vacant(record);
  is_of_later_version(record);
  damage_in(record);
  require(write_changes(record, player, player) == record, "a record that has not changed is kept");
  require(write_player(player).size() == record_bytes, "a record has its size");
  require(repair_record(record, write_player({.alias = "Wren", .level = 1})).size() == record_bytes,
          "a mended record has its size");
}

void read_configuration(std::string_view file) { write_settings(read_settings(file)); }

void read_lists(std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  for (const Igm& igm : read_igms(lines)) split_command(igm.command);
  for (const std::string& line : lines) {
    read_name(line);
    read_date(line);
    drop::format_of(line);
    coloured(line);
    require(uncoloured(line).find('\x1b') == std::string::npos, "plain text has no escapes");
  }
  if (const auto time = read_time_left(file)) write_time_left(*time);
  for (Letter letter : read_mail(file)) {
    letter.reply_to.reset();
    require(read_mail(basic::write_lines(write_letter(letter))).size() <= 1,
            "a letter's text cannot make two letters of it");
  }
}

void translate(std::string_view stream) {
  for (const Encoding door : {Encoding::cp437, Encoding::utf8}) {
    net::door::OutputFilter whole(door, {Encoding::utf8});
    net::door::OutputFilter split(door, {Encoding::utf8});
    std::string in_pieces;
    for (const char byte : stream) in_pieces += split.feed({&byte, 1});
    require(whole.feed(stream) == in_pieces, "a door's output is the same at any split");
    require(decode(in_pieces, "UTF-8").bad_bytes == 0, "a door's output becomes UTF-8");
    net::door::OutputFilter(door, {Encoding::ascii, false, false}).feed(stream);
    net::door::InputFilter(Encoding::utf8, door).feed(stream);
  }
}

Reader door_reader(std::string_view name, void (*read)(std::string_view), const Seeds& seeds) {
  const auto run = [read](std::string_view input) {
    try {
      read(input);
    } catch (const Failure&) {
      return false;
    }
    return true;
  };
  return {std::string(name), run, given(seeds)};
}

std::string sound_drop_file(drop::Format format) {
  return ordinal(format) < drop::written_formats
             ? drop::write(format, {"Wren Tanner", "Wren", 45min, true, 2})
             : basic::write_lines(std::vector<std::string>(40, "12"));
}

template <drop::Format format>
Reader drop_file_reader() {
  return door_reader(drop::file_names.at(ordinal(format)), read_drop_file<format>,
                     {sound_drop_file(format)});
}

}  // namespace

std::vector<Reader> door_readers() {
  using enum drop::Format;
  const Player player{.alias = "`4Wren",
                      .money = 120,
                      .sex = "F",
                      .hit_points = 20,
                      .level = 2,
                      .last_played = read_date("03/14/96")};
  return {drop_file_reader<door32>(),
          drop_file_reader<door_sys>(),
          drop_file_reader<dorinfo>(),
          drop_file_reader<callinfo>(),
          drop_file_reader<chain>(),
          door_reader("LINKTO.BBS", read_linked,
                      {write_link_to({}) + "\f" + sound_drop_file(door_sys)}),
          door_reader("PLAYERS.DAT", read_record, {write_player(player)}),
          door_reader("settings", read_configuration,
                      {write_settings({}),
                       "St Bother's\r\nTODAY.NWS\r\nYESTER.NWS\r\n20\r\n3\r\nC:\\GAME\\\r\n"}),
          door_reader(
              "lists", read_lists,
              {"; IGMs\r\n`2The Shed\r\nshed \"a b\" 1\r\nWREN TANNER ~Wren\r\n03/14/96\r\n\x1a",
               write_time_left(90s),
               basic::write_lines(write_letter({{"Dear Osric,", "|B"}, 3, "Wren"}))}),
          door_reader("output", translate,
                      {"\x1b[2J\x1b[1;31m\xc9\xcd\xbb caf\xc3\xa9\r\n\x1b]0;title\a\x1b[6n\x7f"})};
}

}  // namespace mudlark::fuzz
