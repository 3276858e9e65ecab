// Worlds are not drawn on squared paper: their loops need not close, and their rooms may claim
// the same spot. So one floor is laid out afresh from wherever the player stands, nearest rooms
// first. What is close by is then true, and any disagreement is pushed to the distance.

import type { RoomInfo } from "../protocol";
import { compass, levelExits, type Direction } from "./directions";

/** How many cells the layout extends from the player, each way. */
export const reach = 12;

export interface Cell {
  x: number;
  y: number;
}

export interface MapExit {
  from: Cell;
  direction: Direction;
  /** Absent if the room beyond does not lie in that direction on this layout. */
  to: Cell | undefined;
}

export interface Layout {
  /** By room number, including rooms that have only been seen through an exit. */
  cells: Map<number, Cell>;
  passages: MapExit[];
}

type Rooms = ReadonlyMap<number, Pick<RoomInfo, "exits">>;

class Grid {
  readonly cells = new Map<number, Cell>();
  private readonly taken = new Set<string>();

  /** Does nothing if the room has a place already, or the cell is not to be had. */
  place(room: number, cell: Cell): void {
    if (this.cells.has(room) || !this.isFree(cell)) return;
    this.cells.set(room, cell);
    this.taken.add(key(cell));
  }

  /** The room's cell, if a straight line in this direction gets there without meeting another. */
  lineOfSight(from: Cell, direction: Direction, room: number): Cell | undefined {
    let cell = step(from, direction);
    while (this.isFree(cell)) cell = step(cell, direction);
    const target = this.cells.get(room);
    return target && key(target) === key(cell) ? target : undefined;
  }

  private isFree(cell: Cell): boolean {
    return Math.max(Math.abs(cell.x), Math.abs(cell.y)) <= reach && !this.taken.has(key(cell));
  }
}

export function layOut(rooms: Rooms, here: number): Layout {
  const grid = new Grid();
  const entrances = entrancesOf(rooms);
  const exitsOf = (room: number) => levelExits(rooms.get(room)?.exits ?? {});

  grid.place(here, { x: 0, y: 0 });
  // Iterating a map reaches what is added meanwhile, which makes this breadth-first.
  for (const [room, cell] of grid.cells) {
    for (const [direction, next] of [...exitsOf(room), ...(entrances.get(room) ?? [])]) {
      if (rooms.has(next) || room === here) grid.place(next, step(cell, direction));
    }
  }
  // Other unvisited rooms come last, so that they never crowd out a visited one.
  for (const [room, cell] of [...grid.cells]) {
    for (const [direction, next] of exitsOf(room)) {
      if (!rooms.has(next)) grid.place(next, step(cell, direction));
    }
  }

  const passages = [...grid.cells].flatMap(([room, from]) =>
    exitsOf(room).map(([direction, next]) => ({
      from,
      direction,
      to: grid.lineOfSight(from, direction, next),
    })),
  );
  return { cells: grid.cells, passages };
}

/** For each visited room, those that lead into it, so that a one-way exit does not end the map. */
function entrancesOf(rooms: Rooms): Map<number, [Direction, number][]> {
  const entrances = new Map([...rooms.keys()].map((room) => [room, [] as [Direction, number][]]));
  for (const [room, { exits }] of rooms) {
    for (const [direction, next] of levelExits(exits)) {
      entrances.get(next)?.push([compass[direction].opposite, room]);
    }
  }
  return entrances;
}

function step({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + compass[direction].x, y: y + compass[direction].y };
}

function key({ x, y }: Cell): string {
  return `${x},${y}`;
}
