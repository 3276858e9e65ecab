export const maxHistory = 200;

/** The lines typed so far, and a position among them. */
export class History {
  private lines: string[] = [];
  private position = 0;
  /** What was being typed when Up was first pressed. Only lines that start with it are visited. */
  private draft = "";

  add(line: string): void {
    if (line.trim() !== "") {
      this.lines = [...this.lines.filter((old) => old !== line), line].slice(-maxHistory);
    }
    this.rewind();
  }

  /** Makes the next Up start from the newest line. */
  rewind(): void {
    this.position = this.lines.length;
  }

  older(shown: string): string {
    if (this.position === this.lines.length) this.draft = shown;
    const found = this.lines.findLastIndex(
      (line, at) => at < this.position && this.matchesDraft(line),
    );
    if (found >= 0) this.position = found;
    return this.lines[this.position] ?? shown;
  }

  newer(shown: string): string {
    if (this.position === this.lines.length) return shown;
    const found = this.lines.findIndex((line, at) => at > this.position && this.matchesDraft(line));
    this.position = found >= 0 ? found : this.lines.length;
    return this.lines[this.position] ?? this.draft;
  }

  private matchesDraft(line: string): boolean {
    return line.startsWith(this.draft);
  }
}
