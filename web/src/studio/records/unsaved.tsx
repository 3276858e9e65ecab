import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { StoredValue } from "../../stored-value";
import { useStudio } from "../context";
import type { DraftParams, World } from "../protocol";
import { address, addressOf } from "../routes";

// The drafts that the browser keeps, and a list of those that a builder has walked away from.
// Each is known by its subject, as JSON.

const listeners = new Set<() => void>();

export function subscribeToDrafts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whose drafts these are. One address may serve several worlds by turns. */
export function useOwner(): string {
  const { game, account } = useStudio().state;
  return `${game} ${account}`;
}

export function draftStore(owner: string, subject: string): StoredValue {
  return new StoredValue("localStorage", `draft ${owner} ${subject}`);
}

function listStore(owner: string): StoredValue {
  return new StoredValue("localStorage", `drafts ${owner}`);
}

function subjectsIn(list: string | undefined): string[] {
  return JSON.parse(list ?? "[]") as string[];
}

export function setListed(owner: string, subject: string, isListed: boolean): void {
  const list = listStore(owner);
  const others = subjectsIn(list.get()).filter((other) => other !== subject);
  list.set(JSON.stringify(isListed ? [...others, subject] : others));
  for (const listener of listeners) listener();
}

export function setDraft(owner: string, subject: string, draft: string | undefined): void {
  draftStore(owner, subject).set(draft);
  if (draft === undefined) setListed(owner, subject, false);
  else for (const listener of listeners) listener();
}

/** Lists the draft, if there is one, once its form or the page is left. */
export function useListedWhenLeft(subject: DraftParams): void {
  const owner = useOwner();
  const name = JSON.stringify(subject);
  useEffect(() => {
    const leave = () => setListed(owner, name, draftStore(owner, name).get() !== undefined);
    setListed(owner, name, false);
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [owner, name]);
}

function linkTo(world: World, subject: DraftParams): [words: string, href: string] {
  const { type, key, zone } = subject;
  if (zone !== undefined) return [`a new ${type}`, address("zone", zone, type, key)];
  const href = type === "zone" ? address("zone", key, "settings") : addressOf(world, subject);
  return [`${type} ${key}`, href];
}

export function Unsaved(): ReactNode {
  const { world } = useStudio();
  const owner = useOwner();
  const subjects = subjectsIn(
    useSyncExternalStore(subscribeToDrafts, () => listStore(owner).get()),
  );
  if (subjects.length === 0) return null;
  return (
    <nav aria-label="Not saved" className="unsaved row">
      Not saved yet:
      {subjects.map((subject) => {
        const [words, href] = linkTo(world, JSON.parse(subject) as DraftParams);
        return (
          <span key={subject}>
            <a href={href}>{words}</a>
            <button
              className="quiet"
              aria-label={`Discard the changes to ${words}`}
              title="Discard the changes"
              onClick={() => setDraft(owner, subject, undefined)}
            >
              ✕
            </button>
          </span>
        );
      })}
    </nav>
  );
}
