import type { RoomInfo } from "../protocol";

export const maxRooms = 5000;

/** The rooms that one character has been in. Past the limit, the longest unvisited is forgotten. */
export class KnownRooms {
  private readonly known = new Map<number, RoomInfo>();

  /** Takes what `save` gave. Whatever in it is not a room is left out. */
  constructor(saved = "[]") {
    for (const room of parsedList(saved).filter(isRoom)) this.known.set(room.num, room);
  }

  get rooms(): ReadonlyMap<number, RoomInfo> {
    return this.known;
  }

  /** Neither darkness nor a shut door undoes what was seen before. */
  visit(seen: RoomInfo): void {
    const before = this.known.get(seen.num);
    const room = seen.details.includes("dark") ? (before ?? seen) : seen;
    this.known.delete(seen.num);
    this.known.set(seen.num, { ...room, exits: { ...before?.exits, ...seen.exits } });
    for (const oldest of this.known.keys()) {
      if (this.known.size <= maxRooms) break;
      this.known.delete(oldest);
    }
  }

  save(): string {
    return JSON.stringify([...this.known.values()]);
  }
}

function parsedList(json: string): unknown[] {
  try {
    const value: unknown = JSON.parse(json);
    return Array.isArray(value) ? value : [];
  } catch {
    return [];
  }
}

function isRoom(value: unknown): value is RoomInfo {
  const { num, name, exits, details } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof num === "number" &&
    typeof name === "string" &&
    exits instanceof Object &&
    Array.isArray(details)
  );
}
