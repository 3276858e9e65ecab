#include <csignal>
#include <filesystem>

#include "app/cli/completion.hpp"
#include "app/cli/parse.hpp"
#include "app/commands/commands.hpp"
#include "app/output.hpp"
#include "base/strings.hpp"
#include "formats/settings/failure.hpp"
#include "net/door/supervisor.hpp"
#include "tools/check.hpp"

int main(int argc, char** argv) {
  using namespace mudlark;
  // A full quota must be an error to report, not the end of the process.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    if (argc > 1 && argv[0] == net::door::supervisor_name)
      return net::door::run_supervisor(argv + 1);

    const auto prefix = std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
    const app::cli::Command program = app::program(prefix / "share/mudlark");
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (!words.empty() && words[0] == "--complete") {
      app::print(app::cli::completions(program, std::span(words).subspan(1)));
      return 0;
    }
    return static_cast<int>(app::cli::parse(program, words)());
  } catch (const std::bad_alloc&) {
    app::print_error("mudlark: there is not enough memory");
    return static_cast<int>(tools::ExitStatus::bad_usage);
  } catch (const settings::SettingsFailure& failure) {
    const std::string quoted = tools::quote_errors(failure.errors());
    for (std::string_view rest = quoted; !rest.empty();) app::print_error(take_line(rest));
    app::print_error(std::string("mudlark: ") + failure.what());
    return static_cast<int>(tools::ExitStatus::bad_usage);
  } catch (const std::exception& error) {
    app::print_error(std::string("mudlark: ") + error.what());
    return static_cast<int>(tools::ExitStatus::bad_usage);
  }
}
