// eslint-disable-next-line no-control-regex -- Finding control sequences is the point.
const controlSequence = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/** The server's text without its colours. */
export function uncoloured(ansi: string): string {
  return ansi.replace(controlSequence, "");
}

/** Text that a terminal can only show, never obey. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(/\p{Cc}/gu, "");
}

/** Breaks coloured text at its spaces, so that each line fits in so many columns. */
export function wrapped(ansi: string, columns: number): string {
  let column = 0;
  return ansi.replace(/( *)[^ \n]+|\n/g, (match, gap: string | undefined) => {
    if (gap === undefined) {
      column = 0;
      return match;
    }
    const width = uncoloured(match).trim().length;
    const isPastEdge = column > 0 && width > 0 && column + gap.length + width > columns;
    column = isPastEdge ? width : column + gap.length + width;
    return isPastEdge ? `\r\n${match.trimStart()}` : match;
  });
}
