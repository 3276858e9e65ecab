import { compass } from "../../map/directions";
import type { Room } from "../protocol";

export interface Point {
  x: number;
  y: number;
}

export const cell = { x: 168, y: 104 };
export const box = { x: 120, y: 56 };

/** The directions that stay on one floor, by name. */
export const steps: Partial<Record<string, Point>> = Object.fromEntries(
  Object.values(compass)
    .filter(({ x, y }) => x !== 0 || y !== 0)
    .map(({ name, x, y }) => [name, { x, y }]),
);

export function centreOf(room: Point): Point {
  return { x: room.x * cell.x, y: room.y * cell.y };
}

/** Where an exit leaves its room's box, or so far beyond that. */
export function edgeOf(room: Point, step: Point, beyond = 0): Point {
  const { x, y } = centreOf(room);
  return { x: x + step.x * (box.x / 2 + beyond), y: y + step.y * (box.y / 2 + beyond) };
}

/** Which of the world's directions is nearest to the way from one point of the map to another. */
export function directionBetween(from: Point, to: Point, directions: string[]): string {
  const angle = Math.atan2((to.y - from.y) / cell.y, (to.x - from.x) / cell.x);
  const closeness = (name: string) => {
    const step = steps[name];
    return step ? Math.cos(angle - Math.atan2(step.y, step.x)) : -2;
  };
  return directions.reduce((best, name) => (closeness(name) > closeness(best) ? name : best));
}

export function roomAt(rooms: Room[], { x, y }: Point): Room | undefined {
  return rooms.find(
    (room) =>
      Math.abs(room.x * cell.x - x) <= box.x / 2 && Math.abs(room.y * cell.y - y) <= box.y / 2,
  );
}

/** Where an arrow key leads: through the exit if that stays in the zone, or else to the nearest room that way. */
export function neighbourOf(rooms: Room[], from: Room, direction: string): Room | undefined {
  const to = from.exits.find((exit) => exit.direction === direction)?.to.key;
  const step = steps[direction];
  const joined = rooms.find((room) => room.key === to && room !== from);
  if (joined || !step) return joined;
  const along = (room: Room) => (room.x - from.x) * step.x + (room.y - from.y) * step.y;
  const cost = (room: Room) =>
    2 * (Math.abs(room.x - from.x) + Math.abs(room.y - from.y)) - along(room);
  return rooms
    .filter((room) => room.floor === from.floor && along(room) > 0)
    .sort((a, b) => cost(a) - cost(b))[0];
}
