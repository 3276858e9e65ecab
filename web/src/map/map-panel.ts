import { byId, getElement } from "../dom";
import type { RoomInfo } from "../protocol";
import { StoredValue } from "../stored-value";
import { KnownRooms } from "./known-rooms";
import type { Direction } from "./directions";
import { draw, roomSpacing } from "./drawing";
import { ExitButtons } from "./exit-buttons";
import { layOut, type Cell } from "./layout";
import { findRoute } from "./route";
import { Viewport } from "./viewport";
import { Walker } from "./walker";

const saveAfterMs = 2000;
const slideMs = 180;

/** What the browser keeps for one character. */
interface Owner {
  name: string;
  rooms: StoredValue;
  /** Tells a character from an earlier one of the same name. */
  born: StoredValue;
  corpse: StoredValue;
}

/** The map panel: it follows the player, and keeps each character's map in the browser. */
export class MapPanel {
  private readonly floor = byId("floor", SVGGElement);
  private readonly exits: ExitButtons;
  private readonly viewport = new Viewport();
  private readonly walker: Walker;
  private isFighting = false;
  private known = new KnownRooms();
  private here: RoomInfo | undefined;
  private owner: Owner | undefined;
  private saving: number | undefined;

  constructor(go: (direction: Direction) => void) {
    this.exits = new ExitButtons(go);
    this.walker = new Walker(go, () => this.show());
    getElement("stop-walking").addEventListener("click", () => this.stopWalking());
    getElement("to-corpse").addEventListener("click", () => this.walkTo(this.corpse));
    // Any other button takes over from the walk.
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button:not(#map *, header *)"))
        this.stopWalking();
    });
    addEventListener("pagehide", () => this.save());
    this.show();
  }

  /** Loads this character's map. The first room may have come before the name. */
  setCharacter(world: string, character: string): void {
    const name = `map:${world}:${character}`;
    if (name === this.owner?.name) return;
    this.save();
    const stored = (part: string) => new StoredValue("localStorage", name + part);
    this.owner = { name, rooms: stored(""), born: stored(":born"), corpse: stored(":corpse") };
    this.startFrom(this.owner.rooms.get());
  }

  setBirth(time: number): void {
    const { owner } = this;
    const before = owner?.born.get();
    owner?.born.set(String(time));
    if (!owner || before === undefined || before === String(time)) return;
    owner.rooms.set(undefined);
    owner.corpse.set(undefined);
    this.startFrom(undefined);
  }

  setFighting(isFighting: boolean): void {
    this.isFighting = isFighting;
    if (isFighting) this.stopWalking();
  }

  markCorpse(room: number): void {
    this.owner?.corpse.set(String(room));
    this.stopWalking();
    this.show();
  }

  stopWalking(): void {
    this.walker.stop();
  }

  enter(room: RoomInfo): void {
    const left = this.here?.num;
    this.here = room;
    this.known.visit(room);
    if (left !== room.num) {
      this.walker.onMove(room.num);
      this.viewport.centre();
      if (left !== undefined && room.num === this.corpse) this.owner?.corpse.set(undefined);
    }
    this.saving ??= window.setTimeout(() => this.save(), saveAfterMs);
    const cells = this.show();
    const from = left === undefined ? undefined : cells.get(left);
    if (from) this.slideFrom(from);
  }

  clear(): void {
    this.stopWalking();
    this.isFighting = false;
    this.save();
    this.owner = this.here = undefined;
    this.known = new KnownRooms();
    this.show();
  }

  private get corpse(): number | undefined {
    const room = this.owner?.corpse.get();
    return room === undefined ? undefined : Number(room);
  }

  /** The room in view may be the last character's, so it waits for the rest of this batch. */
  private startFrom(saved: string | undefined): void {
    this.known = new KnownRooms(saved);
    queueMicrotask(() => {
      if (this.here) this.enter(this.here);
    });
  }

  private walkTo(room: number | undefined): void {
    if (!this.here || room === undefined) return;
    const route = findRoute(this.known.rooms, this.here.num, room);
    // In a fight, the first step is sent only so that the game can say why not.
    if (route) this.walker.start(this.isFighting ? route.slice(0, 1) : route);
    else getElement("area-name").textContent = "You know no way there from here";
  }

  private show(): ReadonlyMap<number, Cell> {
    const { here, corpse } = this;
    const { goal } = this.walker;
    const { rooms } = this.known;
    getElement("map").classList.toggle("blank", !here);
    getElement("room-name").textContent = here?.name ?? "Uncharted";
    getElement("area-name").textContent = here?.area ?? "The map is drawn as you walk";
    this.exits.show(here?.exits ?? {}, rooms);
    getElement("stop-walking").hidden = goal === undefined;
    getElement("to-corpse").hidden = goal !== undefined || corpse === undefined;
    this.floor.replaceChildren();
    if (!here) return new Map();
    const layout = layOut(rooms, here.num);
    this.floor.append(...draw(layout, rooms, { here, corpse, goal }, (room) => this.walkTo(room)));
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
    this.owner?.rooms.set(this.known.save());
  }
}
