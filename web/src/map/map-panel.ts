import { byId, keepFocusOnClick, getElement } from "../dom";
import type { RoomInfo } from "../protocol";
import { StoredValue } from "../stored-value";
import { KnownRooms } from "./known-rooms";
import type { Direction } from "./directions";
import { draw, roomSpacing } from "./drawing";
import { ExitButtons } from "./exit-buttons";
import { layOut, type Cell } from "./layout";

const saveAfterMs = 2000;
const slideMs = 180;

/** The map panel: it follows the player, and keeps each character's map in the browser. */
export class MapPanel {
  private readonly floor = byId("floor", SVGGElement);
  private readonly exits: ExitButtons;
  private known = new KnownRooms();
  private here: RoomInfo | undefined;
  private owner: { name: string; storage: StoredValue } | undefined;
  private saving: number | undefined;

  constructor(private readonly go: (direction: Direction) => void) {
    this.exits = new ExitButtons(go);
    keepFocusOnClick(this.floor);
    addEventListener("pagehide", () => this.save());
    this.show();
  }

  /** Loads this character's map. The first room may have come before the name. */
  setCharacter(world: string, character: string): void {
    const name = `map:${world}:${character}`;
    if (name === this.owner?.name) return;
    this.save();
    this.owner = { name, storage: new StoredValue("localStorage", name) };
    this.known = new KnownRooms(this.owner.storage.get());
    if (this.here) this.enter(this.here);
  }

  enter(room: RoomInfo): void {
    const left = this.here?.num;
    this.here = room;
    this.known.visit(room);
    this.saving ??= window.setTimeout(() => this.save(), saveAfterMs);
    const cells = this.show();
    const from = left === undefined ? undefined : cells.get(left);
    if (from) this.slideFrom(from);
  }

  clear(): void {
    this.save();
    this.owner = this.here = undefined;
    this.known = new KnownRooms();
    this.show();
  }

  private show(): ReadonlyMap<number, Cell> {
    const { here } = this;
    const { rooms } = this.known;
    getElement("map").classList.toggle("blank", !here);
    getElement("room-name").textContent = here?.name ?? "Uncharted";
    getElement("area-name").textContent = here?.area ?? "The map is drawn as you walk";
    this.exits.show(here?.exits ?? {}, rooms);
    this.floor.replaceChildren();
    if (!here) return new Map();
    const layout = layOut(rooms, here.num);
    this.floor.append(...draw(layout, rooms, here, this.go));
    return layout.cells;
  }

  private slideFrom({ x, y }: Cell): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const transform = [`translate(${-x * roomSpacing}px, ${-y * roomSpacing}px)`, "none"];
    this.floor.animate({ transform }, { duration: slideMs, easing: "ease-out" });
  }

  private save(): void {
    if (this.saving === undefined) return;
    clearTimeout(this.saving);
    this.saving = undefined;
    this.owner?.storage.set(this.known.save());
  }
}
