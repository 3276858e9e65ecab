export const maxWords = 1000;

/** What a half-typed word may be: a command if it comes first, or else a word lately seen. */
export class Completer {
  commands: readonly string[] = [];
  /** In the order last seen. */
  private readonly words = new Set<string>();

  addWords(text: string): void {
    for (const [word] of text.toLowerCase().matchAll(/\p{L}{3,}/gu)) {
      this.words.delete(word);
      this.words.add(word);
    }
    for (const oldest of this.words) {
      if (this.words.size <= maxWords) break;
      this.words.delete(oldest);
    }
  }

  /** Each way to finish the last word of `typed`, as the whole of the text, likeliest first. */
  completions(typed: string): string[] {
    const stem = /\p{L}*$/u.exec(typed)?.[0] ?? "";
    if (stem === "") return [];
    const before = typed.slice(0, -stem.length);
    const start = stem.toLowerCase();
    const choices = before.trim() === "" ? this.commands : [...this.words].reverse();
    return choices
      .filter((word) => word.startsWith(start) && word !== start)
      .map((word) => typed + word.slice(start.length));
  }
}
