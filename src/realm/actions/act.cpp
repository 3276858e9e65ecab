#include "realm/actions/act.hpp"

#include <array>
#include <optional>

#include "base/article.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/keywords.hpp"
#include "formats/mobprog/program.hpp"
#include "realm/actions/offers.hpp"
#include "realm/model/world.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

std::string_view article(const Object& object) { return article_for(object.record->keywords); }

}  // namespace

std::string_view pronoun(char code, const Character& who) {
  constexpr std::array<Names<3>, 4> pronouns{{{"it", "it", "its"},
                                              {"he", "him", "his"},
                                              {"she", "her", "her"},
                                              {"they", "them", "their"}}};
  const std::size_t row = who.player && who.sex == Sex::neutral ? 3 : ordinal(who.sex);
  return pronouns.at(row).at(std::string_view("ems").find(code));
}

bool ignores(const Character& listener, const Character& speaker) {
  // A pet says what it is ordered to.
  return listener.standing().ignores((speaker.owner() ? *speaker.owner() : speaker).standing());
}

std::string_view Act::meaning(char code, const Character& reader) const {
  const Character* who = is_upper(code) ? target_ : &actor_;
  const Object* what = is_upper(code) ? second_ : object_;
  switch (to_lower(code)) {
    case 'n':
      return who ? name_seen(reader, *who) : "someone";
    case 'e':
    case 'm':
    case 's':
      return who ? pronoun(to_lower(code), *who) : "it";
    case 'p':
      return what ? name_seen(reader, *what) : "something";
    case 'o':
      return what && can_see(reader, *what) ? first_keyword(what->record->keywords) : "thing";
    case 'a':
      return what ? article(*what) : "a";
    case 't':
      return text_;
    case 'f':
      return first_keyword(text_);
    case '$':
      return "$";
    default:
      return {};
  }
}

Text Act::worded(std::string_view line, const Character& reader) const {
  std::string words;
  words.reserve(line.size() + text_.size() + 32);
  std::vector<std::size_t> to_raise;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != '$' || at + 1 == line.size()) {
      words += line[at];
    } else if (const char code = line[++at]; code == 'U') {
      to_raise.push_back(words.size());
    } else if (code == 'u') {
      to_raise.push_back(words.find_last_of(' ') + 1);
    } else {
      words += meaning(code, reader);
    }
  }
  const auto raise = [&](std::size_t at) {
    while (at < words.size() && static_cast<unsigned char>(words[at]) < ' ')
      ++at;  // Past any colour.
    if (at < words.size()) words[at] = to_upper(words[at]);
  };
  raise(0);
  for (const std::size_t at : to_raise) raise(at);
  return std::move(Text().line(style_, words));
}

bool Act::reaches(const Character& witness) const {
  if (!witness.link && (spoken_ || !has_act_trigger(witness))) return false;
  if (!witness.is_awake() && !even_asleep_) return false;
  if (only_if_seen_ && !can_see(witness, actor_)) return false;
  return !ignorable_ || !ignores(witness, actor_);
}

void Act::deliver(const Character& reader, const Text& text) const {
  links_commands_ ? reader.send(with_commands_linked(reader, text)) : reader.send(text);
  if (!spoken_ && has_act_trigger(reader)) {
    reader.world->events.did_witness.announce(
        {reader, text.str(), &actor_, target_, object_, second_, cue_});
  }
  if (!channel_.empty()) {
    report_talk(reader, channel_, name_seen(reader, actor_), text.str());
  } else if (Session* session = ignorable_ ? reader.session() : nullptr) {
    session->note_heard(text.str());
  }
}

Act& Act::to_actor(std::string_view line) {
  if (!line.empty() && actor_.link) deliver(actor_, worded(line, actor_));
  return *this;
}

Act& Act::to(const Character& witness, std::string_view line) {
  if (!line.empty() && reaches(witness)) deliver(witness, worded(line, witness));
  return *this;
}

Act& Act::to_room(std::string_view line) {
  if (line.empty()) return *this;
  // In a crowd nearly everyone sees the same things, and can be shown the same text.
  std::optional<std::array<bool, 4>> last_view;
  Text text;
  for (const Character& witness : actor_.room->people) {
    if (&witness == &actor_ || &witness == target_ || !reaches(witness)) continue;
    const auto sees = [&](const auto* thing) {
      return thing != nullptr && can_see(witness, *thing);
    };
    const std::array view{sees(&actor_), sees(target_), sees(object_), sees(second_)};
    if (view != last_view) text = worded(line, witness);
    last_view = view;
    deliver(witness, text);
  }
  return *this;
}

Act& Act::show(const ActMessages& telling) {
  if (target_ != &actor_) to_actor(telling.actor);
  if (target_) to_target(telling.target);
  return to_room(telling.room);
}

void send_to_room(const Room& room, std::string_view line, std::string_view cue) {
  for (const Character& witness : room.people) {
    if (!witness.is_awake()) continue;
    witness.tell("{}", line);
    if (has_act_trigger(witness))
      room.world->events.did_witness.announce({.witness = witness, .line = line, .cue = cue});
  }
}

void report_talk(const Character& listener, std::string_view channel, std::string_view talker,
                 std::string_view line) {
  listener.world->events.did_hear.announce({listener, channel, talker, line});
}

void tell_privately(const Character& mob, const Character& listener, std::string_view words) {
  Act(mob)
      .styled(style::whisper)
      .linking_commands()
      .saying(words)
      .to(listener, "$n tells you, '$T'");
}

void tell_if_outdoors(const Character& player, std::string_view news) {
  if (!news.empty() && player.is_awake() && !player.room->has(RoomFlag::indoors))
    player.tell("{}", news);
}

void notify_staff(const World& world, int min_level, std::string_view news) {
  world.events.staff_news.announce({min_level, news});
}

void notify_staff(const World& world, Rank min_rank, std::string_view news) {
  notify_staff(world, world.levels().of(min_rank), news);
}

bool has_act_trigger(const Character& listener) {
  const auto is_act = [](const auto& program) { return program->trigger == mobprog::Trigger::act; };
  return (listener.script && listener.script->awaits(dg::TriggerType::act)) ||
         (listener.record && std::ranges::any_of(listener.record->programs, is_act));
}

}  // namespace mudlark::realm
