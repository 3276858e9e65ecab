#include "app/admin.hpp"

#include <filesystem>
#include <functional>
#include <set>

#include <fmt/core.h>

#include "app/backup_schedule.hpp"
#include "app/output.hpp"
#include "app/world_guard.hpp"
#include "arena/importer.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/accounts.hpp"
#include "realm/loading/world_identity.hpp"
#include "session/in_memory.hpp"
#include "store/backup.hpp"
#include "store/database.hpp"

namespace mudlark::app {
namespace {

/// All of the change is stored, or none.
void change_records(const std::string& data, const std::function<void(Ledger&)>& change) {
  store::Database database(data);
  ManualWorker worker;
  Ledger ledger(database, worker);
  ledger.on_stored = [] {};
  ledger.on_failure = [](const std::string& reason) { throw Failure(reason); };
  change(ledger);
  ledger.end_turn();
  worker.finish();
}

lobby::Account account_called(Ledger& ledger, const std::string& name) {
  if (auto account = lobby::Accounts(ledger).find(name)) return *account;
  throw Failure("there is no account called " + name + "; log in once to make it");
}

/// A folder stands for the files in it that are named as characters are: with no extension.
std::set<std::string> player_files(const std::vector<std::string>& paths) {
  std::set<std::string> files;
  for (const std::string& path : paths) {
    if (!std::filesystem::exists(path)) throw Failure("there is no file or folder " + path);
    if (!std::filesystem::is_directory(path)) {
      files.insert(path);
      continue;
    }
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
      if (entry.is_regular_file() && !entry.path().has_extension()) files.insert(entry.path());
    }
  }
  return files;
}

}  // namespace

void require_folder(const std::string& data) {
  if (!std::filesystem::is_directory(data))
    throw Failure("there is no data folder " + data + "; name one with --data");
}

tools::ExitStatus set_world(const std::string& data, const std::string& path,
                            const circle::ReadOptions& read_options) {
  require_folder(data);
  const auto world = load_world_as_served(path, read_options);
  if (world->rooms.size() == 0) throw Failure(path + " has no rooms, so nothing was changed");
  change_records(data, [&](Ledger& ledger) { realm::record_world(ledger, *world, path); });
  print(printable(fmt::format("The characters in {} now belong to {}.", data, path)) + "\n");
  return tools::ExitStatus::ok;
}

tools::ExitStatus back_up(const std::string& data, const std::string& to) {
  store::back_up(data, to, with_asylum_locked);
  print(printable(fmt::format("{} is backed up in {}.", data, to)) + "\n");
  return tools::ExitStatus::ok;
}

tools::ExitStatus restore(const std::string& data, const std::string& backup) {
  const std::string aside = store::restore(backup, data);
  print(printable(fmt::format("{} is restored from {}.", data, backup)) + "\n");
  if (!aside.empty()) print(printable("What it held before is in " + aside) + ".\n");
  return tools::ExitStatus::ok;
}

tools::ExitStatus import_gladiators(const std::string& data, const std::vector<std::string>& paths,
                                    const std::string& account) {
  const std::set<std::string> files = player_files(paths);
  std::vector<std::string> names;
  change_records(data, [&](Ledger& ledger) {
    const std::string owner = account.empty() ? "" : account_called(ledger, account).name;
    arena::Importer importer(ledger);
    for (const std::string& file : files) {
      try {
        names.push_back(importer.import(gladiator::read_player_file(file), owner));
      } catch (const Failure& failure) {
        print_error(fmt::format("{}: not imported: {}", file, failure.what()));
      }
    }
  });
  print(fmt::format("Imported {}{}{}.\n", counted(std::ssize(names), "gladiator"),
                    names.empty() ? "" : ": ", join(names, ", ")));
  if (account.empty() && !names.empty())
    print("Staff give each to its player in the arena, with: assign GLADIATOR ACCOUNT\n");
  return names.size() == files.size() && !files.empty() ? tools::ExitStatus::ok
                                                        : tools::ExitStatus::failed;
}

}  // namespace mudlark::app
