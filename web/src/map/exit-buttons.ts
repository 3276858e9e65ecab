import { keepFocusOnClick, makeElement, getElement } from "../dom";
import type { RoomInfo } from "../protocol";
import { compass, directions, type Direction, type Exits } from "./directions";

/**
 * A button for each direction, always in the same place. One with no exit in sight is dimmed, but
 * still works: there may be a way in the dark, or a door that is shut.
 */
export class ExitButtons {
  private readonly buttons = new Map<Direction, HTMLElement>();

  constructor(go: (direction: Direction) => void) {
    const row = getElement("exits");
    keepFocusOnClick(row);
    for (const direction of directions) {
      const button = makeElement("button", direction.length > 1 ? "diagonal" : "", direction);
      button.addEventListener("click", () => go(direction));
      this.buttons.set(direction, button);
      row.append(button);
    }
  }

  show(exits: Exits, rooms: ReadonlyMap<number, RoomInfo>): void {
    for (const [direction, button] of this.buttons) {
      const to = exits[direction];
      const beyond = to === undefined ? undefined : rooms.get(to)?.name;
      button.title = `Go ${compass[direction].name}${beyond ? ` to ${beyond}` : ""}`;
      button.setAttribute("aria-label", button.title);
      button.classList.toggle("unseen", to === undefined);
      button.tabIndex = to === undefined ? -1 : 0;
    }
  }
}
