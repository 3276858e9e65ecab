#include "realm/building/editing_service.hpp"

#include <ranges>

#include "base/strings.hpp"
#include "formats/editing/world_copy.hpp"
#include "realm/actions/act.hpp"
#include "realm/loading/world_identity.hpp"
#include "session/data_folder.hpp"

namespace mudlark::realm::building {
namespace {

namespace fs = std::filesystem;

/// "changed room 100, made room 101".
std::string summary_of(const std::vector<RecordChange>& changes) {
  constexpr std::size_t max_named = 4;
  std::vector<std::string> parts;
  std::set<RecordId> named;
  for (const RecordChange& change : changes) {
    const RecordId id{change.type, change.new_key};
    const std::string_view verb = change.before ? "changed" : "made";
    if (named.insert(id).second && named.size() <= max_named)
      parts.push_back(fmt::format("{} {}", change.after ? verb : "deleted", id.str()));
  }
  if (named.size() > max_named)
    parts.push_back(fmt::format("and {} more", named.size() - max_named));
  return join(parts, ", ");
}

void summarise(PastEdit& edit, const std::vector<RecordChange>& changes, const Lib& before,
               const Lib& after) {
  edit.summary = edit.undoes != 0
                     ? fmt::format("undid edit {}: {}", edit.undoes, summary_of(changes))
                     : summary_of(changes);
  for (const RecordChange& change : changes) {
    const RecordId id{change.type, change.new_key};
    edit.records.push_back(id.str());
    const ZoneRecord* zone =
        has_vnum(id.type) ? zone_of(change.after ? after : before, id.type, id.vnum()) : nullptr;
    if (zone && std::ranges::count(edit.zones, zone->vnum) == 0) edit.zones.push_back(zone->vnum);
  }
}

}  // namespace

struct EditingService::Job {
  EditRequest request;
  std::function<void(const EditResult&)> then;
  std::shared_ptr<const WorldForm> form;
  PastEdit edit;

