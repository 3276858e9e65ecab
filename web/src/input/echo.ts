/**
 * Decides which of the lines that are sent may be shown. A line that is sent ahead of its prompt
 * may turn out to be a password, and only the server's receipt tells.
 */
export class Echo {
  /** By id, the lines with no receipt yet. One that needs no showing is undefined. */
  private readonly unanswered = new Map<number, string | undefined>();
  private lastId = 0;
  private atPlainPrompt = false;

  constructor(private readonly show: (line: string) => void) {}

  /** Returns the id to send it with. */
  type(line: string): number {
    // At a plain prompt with no earlier line pending, this cannot be a password, so show it now.
    if (!this.atPlainPrompt || this.unanswered.size > 0) return this.awaitReceipt(line);
    this.show(line);
    return this.awaitReceipt(undefined);
  }

  /** For a line that the server may not take. Returns the id to send it with. */
  awaitReceipt(line: string | undefined): number {
    this.unanswered.set(++this.lastId, line);
    return this.lastId;
  }

  onPrompt(secret: boolean): void {
    this.atPlainPrompt = !secret;
  }

  onReceipt(id: number, secret: boolean): void {
    const line = this.unanswered.get(id);
    if (line !== undefined && !secret) this.show(line);
    for (const other of this.unanswered.keys()) {
      // Lines are taken in order, so an earlier one with no receipt was refused.
      if (other <= id) this.unanswered.delete(other);
      // What was sent along with a password may be another, even if none is asked for.
      else if (secret) this.unanswered.set(other, undefined);
    }
  }

  reset(): void {
    this.unanswered.clear();
    this.atPlainPrompt = false;
  }
}
