import { makeElement, getElement } from "../dom";
import { ScrollingLog } from "../scrolling-log";

const maxLines = 1000;

/** The game as a live log of plain lines, which takes the terminal's place for a screen reader. */
export class Transcript {
  private readonly log = new ScrollingLog(getElement("transcript"), maxLines);
  private lastPrompt = "";

  write(text: string): void {
    const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
    this.log.add(lines.map((line) => makeElement("p", "", line)));
  }

  /** A prompt comes after everything, so it is read out only when it has changed. */
  prompt(text: string): void {
    if (text !== this.lastPrompt) this.write(text);
    this.lastPrompt = text;
  }

  echo(line: string): void {
    if (line !== "") this.log.add([makeElement("p", "typed", line)]);
  }

  clear(): void {
    this.log.clear();
    this.lastPrompt = "";
  }

  scrollPages(pages: number): void {
    this.log.scrollPages(pages);
  }
}
