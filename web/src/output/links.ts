import type { Link } from "../protocol";

/** What a link holds. `prompt` is the number of the prompt that came next after it. */
interface Target {
  offers: string[];
  prompt: number;
}

/** Turns the server's links into the terminal's, and reads them back when they are tapped. */
export class Links {
  /** A door writes to the terminal too, and must not be able to make a link. */
  private readonly scheme = `offer-${crypto.getRandomValues(new Uint32Array(4)).join("")}:`;
  private prompts = 0;
  private question = { text: "", firstAsked: 0 };

  /** Adds OSC 8 sequences. A link's place is counted in bytes. */
  mark(ansi: string, links: readonly Link[]): string {
    const bytes = new TextEncoder().encode(ansi);
    const part = (begin: number, end?: number) => new TextDecoder().decode(bytes.slice(begin, end));
    let done = 0;
    let marked = "";
    for (const { begin, end, offers } of links) {
      const target: Target = { offers, prompt: this.prompts };
      const address = this.scheme + encodeURIComponent(JSON.stringify(target));
      marked += `${part(done, begin)}\x1b]8;;${address}\x07${part(begin, end)}\x1b]8;;\x07`;
      done = end;
    }
    return marked + part(done);
  }

  onPrompt(text: string): void {
    if (text !== this.question.text) this.question = { text, firstAsked: this.prompts };
    this.prompts++;
  }

  /** `isAnswer` means that the question which the link came with is still being asked. */
  read(address: string): { offers: string[]; isAnswer: boolean } | undefined {
    if (!address.startsWith(this.scheme)) return undefined;
    const target = JSON.parse(decodeURIComponent(address.slice(this.scheme.length))) as Target;
    return { offers: target.offers, isAnswer: target.prompt >= this.question.firstAsked };
  }
}
