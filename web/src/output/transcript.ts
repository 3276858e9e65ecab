import { make, part } from "../dom";
import { Feed } from "../feed";

const mostLines = 1000;

/** The game as a live log of plain lines, which takes the terminal's place for a screen reader. */
export class Transcript {
  private readonly feed = new Feed(part("transcript"), mostLines);
  private lastPrompt = "";

  write(text: string): void {
    const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
    this.feed.add(lines.map((line) => make("p", "", line)));
  }

  /** A prompt comes after everything, so it is read out only when it has changed. */
  prompt(text: string): void {
    if (text !== this.lastPrompt) this.write(text);
    this.lastPrompt = text;
  }

  echo(line: string): void {
    if (line !== "") this.feed.add([make("p", "typed", line)]);
  }

  clear(): void {
    this.feed.clear();
    this.lastPrompt = "";
  }

  scrollPages(pages: number): void {
    this.feed.scrollPages(pages);
  }
}
