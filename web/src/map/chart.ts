import { byId, leaveFocusAlone, part } from "../dom";
import type { RoomInfo } from "../protocol";
import { Stored } from "../stored";
import { Atlas } from "./atlas";
import type { Direction } from "./directions";
import { draw, pitch } from "./drawing";
import { ExitButtons } from "./exit-buttons";
import { layOut, type Cell } from "./layout";

const saveAfterMs = 2000;
const slideMs = 180;

/** The map panel: it follows the player, and keeps each character's atlas in the browser. */
export class Chart {
  private readonly floor = byId("floor", SVGGElement);
  private readonly exits: ExitButtons;
  private atlas = new Atlas();
  private here: RoomInfo | undefined;
  private owner: { name: string; shelf: Stored } | undefined;
  private saving: number | undefined;

  constructor(private readonly go: (direction: Direction) => void) {
    this.exits = new ExitButtons(go);
    leaveFocusAlone(this.floor);
    addEventListener("pagehide", () => this.save());
    this.show();
  }

  /** Takes up this character's atlas. The first room may have come before the name. */
  belongTo(world: string, character: string): void {
    const name = `map:${world}:${character}`;
    if (name === this.owner?.name) return;
    this.save();
    this.owner = { name, shelf: new Stored("localStorage", name) };
    this.atlas = new Atlas(this.owner.shelf.get());
    if (this.here) this.enter(this.here);
  }

  enter(room: RoomInfo): void {
    const left = this.here?.num;
    this.here = room;
    this.atlas.visit(room);
    this.saving ??= window.setTimeout(() => this.save(), saveAfterMs);
    const cells = this.show();
    const from = left === undefined ? undefined : cells.get(left);
    if (from) this.slideFrom(from);
  }

  clear(): void {
    this.save();
    this.owner = this.here = undefined;
    this.atlas = new Atlas();
    this.show();
  }

  private show(): ReadonlyMap<number, Cell> {
    const { here } = this;
    const { rooms } = this.atlas;
    part("map").classList.toggle("blank", !here);
    part("room-name").textContent = here?.name ?? "Uncharted";
    part("area-name").textContent = here?.area ?? "The map is drawn as you walk";
    this.exits.show(here?.exits ?? {}, rooms);
    this.floor.replaceChildren();
    if (!here) return new Map();
    const layout = layOut(rooms, here.num);
    this.floor.append(...draw(layout, rooms, here, this.go));
    return layout.cells;
  }

  private slideFrom({ x, y }: Cell): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const transform = [`translate(${-x * pitch}px, ${-y * pitch}px)`, "none"];
    this.floor.animate({ transform }, { duration: slideMs, easing: "ease-out" });
  }

  private save(): void {
    if (this.saving === undefined) return;
    clearTimeout(this.saving);
    this.saving = undefined;
    this.owner?.shelf.set(this.atlas.save());
  }
}
