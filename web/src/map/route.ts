import type { RoomInfo } from "../protocol";
import { directions, type Direction } from "./directions";

export interface Step {
  direction: Direction;
  to: number;
}

/** The shortest way by exits that have been seen, if there is one. */
export function findRoute(
  rooms: ReadonlyMap<number, Pick<RoomInfo, "exits">>,
  from: number,
  goal: number,
): Step[] | undefined {
  const cameBy = new Map<number, { room: number; step: Step } | undefined>([[from, undefined]]);
  // Iterating a map reaches what is added meanwhile, which makes this breadth-first.
  for (const room of cameBy.keys()) {
    if (room === goal) break;
    for (const direction of directions) {
      const to = rooms.get(room)?.exits[direction];
      if (to !== undefined && !cameBy.has(to)) cameBy.set(to, { room, step: { direction, to } });
    }
  }
  if (!cameBy.has(goal)) return undefined;
  const steps = [];
  for (let last = cameBy.get(goal); last; last = cameBy.get(last.room)) steps.push(last.step);
  return steps.reverse();
}
