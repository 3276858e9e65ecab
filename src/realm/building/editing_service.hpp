#pragma once

#include "base/folders.hpp"
#include "realm/building/history.hpp"
#include "realm/building/rights.hpp"
#include "realm/building/trial.hpp"
#include "realm/loading/reload.hpp"

// The one way in which a running server changes its world's files.
namespace mudlark::realm::building {

struct EditingOptions {
  /// Where edits are written.
  enum class Home : std::uint8_t {
    scratch,  ///< In a copy of the world, which goes when the realm does.
    in_place,
    data_folder,  ///< In a copy that is made there at the first edit.
  };

  Home home = Home::scratch;
  std::string data;  ///< The data folder, if there is one.
  LoadedWorld::Checker check;
};

/// Work on a world's files. It is done on a worker, may read the running world's records, and
/// gives up by throwing Failure.
using FileWork = std::function<void(const Lib& lib, WorldFiles& files)>;

struct EditRequest {
  Builder author;
  FileWork make;
  std::int64_t undoes = 0;
  /// Called in the turn that makes it live, or finds that it changes nothing.
  std::function<void()> on_saved;
};

struct EditResult {
  std::optional<std::string> refusal;  ///< A clause.
  std::int64_t number = 0;             ///< 0 if nothing was changed.
  std::string summary;
  std::vector<std::string> findings;
};

/// Requests are taken one at a time. Each is made in memory, checked against its author's rights,
/// loaded and checked as a whole world, committed to the files, and only then made live.
class EditingService {
 public:
  /// If a crash cut an edit short, its history is stored now.
  EditingService(World& world, Hub& hub, Worker& worker, Reloader& reloader,
                 EditingOptions options);

  // These cannot be undone with a turn, and each calls `then` outside any.

  /// For work that changes nothing. `then` is given the reason if it gave up.
  void read(FileWork work, std::function<void(const std::optional<std::string>& failure)> then);
  /// `then` is called once the edit and its history are stored.
  void submit(EditRequest request, std::function<void(const EditResult&)> then);

  /// With no number, it is the builder's last that still stands.
  void undo(const Builder& builder, std::optional<std::int64_t> number,
            const std::function<void(const EditResult&)>& then);

  std::string encoding_of(const RecordChange& change) const;
  /// Only for use within a FileWork.
  Trials& trials() { return trials_; }

  /// Called in the turn that makes an edit live.
  std::function<void(const PastEdit&)> on_edit;

  History history;

 private:
  struct Job;

  /// Null after a reload, until it is needed.
  const std::shared_ptr<const WorldForm>& form();
  void start(const std::shared_ptr<Job>& job);
  // On the worker.
  void carry_out(Job& job);
  std::filesystem::path home_for(const std::filesystem::path& root);
  // Back on the game's thread.
  void conclude(Job& job);
  void forget_journal(const std::filesystem::path& root);

  World& world_;
  Hub& hub_;
  Worker& worker_;
  Reloader& reloader_;
  EditingOptions options_;
  std::shared_ptr<const WorldForm> form_;
  // Only jobs use these.
  Trials trials_;
  std::optional<WorkFolder> scratch_;
};

}  // namespace mudlark::realm::building
