import { useSyncExternalStore } from "react";
import type { RecordId, RecordType, World, Zone } from "./protocol";

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** `#/zone/30/mob/3060` is "zone", "30", "mob" and "3060". */
export function useRoute(): string[] {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  try {
    return hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export function address(...steps: (string | number)[]): string {
  return `#/${steps.map(encodeURIComponent).join("/")}`;
}

export function go(to: string): void {
  location.hash = to;
}

export function isNumbered(type: RecordType): boolean {
  return !["help", "social", "text", "file"].includes(type);
}

function zoneOf(world: World, { type, key }: RecordId): Zone | undefined {
  const vnum = Number(key);
  return world.zones.find((zone) =>
    type === "zone" ? zone.key === key : zone.bottom <= vnum && vnum <= zone.top,
  );
}

export function addressOf(world: World, id: RecordId): string {
  const zone = isNumbered(id.type) ? zoneOf(world, id) : undefined;
  if (zone && id.type === "zone") return address("zone", zone.key);
  return zone ? address("zone", zone.key, id.type, id.key) : address("library", id.type, id.key);
}
