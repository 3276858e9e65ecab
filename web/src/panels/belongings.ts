import { getElement, keepFocusOnClick, makeElement } from "../dom";
import type { Affect, Group, Item, Quest } from "../protocol";

const parts = ["quest", "group", "afflictions", "defences", "equipment", "inventory"] as const;
type Part = (typeof parts)[number];

/** The panel of what a character has: things, affects, a group and a quest. */
export class Belongings {
  constructor(private readonly offer: (offers: string[], tap: MouseEvent) => void) {
    keepFocusOnClick(getElement("belongings"));
  }

  showItems(items: readonly Item[]): void {
    const row = ({ name, slot, offers = [] }: Item) => {
      const button = makeElement("button", "", name, makeElement("small", "", slot ?? ""));
      button.addEventListener("click", (tap) => this.offer(offers, tap));
      return makeElement("li", "", button);
    };
    fill("equipment", items.filter(({ slot }) => slot !== undefined).map(row));
    fill("inventory", items.filter(({ slot }) => slot === undefined).map(row));
  }

  showAffects(part: "afflictions" | "defences", affects: readonly Affect[]): void {
    fill(
      part,
      affects.map(({ name, desc }) => fact(name, desc)),
    );
  }

  showGroup({ leader, members }: Group): void {
    fill(
      "group",
      members.map(({ name, hp, maxhp }) =>
        fact(name === leader ? `${name} (leader)` : name, `${hp} / ${maxhp}`),
      ),
    );
  }

  showQuest({ name, desc, progress }: Quest): void {
    fill("quest", name === "" ? [] : [fact(name, progress), fact(desc, "")]);
  }

  clear(): void {
    for (const part of parts) fill(part, []);
  }
}

function fact(name: string, detail: string): HTMLElement {
  return makeElement("li", "", name, makeElement("small", "", detail));
}

function fill(part: Part, rows: HTMLElement[]): void {
  const list = getElement(part);
  const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
  list.replaceChildren(...rows);
  (rows[focused] ?? (focused < 0 ? undefined : rows.at(-1)))?.querySelector("button")?.focus();
}
