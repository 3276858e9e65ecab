#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {

void write_trigger(Writer& out, const TriggerRecord& trigger) {
  out.line("#{}", trigger.vnum);
  out.string(trigger.name);
  out.line("{} {} {}", ordinal(trigger.owner), letters(trigger.types), trigger.number);
  out.string(trigger.argument);
  out.string(trigger.body);
}

void write_quest(Writer& out, const QuestRecord& quest) {
  out.line("#{}", quest.vnum);
  for (const std::string* text :
       {&quest.name, &quest.summary, &quest.briefing, &quest.on_completion, &quest.on_abandoning}) {
    out.string(*text);
  }
  out.line("{} {} {} {} {} {} {}", quest.type, out.reference(quest.master),
           quest.repeatable ? "a" : "0", out.reference(quest.target), out.reference(quest.previous),
           out.reference(quest.next), out.reference(quest.required_object));
  out.line("{} {} {} {} {} {} {}", quest.points, quest.penalty, quest.min_level, quest.max_level,
           quest.hours, out.reference(quest.deliver_to), quest.quantity);
  out.line("{} {} {}\nS", quest.gold, quest.experience, out.reference(quest.reward));
}

}  // namespace mudlark::circle
