/** A room's name in at most two lines, which fit between it and its neighbours. */
export function labelLines(name: string): string[] {
  return inTwoLines(name.replace(/^(the|an?) /i, ""), 12);
}

export function inTwoLines(name: string, lineLength: number): string[] {
  const words = name.trim().split(/\s+/);
  let first = words.shift() ?? "";
  while (words[0] !== undefined && first.length + words[0].length < lineLength)
    first += ` ${words.shift() ?? ""}`;
  return [first, words.join(" ")]
    .filter((line) => line !== "")
    .map((line) => (line.length > lineLength ? `${line.slice(0, lineLength - 1).trim()}…` : line));
}
