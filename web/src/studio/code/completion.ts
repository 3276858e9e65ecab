import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Link } from "../link";
import type { Word, Words } from "../protocol";
import type { Language } from "./languages";

function offer(from: number, words: Word[] | undefined): CompletionResult {
  return { from, options: words ?? [] };
}

function completeLua(context: CompletionContext, { lua }: Words): CompletionResult | null {
  const typed = context.matchBefore(/\bmud\.\w*/) ?? context.matchBefore(/[.:]\w*/);
  return (
    typed &&
    offer(
      typed.from,
      lua.filter(({ label }) => label.startsWith(typed.text.charAt(0))),
    )
  );
}

function completeToml(context: CompletionContext, { keys }: Words): CompletionResult | null {
  const typed = context.matchBefore(/^[\w-]*/);
  if (!typed || (!typed.text && !context.explicit)) return null;
  const headers = [...context.state.sliceDoc(0, context.pos).matchAll(/^\[+([^\]]+)\]/gm)];
  const shape = (headers.at(-1)?.[1] ?? "").replace(/\.[^.]+/, ".*");
  return offer(typed.from, keys[shape]);
}

/** After these, a name can be typed in place of a vnum. */
const vnumStarts: [RegExp, string][] = [
  [/load%? +m\w* +/i, "mob"],
  [/load%? +o\w* +/i, "object"],
  [/(teleport%? +\S+|goto|\bat%?|door%?) +/i, "room"],
  [/(at|de)tach +/i, "trigger"],
];

async function completeScript(
  context: CompletionContext,
  words: Words,
  owner: string,
  link: Link,
): Promise<CompletionResult | null> {
  const field = context.matchBefore(/%\w[\w.()]*\.\w*/);
  if (field) return offer(field.from + field.text.lastIndexOf(".") + 1, words.fields);
  const command = context.matchBefore(/^ *[%\w]*/);
  if (command)
    return command.text.trim() || context.explicit
      ? offer(context.pos - command.text.trim().length, words.commands[owner])
      : null;

  const name = context.matchBefore(/[a-z]+/i);
  const line = context.state.doc.lineAt(context.pos);
  const before = context.state.sliceDoc(line.from, name?.from);
  const type = vnumStarts.find(([start]) =>
    new RegExp(`^ *\\S*${start.source}$`, "i").test(before),
  )?.[1];
  if (!name || !type) return null;
  const { found } = await link.call("search", {
    words: name.text,
    type,
    zone: Number(location.hash.split("/")[2]) || 0,
  });
  return {
    from: name.from,
    filter: false,
    options: found.map((one) => ({ label: one.name ?? "", detail: one.key, apply: one.key })),
  };
}

let known: Words | undefined;

export async function complete(
  context: CompletionContext,
  language: Language,
  link: Link,
): Promise<CompletionResult | null> {
  try {
    known ??= await link.call("words", {});
    if (language === "lua") return completeLua(context, known);
    return language === "toml"
      ? completeToml(context, known)
      : await completeScript(context, known, language, link);
  } catch {
    return null; // The link is down, and typing can go on without it.
  }
}
