import { makeElement, getElement } from "../dom";
import { defaultLabels, type PanelLabels } from "../panel-labels";
import type { Status, Vitals } from "../protocol";

const lowShare = 0.25;

class Gauge {
  readonly element: HTMLElement;
  private readonly label = makeElement("span", "label");
  private readonly figure = makeElement("span", "figure");

  constructor(kind: string, name: string) {
    const track = makeElement("span", "track", makeElement("span", "level"));
    this.element = makeElement("div", `gauge ${kind}`, this.label, this.figure, track);
    this.element.setAttribute("role", "meter");
    this.rename(name);
    getElement("gauges").append(this.element);
  }

  rename(name: string): void {
    this.label.textContent = name;
    this.element.setAttribute("aria-label", name);
  }

  showPoints(current: number, max: number): void {
    this.show(current, max, `${current}/${max}`, `${current} of ${max}`);
  }

  showPercent(percent: number): void {
    this.show(percent, 100, `${percent}%`, `${percent}%`);
  }

  clear(): void {
    this.show(0, 0, "–", "unknown");
  }

  private show(current: number, max: number, written: string, spoken: string): void {
    const within = Math.max(0, Math.min(current, max));
    const share = max > 0 ? within / max : 0;
    this.figure.textContent = written;
    this.element.style.setProperty("--share", String(share));
    this.element.classList.toggle("low", max > 0 && share <= lowShare);
    this.element.setAttribute("aria-valuenow", String(within));
    this.element.setAttribute("aria-valuemax", String(max));
    this.element.setAttribute("aria-valuetext", spoken);
  }
}

/** The character panel: name, level, and the bars for health, mana and moves. */
export class Gauges {
  private readonly health = new Gauge("health", "Health");
  private readonly mana = new Gauge("mana", "Mana");
  private readonly moves = new Gauge("moves", "Moves");
  private readonly progress = new Gauge("progress", "Next level");
  private readonly enemy = new Gauge("enemy", "Enemy");
  private labels = defaultLabels;
  /** The server sends a status only when it changes, so the last is kept between games. */
  private status: Status | undefined;

  constructor() {
    this.clear();
  }

  setLabels(labels: PanelLabels): void {
    this.labels = labels;
    for (const kind of ["health", "mana", "moves", "progress"] as const) {
      const name = labels.gauges[kind];
      this[kind].element.hidden = name === undefined;
      this[kind].rename(name ?? "");
    }
    if (this.status) this.showStatus(this.status);
    else getElement("character-facts").textContent = "";
  }

  showBetweenGames(account: string): void {
    this.setHeading(account, "Between games");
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
    const facts = this.labels.facts(status);
    if (status.position !== "standing") facts.push(status.position);
    this.setHeading(status.name, facts.join(" · "));
    this.enemy.rename(status.enemy);
    this.enemy.element.hidden = status.enemy === "";
  }

  clear(): void {
    this.status = undefined;
    this.setHeading("A stranger", "Not yet introduced");
    for (const gauge of [this.health, this.mana, this.moves, this.progress]) gauge.clear();
    this.enemy.element.hidden = true;
  }

  private setHeading(name: string, facts: string): void {
    getElement("character-name").textContent = name;
    getElement("character-facts").textContent = facts;
  }
}
