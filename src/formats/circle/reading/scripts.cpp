#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {

TriggerRecord read_trigger(Scanner& in, Vnum vnum) {
  TriggerRecord trigger{.vnum = vnum, .location = in.location()};
  trigger.name = in.name("name");
  in.note("name");
  const Fields fields = in.fields("kind flags number");
  in.note(fields, "kind types number");
  trigger.owner =
      read_enum(in, fields, 0, TriggerOwner::room, TriggerOwner::mob, "kind of trigger");
  trigger.types = fields.bits(1);
  if (fields.size() > 2) trigger.number = fields.number(2);
  trigger.argument = in.name("argument");
  in.note("argument");
  trigger.body_line = in.location().line + 1;
  trigger.body = in.last_text("body");
  in.note("body");
  return trigger;
}

QuestRecord read_quest(Scanner& in, Vnum vnum) {
  QuestRecord quest{.vnum = vnum, .location = in.location()};
  quest.name = in.name("name");
  in.note("name");
  quest.summary = in.name("summary");
  in.note("summary");
  quest.briefing = in.text("briefing");
  in.note("briefing");
  quest.on_completion = in.text("completion message");
  in.note("completion");
  quest.on_abandoning = in.text("abandoning message");
  in.note("abandoning");

  const Fields task = in.fields("type master flags target previous next required");
  in.note(task, "type master flags target previous next required");
  quest.type = task.number(0);
  quest.master = read_vnum(task, 1);
  quest.repeatable = (task.bits(2) & 1U) != 0;
  quest.target = read_vnum(task, 3);
  quest.previous = read_vnum(task, 4);
  quest.next = read_vnum(task, 5);
  quest.required_object = read_vnum(task, 6);

  const Fields terms = in.fields("points penalty min-level max-level hours deliver-to quantity");
  in.note(terms, "points penalty min_level max_level hours deliver_to quantity");
  quest.points = terms.number(0);
  quest.penalty = terms.number(1);
  quest.min_level = terms.number(2);
  quest.max_level = terms.number(3);
  quest.hours = terms.number(4);
  quest.deliver_to = read_vnum(terms, 5);
  quest.quantity = terms.number(6);

  const Fields reward = in.fields("gold experience object");
  in.note(reward, "gold experience reward");
  quest.gold = reward.number(0);
  quest.experience = reward.number(1);
  quest.reward = read_vnum(reward, 2);
  in.line("S");
  return quest;
}

}  // namespace mudlark::circle
