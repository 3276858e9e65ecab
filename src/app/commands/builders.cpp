#include "app/check.hpp"
#include "app/commands/commands.hpp"
#include "app/output.hpp"
#include "app/play.hpp"
#include "tools/export/export.hpp"
#include "tools/map/map.hpp"
#include "tools/simulate/simulate.hpp"

namespace mudlark::app {

using namespace cli;

namespace {

constexpr const char* any_world = "A lib folder, or its world folder (the starter world)";

/// What a tool is told.
template <class Options>
struct Job {
  tools::WorldSource world;
  Options options;
};

template <class Options>
std::shared_ptr<Job<Options>> new_job(const std::string& content) {
  return std::make_shared<Job<Options>>(Job<Options>{.world = starter_world(content)});
}

/// Runs a tool that loads the world, and says first what is wrong with that.
template <class Options, class Tool>
Action running(const std::shared_ptr<Job<Options>>& job, Tool tool) {
  return [job, tool] {
    Diagnostics diagnostics;
    const tools::Report report = tool(job->world, job->options, diagnostics);
    print_load_summary(diagnostics, job->world.path);
    return print_report(report);
  };
}

}  // namespace

Command check_command(const std::string& content) {
  const auto job = new_job<tools::CheckOptions>(content);
  const auto watching = std::make_shared<bool>();
  return {
      .name = "check",
      .summary = "Find the mistakes in a world",
      .details =
          "An error is something that the server would have to drop. A warning is "
          "probably a mistake. Each comes with its file, its line and a remedy.",
      .arguments =
          with_read_options(job->world.read_options,
                            {required(text("PATH", "PATH", job->world.path,
                                           "A lib folder, its world folder, or one file")),
                             flag("--strict", job->options.strict, "Fail on warnings too"),
                             flag("--watch", *watching, "Check again whenever a file is saved"),
                             format_option(job->options.format)}),
      .examples = {{"mudlark check lib --watch", "Keeps checking while you edit."},
                   {"mudlark check lib/world/wld/30.wld", "Checks one file, within its world."}},
      .faulty = "there are errors, or with --strict, warnings",
      .run = [job, watching] {
        return *watching ? watch(job->world, job->options) : app::check(job->world, job->options);
      }};
}

Command simulate_command(const std::string& content) {
  const auto job = new_job<tools::SimulateOptions>(content);
  tools::SimulateOptions& options = job->options;
  return {
      .name = "simulate",
      .summary = "Reset every zone, and count what loads",
      .details = "No time passes, and no script runs.",
      .arguments = with_read_options(
          job->world.read_options,
          {required(text("PATH", "PATH", job->world.path,
                         "A lib folder, its world folder, or one zone file")),
           number("--resets", options.resets, {0, 10'000}, "How many times to reset (1)"),
           number("--runs", options.runs, {1, 1'000'000},
                  "Give the odds of each load, over so many runs"),
           number("--month", options.month, {0, 16}, "The month, from 0 to 16 (0)"),
           flag("--stand-ins", options.stand_ins, "Pretend that all that the zones name exists"),
           text("--explain", "WHAT", options.explain,
                "Say why mob:VNUM or object:VNUM did or did not load"),
           seed(options.seed, "Chooses the dice (1)"), format_option(options.format)}),
      .examples = {{"mudlark simulate lib --runs 1000", "Gives the odds of each load."},
                   {"mudlark simulate lib --resets 2 --explain object:3020",
                    "Follows one object through two resets."}},
      .faulty = "the world has errors",
      .run = running(job, tools::simulate)};
}

Command play_command(const std::string& content) {
  struct Options {
    std::string script;
    std::uint64_t seed = 1;
  };
  const auto job = new_job<Options>(content);
  return {.name = "play",
          .summary = "Play a script through the realm, with no network",
          .details =
              "Nothing is stored, and the clock moves only when it is told to. A line is "
              "typed by the current character, except for these:\n"
              "  /join NAME [class=C] [level=N] [room=VNUM] [sex=S]\n"
              "  /as NAME\n  /wait 90s\n  /expect TEXT\n  /reject TEXT\n  # a comment",
          .arguments = with_read_options(
              job->world.read_options,
              {text("--world", "DIR", job->world.path, any_world),
               text("--script", "FILE", job->options.script, "The lines to type (standard input)"),
               seed(job->options.seed, "Chooses the dice (1)")}),
          .examples = {{"mudlark play --world lib --script quest.play",
                        "Prints a transcript, and tests it against each /expect and /reject."}},
          .faulty = "an expectation failed",
          .run = [job] { return play(job->world, job->options.script, job->options.seed); }};
}

Command map_command(const std::string& content) {
  const auto job = new_job<tools::MapOptions>(content);
  return {.name = "map",
          .summary = "Draw a zone, or an atlas of the world",
          .arguments = with_read_options(
              job->world.read_options,
              {required(text("--output", "FILE", job->options.output,
                             "A .svg file for a zone, or a .html file for the atlas")),
               text("DIR", "DIR", job->world.path, any_world),
               number("--zone", job->options.zone, {}, "The one zone to draw")}),
          .examples = {{"mudlark map lib --output atlas.html",
                        "Makes one page, with every zone and a search."},
                       {"mudlark map lib --zone 30 --output 30.svg", "Draws one zone."}},
          .faulty = "the world has errors",
          .run = running(job, tools::draw_map)};
}

Command export_command(const std::string& content) {
  const auto job = new_job<tools::ExportOptions>(content);
  return {.name = "export",
          .summary = "Write a world as JSON, or for another server",
          .details = "Whatever the target cannot hold is reported.",
          .arguments = with_read_options(
              job->world.read_options,
              {required(text("--output", "PATH", job->options.output,
                             "A .json file, or a new or empty folder")),
               text("DIR", "DIR", job->world.path, any_world),
               choice<tools::ExportTarget>("--to", job->options.to, tools::export_target_names,
                                           "What to write (json)"),
               format_option(job->options.format)}),
          .examples = {{"mudlark export lib --output world.json", "For tools of your own."},
                       {"mudlark export lib --to tba --output tba-lib", "For tbaMUD."}},
          .faulty = "the world has errors",
          .run = running(job, tools::export_world)};
}

}  // namespace mudlark::app
