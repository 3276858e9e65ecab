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
