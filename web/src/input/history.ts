export const mostHistory = 200;

/** The lines typed so far, and a place among them. */
export class History {
  private lines: string[] = [];
  private place = 0;
  /** What was being typed when the walk back began. Only lines that start with it are visited. */
  private draft = "";

  add(line: string): void {
    if (line.trim() !== "") {
      this.lines = [...this.lines.filter((old) => old !== line), line].slice(-mostHistory);
    }
    this.rewind();
  }

  /** Ends the walk: the next one starts from the newest line. */
  rewind(): void {
    this.place = this.lines.length;
  }

  older(shown: string): string {
    if (this.place === this.lines.length) this.draft = shown;
    const found = this.lines.findLastIndex((line, at) => at < this.place && this.suits(line));
    if (found >= 0) this.place = found;
    return this.lines[this.place] ?? shown;
  }

  newer(shown: string): string {
    if (this.place === this.lines.length) return shown;
    const found = this.lines.findIndex((line, at) => at > this.place && this.suits(line));
    this.place = found >= 0 ? found : this.lines.length;
    return this.lines[this.place] ?? this.draft;
  }

  private suits(line: string): boolean {
    return line.startsWith(this.draft);
  }
}
