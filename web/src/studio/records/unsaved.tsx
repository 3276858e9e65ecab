import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { StoredValue } from "../../stored-value";
import { useStudio } from "../context";
import type { DraftParams, World } from "../protocol";
import { address, addressOf } from "../routes";

// The drafts that a builder has walked away from. Each is known by its subject, as JSON.

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function draftStore(account: string, subject: string): StoredValue {
  return new StoredValue("localStorage", `draft ${account} ${subject}`);
}

function listStore(account: string): StoredValue {
  return new StoredValue("localStorage", `drafts ${account}`);
}

function subjectsIn(list: string | undefined): string[] {
  return JSON.parse(list ?? "[]") as string[];
}

function setListed(account: string, subject: string, isListed: boolean): void {
  const list = listStore(account);
  const others = subjectsIn(list.get()).filter((other) => other !== subject);
  list.set(JSON.stringify(isListed ? [...others, subject] : others));
  for (const listener of listeners) listener();
}

/** Lists the draft, if there is one, once its form or the page is left. */
export function useListedWhenLeft(subject: DraftParams): void {
  const { account } = useStudio().state;
  const name = JSON.stringify(subject);
  useEffect(() => {
    const leave = () => setListed(account, name, draftStore(account, name).get() !== undefined);
    setListed(account, name, false);
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [account, name]);
}

function linkTo(world: World, subject: DraftParams): [words: string, href: string] {
  const { type, key, zone } = subject;
  if (zone !== undefined) return [`a new ${type}`, address("zone", zone, type, key)];
  const href = type === "zone" ? address("zone", key, "settings") : addressOf(world, subject);
  return [`${type} ${key}`, href];
}

export function Unsaved(): ReactNode {
  const { world, state } = useStudio();
  const subjects = subjectsIn(
    useSyncExternalStore(subscribe, () => listStore(state.account).get()),
  );
  if (subjects.length === 0) return null;
  const discard = (subject: string) => {
    draftStore(state.account, subject).set(undefined);
    setListed(state.account, subject, false);
  };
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
              onClick={() => discard(subject)}
            >
              ✕
            </button>
          </span>
        );
      })}
    </nav>
  );
}
