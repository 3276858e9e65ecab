// What a BBS, an IGM or a door gives us. The first byte picks the reader.

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "formats/basic.hpp"
#include "formats/drop_file.hpp"
#include "formats/lunatix/colours.hpp"
#include "formats/lunatix/link_to.hpp"
#include "formats/lunatix/lists.hpp"
#include "formats/lunatix/player.hpp"
#include "formats/lunatix/settings.hpp"
#include "net/door/translation.hpp"
#include "targets.hpp"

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

// The drop files come first, in the order of their formats.
enum Reader : std::uint8_t { linked = 5, record, configuration, lists, stream };
constexpr std::array readers{read_drop_file<drop::Format::door32>,
                             read_drop_file<drop::Format::door_sys>,
                             read_drop_file<drop::Format::dorinfo>,
                             read_drop_file<drop::Format::callinfo>,
                             read_drop_file<drop::Format::chain>,
                             read_linked,
                             read_record,
                             read_configuration,
                             read_lists,
                             translate};

bool run_door_input(std::string_view input) {
  if (input.empty()) return false;
  try {
    readers.at(static_cast<unsigned char>(input[0]) % readers.size())(input.substr(1));
  } catch (const Failure&) {
    return false;
  }
  return true;
}

Seeds door_seeds() {
  const drop::Caller caller{"Wren Tanner", "Wren", 45min, true, 2};
  const std::string door_sys = drop::write(drop::Format::door_sys, caller);
  const Player player{.alias = "`4Wren",
                      .money = 120,
                      .sex = "F",
                      .hit_points = 20,
                      .level = 2,
                      .last_played = read_date("03/14/96")};
  Seeds seeds;
  const auto add = [&](std::size_t reader, const std::string& file) {
    seeds.push_back(static_cast<char>(reader) + file);
  };
  for (std::size_t format = 0; format < drop::file_names.size(); ++format) {
    add(format, format < drop::written_formats
                    ? drop::write(static_cast<drop::Format>(format), caller)
                    : basic::write_lines(std::vector<std::string>(40, "12")));
  }
  add(linked, write_link_to({}) + "\f" + door_sys);
  add(record, write_player(player));
  add(configuration, write_settings({}));
  add(configuration, "St Bother's\r\nTODAY.NWS\r\nYESTER.NWS\r\n20\r\n3\r\nC:\\GAME\\\r\n");
  add(lists, "; IGMs\r\n`2The Shed\r\nshed \"a b\" 1\r\nWREN TANNER ~Wren\r\n03/14/96\r\n\x1a");
  add(lists, write_time_left(90s));
  add(lists, basic::write_lines(write_letter({{"Dear Osric,", "|B"}, 3, "Wren"})));
  add(stream, "\x1b[2J\x1b[1;31m\xc9\xcd\xbb caf\xc3\xa9\r\n\x1b]0;title\a\x1b[6n\x7f");
  return seeds;
}

}  // namespace

const Target door_files{"doors", run_door_input, door_seeds};

}  // namespace mudlark::fuzz