  EditResult result;
  fs::path root;
  std::string note;  ///< Empty until the edit is certain.
  bool is_in_place = false;
  std::string identity;
  // One of these makes it live.
  std::optional<Amendment> amendment;
  std::unique_ptr<LoadedWorld> whole_world;
};

EditingService::EditingService(World& world, Hub& hub, Worker& worker, Reloader& reloader,
                               EditingOptions options)
    : history(hub.ledger),
      world_(world),
      hub_(hub),
      worker_(worker),
      reloader_(reloader),
      options_(std::move(options)),
      trials_(options_.check) {
  world.events.did_reload.listen([this](const event::Nothing&) { form_.reset(); });
  const std::string& path = reloader.running().path;
  if (options_.home == EditingOptions::Home::scratch || !fs::is_directory(path) ||
      !has_commit(root_of(path)))
    return;
  const fs::path root = root_of(path);
  const WorldLock lock(root);
  history.store(finish_commit(root).value_or(""));
  reloader.queue.add([this, root] { hub_.when_stored([this, root] { forget_journal(root); }); });
}

const std::shared_ptr<const WorldForm>& EditingService::form() {
  const LoadedWorld& running = reloader_.running();
  if (!form_) {
    form_ = std::make_shared<WorldForm>(*running.lib, running.path, running.read_options,
                                        running.content);
    trials_.forget();
  }
  return form_;
}

std::string EditingService::encoding_of(const RecordChange& change) const {
  const LoadedWorld& running = reloader_.running();
  return options_of(change.type, change.file, running.lib->settings, running.read_options)
      .encoding.value();
}

void EditingService::read(FileWork work,
                          std::function<void(const std::optional<std::string>&)> then) {
  reloader_.queue.add([this, work = std::move(work), then = std::move(then)] {
    const auto failure = std::make_shared<std::optional<std::string>>();
    const auto job = [work, failure, world = form(), &lib = world_.lib()] {
      try {
        WorldFiles files(world);
        work(lib, files);
      } catch (const std::exception& error) {
        *failure = error.what();
      }
    };
    worker_.run_read(job, [this, failure, then] {
      then(*failure);
      reloader_.queue.finished();
    });
  });
  hub_.undo.barrier();
}

void EditingService::submit(EditRequest request, std::function<void(const EditResult&)> then) {
  reloader_.queue.add(
      [this, job = std::make_shared<Job>(std::move(request), std::move(then))] { start(job); });
  hub_.undo.barrier();
}

void EditingService::undo(const Builder& builder, std::optional<std::int64_t> number,
                          const std::function<void(const EditResult&)>& then) {
  const auto take_back = [this, builder, then](const std::optional<History::Whole>& whole) {
    if (!whole) return then({std::string(unreadable_history)});
    const auto invert = [changes = whole->second](const Lib&, WorldFiles& files) {
      for (const auto& change : std::views::reverse(changes)) files.apply(change.inverse());
    };
    submit({builder, invert, whole->first.number}, then);
  };
  const auto filter = [number, account = builder.account](const PastEdit& edit) {
    return number ? edit.number == number : edit.account == account && edit.undoes == 0;
  };
  history.search(
      filter, [this, number, then, take_back](const std::optional<std::vector<PastEdit>>& edits) {
        if (!edits) return then({std::string(unreadable_history)});
        const auto standing = std::ranges::find(*edits, 0, &PastEdit::undone_by);
        if (standing != edits->end()) return history.fetch(standing->number, take_back);
        if (!number) return then({"you have no edit to undo"});
        then({edits->empty()
                  ? fmt::format("there is no edit {}", *number)
                  : fmt::format("edit {} has undone that already", edits->front().undone_by)});
      });
  hub_.undo.barrier();
}

void EditingService::start(const std::shared_ptr<Job>& job) {
  job->form = form();
  job->edit = {.number = history.next_number(),
               .author = job->request.author.name,
               .account = job->request.author.account,
               .when = hub_.timers.now(),
               .undoes = job->request.undoes};
  const auto work = [this, job] {
    try {
      carry_out(*job);
    } catch (const std::exception& error) {
      job->note.empty()
          ? void(job->result.refusal = error.what())
          : job->result.findings.push_back(fmt::format(
                "error: it is stored, but is not live until a restart: {}", error.what()));
    }
  };
  worker_.run(work, [this, job] {
    if (hub_.is_stopping()) return;  // The next start finds the journal.
    hub_.turn(nullptr, [&] { conclude(*job); });
    hub_.when_stored([this, job] {
      job->then(job->result);
      job->is_in_place ? forget_journal(job->root) : reloader_.queue.finished();
    });
  });
}

void EditingService::carry_out(Job& job) {
  const LoadedWorld& live = reloader_.running();
  WorldFiles files(job.form);
  job.request.make(*live.lib, files);
  require_rights(*live.lib, job.request.author, files);
  if (files.file_changes().empty()) return;
  const std::vector<RecordChange>& changes = files.record_changes();
  Trials::Verdict verdict = trials_.try_out(*live.lib, files);
  summarise(job.edit, changes, *live.lib, *verdict.world->lib);

  job.root = home_for(files.root());
  {
    const WorldLock lock(job.root);
    finish_commit(job.root);
    const std::string note = History::note_of(job.edit, changes);
    begin_commit(job.root, files.file_changes(), note);
    job.note = note;
    job.result = {.number = job.edit.number,
                  .summary = job.edit.summary,
                  .findings = std::move(verdict.new_findings)};
    finish_commit(job.root);
  }
  trials_.accept();

  const bool has_moved = job.root != files.root();
  if (has_moved || needs_reload(live, *verdict.world, changes)) {
    Diagnostics known;
    job.whole_world = LoadedWorld::load(has_moved ? job.root.native() : live.path,
                                        live.read_options, live.content, known);
  } else {
    job.identity = identity_of(*verdict.world->lib, live.path);
    job.amendment = plan_amendment(*live.lib, std::move(verdict.world), changes, job.root);
  }
  job.is_in_place = true;
}

fs::path EditingService::home_for(const fs::path& root) {
  const fs::path data =
      fs::absolute(options_.data.empty() ? "." : options_.data).lexically_normal();
  if (options_.home == EditingOptions::Home::in_place) {
    // So that backups can find it.
    std::error_code absent;
    if (const fs::path link = data / edited_world_link;
        !options_.data.empty() && fs::read_symlink(link, absent) != root &&
        !fs::equivalent(root, data / own_world_folder, absent)) {
      fs::remove(link);
      fs::create_directory_symlink(root, link);
      sync_path(data);
    }
    return root;
  }
  if (options_.home == EditingOptions::Home::scratch && !scratch_)
    scratch_.emplace(fs::temp_directory_path() / "mudlark-play");
  fs::path home = scratch_ ? scratch_->path / "lib" : data / own_world_folder;
  if (!fs::exists(home)) copy_world(root, home);
  return home;
}

void EditingService::conclude(Job& job) {
  if (job.result.refusal) return;
  hub_.undo.stop();
  if (job.request.on_saved) job.request.on_saved();
  if (job.note.empty()) return;
  history.store(job.note);
  if (job.whole_world) reloader_.apply(std::move(job.whole_world));
  if (job.amendment) {
    record_identity(hub_.ledger, std::move(job.identity));
    reloader_.apply(std::move(*job.amendment));
  }
  notify_staff(world_, Rank::god,
               fmt::format("{} {} (edit {})", job.edit.author, job.edit.summary, job.edit.number));
  if (on_edit) on_edit(job.edit);
}

void EditingService::forget_journal(const fs::path& root) {
  worker_.run([root] { forget_commit(root); }, [this] { reloader_.queue.finished(); });
}

}  // namespace mudlark::realm::building
