import { make, part } from "../dom";
import { usualLook, type Look } from "../games";
import type { Status, Vitals } from "../protocol";

const lowShare = 0.25;

class Gauge {
  readonly element: HTMLElement;
  private readonly label = make("span", "label");
  private readonly figure = make("span", "figure");

  constructor(kind: string, name: string) {
    const staff = make("span", "staff", make("span", "level"));
    this.element = make("div", `gauge ${kind}`, this.label, this.figure, staff);
    this.element.setAttribute("role", "meter");
    this.rename(name);
    part("gauges").append(this.element);
  }

  rename(name: string): void {
    this.label.textContent = name;
    this.element.setAttribute("aria-label", name);
  }

  showPoints(now: number, most: number): void {
    this.show(now, most, `${now}/${most}`, `${now} of ${most}`);
  }

  showPercent(percent: number): void {
    this.show(percent, 100, `${percent}%`, `${percent}%`);
  }

  clear(): void {
    this.show(0, 0, "–", "unknown");
  }

  private show(now: number, most: number, written: string, spoken: string): void {
    const within = Math.max(0, Math.min(now, most));
    const share = most > 0 ? within / most : 0;
    this.figure.textContent = written;
    this.element.style.setProperty("--share", String(share));
    this.element.classList.toggle("low", most > 0 && share <= lowShare);
    this.element.setAttribute("aria-valuenow", String(within));
    this.element.setAttribute("aria-valuemax", String(most));
    this.element.setAttribute("aria-valuetext", spoken);
  }
}

/** Who one is, and how one is doing. */
export class Gauges {
  private readonly health = new Gauge("health", "Health");
  private readonly mana = new Gauge("mana", "Mana");
  private readonly moves = new Gauge("moves", "Moves");
  private readonly progress = new Gauge("progress", "Next level");
  private readonly enemy = new Gauge("enemy", "Enemy");
  private look = usualLook;
  /** The server sends a status only when it changes, so the last is kept between games. */
  private status: Status | undefined;

  constructor() {
    this.clear();
  }

  dress(look: Look): void {
    this.look = look;
    for (const kind of ["health", "mana", "moves", "progress"] as const) {
      const name = look.gauges[kind];
      this[kind].element.hidden = name === undefined;
      this[kind].rename(name ?? "");
    }
    if (this.status) this.showStatus(this.status);
  }

  standBy(account: string): void {
    this.introduce(account, "Between games");
    this.enemy.element.hidden = true;
  }

  showVitals(vitals: Vitals): void {
    this.health.showPoints(vitals.hp, vitals.maxhp);
    this.mana.showPoints(vitals.mp, vitals.maxmp);
    this.moves.showPoints(vitals.mv, vitals.maxmv);
    this.progress.showPercent(vitals.nl);
    this.enemy.showPercent(vitals.enemypct);
  }

  showStatus(status: Status): void {
    this.status = status;
    const facts = this.look.facts(status);
    if (status.position !== "standing") facts.push(status.position);
    this.introduce(status.name, facts.join(" · "));
    this.enemy.rename(status.enemy);
    this.enemy.element.hidden = status.enemy === "";
  }

  clear(): void {
    this.status = undefined;
    this.introduce("A stranger", "Not yet introduced");
    for (const gauge of [this.health, this.mana, this.moves, this.progress]) gauge.clear();
    this.enemy.element.hidden = true;
  }

  private introduce(name: string, facts: string): void {
    part("character-name").textContent = name;
    part("character-facts").textContent = facts;
  }
}
