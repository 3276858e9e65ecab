/**
 * Lines that were typed before their prompt came. Where a password may be asked for next, each
 * waits for its prompt, since only that tells whether the line may be shown and remembered.
 */
export class TypeAhead {
  private waiting: string[] = [];
  private loggedIn = false;
  private prompted = false;
  private secret = false;

  constructor(private readonly deliver: (line: string, secret: boolean) => void) {}

  type(line: string): void {
    this.waiting.push(line);
    this.flush();
  }

  onPrompt(secret: boolean): void {
    this.prompted = true;
    this.secret = secret;
    this.flush();
  }

  onLogin(): void {
    this.loggedIn = true;
  }

  /** What was meant for one connection must not reach the next. */
  reset(): void {
    this.waiting = [];
    this.loggedIn = this.prompted = this.secret = false;
  }

  private flush(): void {
    while (this.prompted || (this.loggedIn && !this.secret)) {
      const line = this.waiting.shift();
      if (line === undefined) return;
      this.prompted = false;
      this.deliver(line, this.secret);
    }
  }
}
