import type { Direction } from "./directions";
import type { Step } from "./route";

export const paceMs = 250;
/** A shut door or tired legs bring no new room. */
export const patienceMs = 3000;

/** Follows a route, sending each step only when the one before has led where it should. */
export class Walker {
  private steps: Step[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly go: (direction: Direction) => void,
    private readonly onChange: () => void,
  ) {}

  get goal(): number | undefined {
    return this.steps.at(-1)?.to;
  }

  start(steps: Step[]): void {
    this.steps = [...steps];
    this.step();
    this.onChange();
  }

  onMove(room: number): void {
    if (room !== this.steps[0]?.to || this.steps.length === 1) {
      this.stop();
    } else {
      this.steps.shift();
      this.after(paceMs, () => this.step());
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.steps.length === 0) return;
    this.steps = [];
    this.onChange();
  }

  private step(): void {
    const [next] = this.steps;
    this.after(patienceMs, () => this.stop());
    if (next) this.go(next.direction);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
