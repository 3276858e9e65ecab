import { StreamLanguage, type StreamParser } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { Form, RecordId } from "../protocol";

/** A trigger's language is the kind of its owner, since each has its own commands. */
export type Language = string;

export function languageOf({ type, key }: RecordId, form: Form | undefined): Language {
  if (type === "file") return key.endsWith(".lua") ? "lua" : "toml";
  return form?.fields.find((field) => field.name === "kind")?.value ?? "mob";
}

const dgScript: StreamParser<{ isAtStart: boolean }> = {
  startState: () => ({ isAtStart: true }),
  token(stream, state) {
    if (stream.sol()) state.isAtStart = true;
    if (stream.eatSpace()) return null;
    if (state.isAtStart) {
      state.isAtStart = false;
      if (stream.match(/^\*.*/)) return "comment";
      if (
        stream.match(
          /^(if|elseif|else|end|while|switch|case|default|break|done|halt|return|wait)\b/i,
        )
      )
        return "keyword";
      if (stream.match(/^(%\w+%|\w+)/)) return "propertyName";
    }
    if (stream.match(/^%[^%\s]+%/)) return "string";
    if (stream.match(/^\d+\b/)) return "number";
    if (stream.match(/^(==|!=|<=|>=|\/=|&&|\|\|)/)) return "keyword";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "*" } },
};

export function highlighterOf(language: Language): StreamLanguage<unknown> {
  return StreamLanguage.define(
    language === "lua" ? lua : language === "toml" ? toml : (dgScript as StreamParser<unknown>),
  );
}
