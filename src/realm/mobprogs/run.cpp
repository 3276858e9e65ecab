#include "realm/mobprogs/run.hpp"

#include <algorithm>

#include "base/article.hpp"
#include "formats/circle/keywords.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/sight.hpp"

namespace mudlark::realm::mobprogs {
namespace {

std::string name_of_person(const Character& mob, const Character* who, bool in_full) {
  if (!who) return {};
  if (!can_see(mob, *who)) return "someone";
  if (who->player) return in_full ? titled(*who) : who->name();
  return in_full ? who->name() : std::string(first_keyword(who->record->keywords));
}

std::string name_of_thing(const Character& mob, const Object* item, bool in_full) {
  if (!item) return {};
  if (!can_see(mob, *item)) return "something";
  return in_full ? item->name() : std::string(first_keyword(item->record->keywords));
}

std::string meaning(char code, const Run& run) {
  const Character& mob = *run.mob.get();
  const auto among = [&](std::string_view codes) { return codes.find(code); };
  constexpr std::size_t none = std::string_view::npos;
  if (among("iInNtTrR") != none)
    return name_of_person(mob, run.subject(to_lower(code)).character(), is_upper(code));
  if (among("oOpP") != none)
    return name_of_thing(mob, run.subject(to_lower(code)).object(), is_upper(code));

  // He, him and his: for the actor, the victim, the mob and the bystander.
  if (const std::size_t at = among("emsEMSjklJKL"); at != none) {
    const Character* who = run.subject(std::string_view("ntir")[at / 3]).character();
    const char form = std::string_view("ems")[at % 3];
    if (!who) return {};
    if (!can_see(mob, *who)) return form == 's' ? "someone's" : "someone";
    return std::string(pronoun(form, *who));
  }
  if (among("aA") != none) {
    const Object* item = run.subject(code == 'a' ? 'o' : 'p').object();
    return item ? std::string(article_for(item->record->keywords)) : "";
  }
  if (code != '$') run.complain(fmt::format("`${}` means nothing", code));
  return code == '$' ? "$" : "";
}

}  // namespace

bool Run::proceed() {
  using enum mobprog::Statement::Kind;
  while (mob && position < program->statements.size()) {
    const mobprog::Statement& statement = program->statements[position++];
    engine.spend(1 + static_cast<int>(statement.any_of.size()));
    if (engine.is_spent()) {
      complain("it was stopped, since scripts had done too much at once");
      return false;
    }
    if (statement.kind == stop || statement.kind == wait) return statement.kind == wait;
    if (statement.kind == command) {
      give_command(*this, *mob.get(), substitute(statement.text, *this));
    } else if (std::ranges::none_of(statement.any_of,
                                    [&](const auto& one) { return holds(one, *this); })) {
      position = statement.next;
    }
  }
  return false;
}

Entity Run::subject(char code) const {
  const std::array all{Entity(mob.get()), parties.actor,  parties.victim,
                       bystander,         parties.object, parties.second_object};
  return all.at(std::string_view("introp").find(code));
}

void Run::complain(std::string_view message) const {
  const int line = program->statements.at(position == 0 ? 0 : position - 1).line;
  engine.report_at({program->file, line}, message, Log::Level::warning);
}

std::string substitute(std::string_view line, const Run& run) {
  std::string result;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '$' && at + 1 < line.size()) {
      result += meaning(line[++at], run);
    } else {
      result += line[at];
    }
  }
  return result;
}

}  // namespace mudlark::realm::mobprogs
