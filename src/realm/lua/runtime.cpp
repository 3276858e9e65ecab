#include "realm/lua/runtime.hpp"

#include "realm/actions/skills.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/lua/c_api.hpp"

namespace mudlark::realm::lua {
namespace {

void push_event(lua_State* state, const EventFields& fields) {
  lua_createtable(state, 0, static_cast<int>(fields.size()));
  for (const EventField& field : fields) {
    lua_pushlstring(state, field.name.data(), field.name.size());
    push(state, field.value);
    lua_rawset(state, -3);
  }
}

/// From the event's table, which is first on the stack.
void take_changes(Arguments given, const EventFields& fields) {
  for (const EventField& field : fields) {
    if (field.changeable.index() == 0) continue;
    const int value = given.field(1, std::string(field.name).c_str());
    if (int* const* amount = std::get_if<int*>(&field.changeable)) **amount = given.amount(value);
    if (bool* const* truth = std::get_if<bool*>(&field.changeable)) **truth = given.truth(value);
  }
}

/// With what earlier listeners have changed.
EventFields with_current_values(EventFields fields) {
  for (EventField& field : fields) {
    if (int** amount = std::get_if<int*>(&field.changeable)) field.value = std::int64_t{**amount};
    if (bool** truth = std::get_if<bool*>(&field.changeable)) field.value = **truth;
  }
  return fields;
}

/// Those whom the event is about, and that exist.
std::vector<Entity> parties_to(const EventFields& fields, const World& world) {
  std::vector<Entity> all;
  for (const EventField& field : fields) {
    const auto* party = std::get_if<Reference>(&field.value);
    if (party && party->in(world)) all.push_back(party->in(world));
  }
  return all;
}

bool has_lost_a_party(const EventFields& fields, const World& world) {
  return std::ranges::any_of(fields, [&](const EventField& field) {
    const auto* party = std::get_if<Reference>(&field.value);
    return party && party->kind && !party->in(world);
  });
}

Behaviours::List behaviours_of(const Behaviours& all, Entity owner) {
  if (const Character* mob = owner.character()) return all.of(*mob);
  if (const Object* item = owner.object()) return all.of(BehaviourOwner::object, item->vnum());
  return owner.room() ? all.of(BehaviourOwner::room, owner.room()->vnum()) : Behaviours::List();
}

}  // namespace

Runtime::Runtime(ScriptEngine& its_engine, const Behaviours& behaviours, Hub& hub)
    : engine(its_engine),
      world(its_engine.world),
      ledger_(hub.ledger),
      variables_({"realm.variable", 1}, hub.ledger, hub.undo),
      behaviours_(behaviours),
      timers_(hub.timers) {
  for (const auto& [name, variable] : variables_.all()) variable_bytes_ += variable.value.size();
}

const WorldVariables& Runtime::variables() {
  ledger_.await(variables_stored_in_);
  return variables_;
}

void Runtime::set_variable(const std::string& name, std::optional<std::string> value) {
  const WorldVariable* old = variables().find(name);
  if (old ? value == old->value : !value) return;
  if (!old && variables_.all().size() >= max_variables)
    throw Mistake(fmt::format("the world has {} variables already", with_commas(max_variables)));
  const std::size_t bytes =
      variable_bytes_ - (old ? old->value.size() : 0) + (value ? value->size() : 0);
  if (bytes > std::max(variable_bytes_, max_bytes_of_variables)) {
    throw Mistake(fmt::format("the world's variables hold at most {} in all",
                              format_bytes(max_bytes_of_variables)));
  }
  world.undo.remember(variable_bytes_);
  variable_bytes_ = bytes;
  variables_stored_in_ = ledger_.open_batch();
  value ? variables_.put(name, {std::move(*value)}) : variables_.erase(name);
}

std::vector<Command> Runtime::adopt(Program* program) {
  const bool is_reload = generation_ != nullptr;
  program_ = program;
  generation_ = std::make_shared<int>();
  deferred_.clear();
  if (!program) return {};
  program->runtime = this;
  program->vm->spend = [this](int steps) {
    if (!engine.is_spent()) engine.spend(steps);
    return !engine.is_spent();
  };
  listen();
  for (const auto& [period, task] : program->clocks) start_clock(period, task);
  // This is within the announcement of a reload, to which no listener can now be added.
  if (is_reload) hear(*std::ranges::find(event_kinds(), "did_reload", &EventKind::name), {});

  std::vector<Command> commands;
  commands.reserve(program->commands.size());

  for (const ScriptedCommand& own : program->commands) {
    commands.push_back({.names = own.name,
                        .who = static_cast<Who>(ordinal(Who::players) + ordinal(own.rank)),
                        .position = own.position,
                        .run = [this, &own](Call& typed) { run_command(typed, own); },
                        .usage = own.usage,
                        .help = own.help.empty() && !own.skill.empty()
                                    ? world.ruleset().skill(own.skill)->help
                                    : own.help,
                        .speaks = own.speaks.value_or(false)});
  }
  return commands;
}

void Runtime::listen() {
  // `adopt` passes on `did_reload` itself, so that name only marks the first call.
  if (heard_.insert("did_reload").second) {
    world.events.turn_ending.listen([this](const event::Nothing&) { tell_deferred(); });
    world.events.did_cast.listen([this](const event::Effect& effect) {
      if (!program_) return;
      for (auto [at, end] = program_->spells.equal_range(effect.spell.id); at != end; ++at)
        call_listener(at->second, {}, fields_of(effect), engine.nesting());
    });
  }
  by_behaviours_.clear();
  for (const EventKind& kind : event_kinds()) {
    for (const auto& [name, handlers] : program_->behaviours) {
      if (handlers.contains(kind.name)) by_behaviours_.insert(kind.name);
    }
    const bool is_wanted =
        program_->listeners.contains(kind.name) || by_behaviours_.contains(kind.name);
    if (is_wanted && heard_.insert(kind.name).second)
      kind.listen(world.events,
                  [this, &kind](const EventFields& fields) { return hear(kind, fields); });
  }
}

bool Runtime::call(const Handler& handler, const PushArguments& arguments, int nesting,
                   const std::function<void(lua_State*)>& conclude) {
  std::optional<Error> error;
  if (nesting >= world.limits().trigger_nesting) {
    error = {.message = fmt::format(
                 "it was not called, since {} scripts had set each other off already", nesting)};
  } else {
    const ScriptEngine::Frame frame(engine, nesting + 1);
    world.undo.try_out([&] {
      error = program_->vm->protect([&](lua_State* state) {
        const int count = arguments(state);
        program_->vm->push(handler.function);
        lua_insert(state, -count - 1);
        lua_call(state, count, 1);
        if (conclude) conclude(state);
      });
      return !error;
    });
  }
  if (!error) return true;
  const SourceLocation place = error->file.empty() ? SourceLocation{handler.file, handler.line}
                                                   : SourceLocation{error->file, error->line};
  engine.report_at(place, error->message, Log::Level::error);
  return false;
}

bool Runtime::call_listener(const Handler& handler, Entity self, const EventFields& fields,
                            int nesting) {
  bool is_vetoed = false;
  const auto arguments = [&](lua_State* state) {
    push_event(state, with_current_values(fields));
    if (self) push(state, Reference(self));
    lua_pushvalue(state, 1);
    return self ? 2 : 1;
  };
  call(handler, arguments, nesting, [&](lua_State* state) {
    const bool says_no = lua_isboolean(state, -1) && lua_toboolean(state, -1) == 0;
    take_changes({state, *program_}, fields);
    is_vetoed = says_no;
  });
  return !is_vetoed;
}

std::vector<Entity> Runtime::witnesses_of(const EventKind& kind, const EventFields& fields) const {
  if (!by_behaviours_.contains(kind.name)) return {};
  const std::vector<Entity> parties = parties_to(fields, world);
  std::vector<Entity> all;
  const auto consider = [&](Entity one) {
    if (!behaviours_of(behaviours_, one).empty() && std::ranges::count(all, one) == 0)
      all.push_back(one);
  };
  std::ranges::for_each(parties, consider);
  if (kind.is_private) return all;
  if (parties.empty()) {
    for (const Room& room : world.rooms()) consider(&room);
    world.characters().each([&](const Character& mob) { consider(&mob); });
    return all;
  }
  if (const Character* first = parties[0].character()) {
    for (const Object* item : first->belongings()) consider(item);
  }
  if (const Room* room = parties[0].location()) {
    consider(room);
    for (const Character& mob : room->people) consider(&mob);
    for (const Object& item : room->special_objects) consider(&item);
  }
  return all;
}

bool Runtime::tell_listeners(const EventKind& kind, const EventFields& fields, int nesting) {
  const bool can_veto = kind.name.starts_with("will_") || kind.timing == Timing::answering;
  const auto tell = [&](const Handlers& handlers, Entity self) {
    for (auto [at, end] = handlers.equal_range(kind.name); at != end; ++at) {
      if (has_lost_a_party(fields, world)) return false;
      if (!call_listener(at->second, self, fields, nesting) && can_veto) return false;
    }
    return true;
  };
  for (const Entity owner : witnesses_of(kind, fields)) {
    for (const auto& behaviour : behaviours_of(behaviours_, owner)) {
      const auto own = program_->behaviours.find(behaviour->kind);
      if (owner && own != program_->behaviours.end() && !tell(own->second, owner)) return false;
    }
  }
  return tell(program_->listeners, {});
}

bool Runtime::hear(const EventKind& kind, const EventFields& fields) {
  if (!program_) return true;
  if (kind.timing == Timing::later) {
    if (deferred_.size() >= script_limit::lines_witnessed) return true;
    world.undo.truncate_on_undo(deferred_);
    deferred_.push_back({&kind, fields, engine.nesting()});
    return true;
  }
  // A listener's blow must not kill them a second time.
  if (kind.name == "is_dying") edit(*parties_to(fields, world).at(0).character())->is_dying = true;
  struct Restore {
    bool& flag;
    bool old;
    ~Restore() { flag = old; }
  } const restore{is_only_answering_, is_only_answering_};
  is_only_answering_ |= kind.timing == Timing::answering;
  return tell_listeners(kind, fields, engine.nesting());
}

void Runtime::tell_deferred() {
  if (engine.are_running()) return;
  // What the first lot sets off shares one budget, so that it cannot go on without end.
  for (const Deferred& one : std::exchange(deferred_, {}))
    tell_listeners(*one.kind, one.fields, one.nesting);
  if (deferred_.empty()) return;
  const ScriptEngine::Frame budget(engine, 0);
  while (!deferred_.empty()) {
    for (const Deferred& one : std::exchange(deferred_, {}))
      tell_listeners(*one.kind, one.fields, one.nesting);
  }
}

void Runtime::run_command(Call& typed, const ScriptedCommand& command) {
  const Character& actor = typed.actor;
  if (!command.speaks && !typed.rest().empty() && actor.standing().is_muted)
    return typed.reply("{}", muted_refusal);
  if (!command.skill.empty() &&
      (!may_use_skill(actor, command.skill) || skill_percent(actor, command.skill) == 0))
    return typed.reply("You have not learnt {}.", world.ruleset().skill(command.skill)->name);
  const auto arguments = [&](lua_State* state) {
    push(state, Reference(&actor));
    push(state, std::string(typed.rest()));
    return 2;
  };
  if (!call(command.run, arguments, engine.nesting()))
    typed.reply("That went wrong, so nothing was done. The fault has been logged.");
}

void Runtime::after(Duration delay, Handler task) {
  if (generation_.use_count() > max_timers) throw Mistake("too many tasks are waiting already");
  world.after(delay, [this, task = std::move(task), generation = generation_] {
    if (generation == generation_) call(task, [](lua_State*) { return 0; }, 0);
  });
}

void Runtime::start_clock(Duration period, const Handler& task) {
  // Not World::after, since the clock must go on even if a turn is undone.
  timers_.after(period, [this, period, task, generation = generation_] {
    if (generation != generation_) return;
    start_clock(period, task);
    call(task, [](lua_State*) { return 0; }, 0);
  });
}

}  // namespace mudlark::realm::lua
