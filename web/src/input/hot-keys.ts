// A tap on a full-screen game's menu presses the key that is written there.

export interface Line {
  text: string;
  /** Whether a column is in the colour that every game gives to keys. */
  isHot(column: number): boolean;
}

/** A row of the terminal. */
export interface Row extends Line {
  hasCursor: boolean;
  isLast: boolean;
  isNextToLast?: boolean;
}

const namedKeys = new Map([
  ["Tab", "\t"],
  ["Enter", "\r"],
  ["Space", " "],
  ["Esc", "\x1b"],
]);

/** The last match that starts at or before a column. */
function matchAt(text: string, pattern: RegExp, column: number): RegExpExecArray | undefined {
  return [...text.matchAll(pattern)].filter((match) => match.index <= column).pop();
}

/** "Attack or Run?", "[Y/n]" or "[Press a key]". */
function inPrompt(row: Row, column: number): string | undefined {
  if (row.text.includes("[Press a key]")) return " ";
  if (row.text.startsWith("More?") && column < "More?".length) return " ";
  const word = matchAt(row.text, /\S+/g, column);
  if (!word || column >= word.index + word[0].length) return undefined;
  const hot = Array.from(word[0], (_, at) => word.index + at).filter((at) => row.isHot(at));
  const [nearest] = hot.sort((a, b) => Math.abs(a - column) - Math.abs(b - column));
  return nearest === undefined ? undefined : row.text[nearest];
}

/** "(C) The closet", perhaps in two columns, or "> a  General store". */
function inMenu(row: Row, column: number): string | undefined {
  const entry =
    matchAt(row.text, /(\()(\S)\) /g, column + 1) ?? /^( +(?:> )?)(\S) {2}\S/.exec(row.text);
  const [, lead = "", key] = entry ?? [];
  return entry && row.isHot(entry.index + lead.length) ? key : undefined;
}

/** "Tab explore  > stairs  i pack". */
function inHints(row: Row, column: number): string | undefined {
  const hint = matchAt(row.text, /\S+(?: \S+)*/g, column)?.[0] ?? "";
  const [first = ""] = hint.split(" ");
  return /^[^A-Z] [a-z]/.test(hint) ? first : namedKeys.get(first);
}

/** A narrow screen has a second row of hints, which is known by the colour of its first key. */
function isHints(row: Row): boolean {
  const gap = row.text.indexOf(" ");
  return row.isLast || (row.isNextToLast === true && row.isHot(0) && !row.isHot(gap + 1));
}

/** The keys that a prompt such as "Buy which? [A-L, Q]" offers. */
function offers(prompt: Line, key: string): boolean {
  return [...prompt.text.matchAll(/(\S)(?=-(\S)|)/g)].some(
    ({ index, 1: first = "", 2: last = first }) =>
      prompt.isHot(index) && key >= first && key <= last,
  );
}

/**
 * Whether a door's menu, of which one row is at `at`, is what the last line is asking about. An old
 * menu stays in view, and its keys must not go into a letter, or answer some other question.
 */
export function isMenuOpen(lines: Line[], at: number): boolean {
  const prompt = lines.at(-1);
  const isBlank = (line: Line) => line.text.trim() === "";
  const start = lines.slice(0, at).findLastIndex(isBlank) + 1;
  const end = lines.findIndex((line, row) => row >= at && isBlank(line));
  if (!prompt || end < 0) return false;
  if (lines.slice(end, -1).every(isBlank)) return true;
  return lines
    .slice(start, end)
    .flatMap((line) =>
      [...line.text.matchAll(/\((\S)\) /g)].filter(({ index }) => line.isHot(index + 1)),
    )
    .every(([, key = ""]) => offers(prompt, key));
}

export function keyAt(row: Row, column: number): string | undefined {
  if (/^ *-+ Space for more -+ *$/.test(row.text)) return " ";
  return (
    inMenu(row, column) ??
    (row.hasCursor ? inPrompt(row, column) : undefined) ??
    (isHints(row) ? inHints(row, column) : undefined)
  );
}
