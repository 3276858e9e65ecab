#pragma once

#include <csignal>
#include <list>
#include <thread>

#include <boost/json/parse.hpp>

#include "asylum/clinic.hpp"
#include "support/program.hpp"

// A fixture that runs the built program as a door, on a game that has one player.
namespace mudlark::test {

/// Waits for a process that is not our child.
inline bool goes_away(int process) {
  for (int tries = 0; tries < 3000 && kill(process, 0) == 0; ++tries)
    std::this_thread::sleep_for(20ms);
  return kill(process, 0) != 0;
}

/// Leaves a detached child that ignores signals, and tells its number.
inline constexpr const char* stubborn =
    "trap '' HUP TERM; setsid sleep 600 & echo \"child $! and $$ here\"; exec sleep 600";

inline std::vector<int> processes_in(Stream& stream) {
  stream.until("child ");
  const std::string text = stream.until(" here");
  return {std::stoi(text), std::stoi(text.substr(text.find("and") + 3))};
}

class Door : public Clinic {
 protected:
  Door() {
    // The program goes by the real date, so its players have yet to have a night.
    today = std::chrono::year(1995) / 5 / 22;
    folder.write("LASTDAY.DAT", "05/22/95\r\n");
    enrol("Ada");
    drop("0\n-1");
  }

  void drop(const std::string& link, const std::string& board = "BBS", int time = 30) {
    folder.write("bbs/door32.sys",
                 fmt::format("{}\n38400\n{}\n1\nAda\nA\n10\n{}\n1\n1\n", link, board, time));
  }

  /// `more` is read by a shell, for its redirections.
  Process& start(const std::string& more = "") {
    const std::string command = R"(exec "$0" door run "$1" --drop "$1/bbs" )" + more;
    return running_.emplace_back("sh", Arguments{"-c", command, mudlark_program(), folder.path()});
  }

  Process& in_corridor(const std::string& more = "") {
    Process& door = start("--input lines " + more);
    door.output.until("Q?");
    return door;
  }

  std::string script(const std::string& name, const std::string& text) {
    folder.write(name, "#!/bin/sh\n" + text + "\n");
    std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
    return folder / name;
  }

  boost::json::value listed() {
    return boost::json::parse(
        run_mudlark({"door", "players", folder.path(), "--format", "json"}).output);
  }

 private:
  std::list<Process> running_;
};

}  // namespace mudlark::test
