/** On the page, x runs east and y south. Up and down lead to another floor. */
export const compass = {
  n: { name: "north", x: 0, y: -1, opposite: "s" },
  e: { name: "east", x: 1, y: 0, opposite: "w" },
  s: { name: "south", x: 0, y: 1, opposite: "n" },
  w: { name: "west", x: -1, y: 0, opposite: "e" },
  ne: { name: "northeast", x: 1, y: -1, opposite: "sw" },
  nw: { name: "northwest", x: -1, y: -1, opposite: "se" },
  se: { name: "southeast", x: 1, y: 1, opposite: "nw" },
  sw: { name: "southwest", x: -1, y: 1, opposite: "ne" },
  u: { name: "up", x: 0, y: 0, opposite: "d" },
  d: { name: "down", x: 0, y: 0, opposite: "u" },
} as const;

export type Direction = keyof typeof compass;
export type Exits = Partial<Record<Direction, number>>;

export const directions = Object.keys(compass) as Direction[];

/** The exits that stay on the same floor, each with the room that it leads to. */
export function levelExits(exits: Exits): [Direction, number][] {
  return directions.flatMap<[Direction, number]>((direction) => {
    const to = exits[direction];
    return to === undefined || direction === "u" || direction === "d" ? [] : [[direction, to]];
  });
}
