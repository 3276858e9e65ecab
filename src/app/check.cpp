#include "app/check.hpp"

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <tuple>

#include <sys/stat.h>

#include "app/output.hpp"
#include "formats/circle/folders.hpp"
#include "net/ansi.hpp"

namespace mudlark::app {
namespace {

namespace fs = std::filesystem;

std::string in_colour(const Text& text) {
  std::string coloured = net::render(text, net::Palette::sixteen);
  std::erase(coloured, '\r');
  return coloured;
}

tools::Report check_in_colour(const tools::WorldSource& world, tools::CheckOptions options) {
  if (wants_colour()) options.paint = in_colour;
  return tools::check(world, options);
}

/// Each file's inode, size and time of change. Polling these, unlike inotify, works on
/// shared and network folders too, and however an editor saves.
using FileStamps = std::map<std::string, std::tuple<ino_t, off_t, time_t, long>>;

bool is_editor_backup(const std::string& name) {
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~');
}

FileStamps read_stamps(const std::string& path) {
  FileStamps stamps;
  const auto add = [&](const std::string& file) {
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return;
    stamps[file] = {facts.st_ino, facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
  };
  try {
    for (const std::string& source : circle::sources_of(path)) {
      add(source);
      std::error_code no_folder;
      for (const fs::directory_entry& entry : fs::directory_iterator(source, no_folder)) {
        if (!is_editor_backup(entry.path().filename())) add(entry.path());
      }
    }
  } catch (const std::runtime_error&) {
    stamps.clear();  // The world has gone, which the check that follows will say.
  }
  return stamps;
}

/// Holds back Ctrl-C, so that it ends a wait and never half a report.
class Interruption {
 public:
  Interruption() {
    sigemptyset(&signals_);
    for (const int number : {SIGINT, SIGTERM}) sigaddset(&signals_, number);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  bool comes_soon() const {
    constexpr timespec pause{.tv_nsec = 200'000'000};
    return sigtimedwait(&signals_, nullptr, &pause) > 0;
  }

 private:
  sigset_t signals_{};
};

}  // namespace

tools::ExitStatus check(const tools::WorldSource& world, tools::CheckOptions options) {
  options.when_ready = [](const tools::Report& report) {
    print(report.text);
    std::exit(static_cast<int>(report.status));  // NOLINT(concurrency-mt-unsafe): there is one.
  };
  return check_in_colour(world, std::move(options)).status;
}

tools::ExitStatus watch(const tools::WorldSource& world, const tools::CheckOptions& options) {
  constexpr std::string_view waiting = "Watching for changes. Ctrl-C stops.";
  const Interruption interruption;
  FileStamps checked = read_stamps(world.path);
  FileStamps seen = checked;
  print(check_in_colour(world, options).text);
  print_error(waiting);

  while (!interruption.comes_soon()) {
    // A save may take several steps, so wait until the files have stood still.
    const FileStamps before = std::exchange(seen, read_stamps(world.path));
    if (seen != before || seen == checked) continue;
    checked = seen;
    print_error("");
    try {
      print(check_in_colour(world, options).text);
    } catch (const std::runtime_error& error) {
      print_error(error.what());
    }
    print_error(waiting);
  }
  return tools::ExitStatus::ok;
}

}  // namespace mudlark::app
