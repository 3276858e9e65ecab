import { keepFocusOnClick, makeElement, getElement } from "../dom";
import type { RoomInfo } from "../protocol";
import { compass, directions, type Direction, type Exits } from "./directions";

/**
 * A button for each direction, always in the same place. One that leads nowhere is not disabled
 * outright, since it would then drop the focus of someone who had just walked by it.
 */
export class ExitButtons {
  private readonly buttons = new Map<Direction, HTMLElement>();
  private exits: Exits = {};

  constructor(go: (direction: Direction) => void) {
    const row = getElement("exits");
    keepFocusOnClick(row);
    for (const direction of directions) {
      const button = makeElement("button", direction.length > 1 ? "diagonal" : "", direction);
      button.addEventListener("click", () => {
        if (direction in this.exits) go(direction);
      });
      this.buttons.set(direction, button);
      row.append(button);
    }
  }

  show(exits: Exits, rooms: ReadonlyMap<number, RoomInfo>): void {
    this.exits = exits;
    for (const [direction, button] of this.buttons) {
      const to = exits[direction];
      const beyond = to === undefined ? undefined : rooms.get(to)?.name;
      button.title = `Go ${compass[direction].name}${beyond ? ` to ${beyond}` : ""}`;
      button.setAttribute("aria-label", button.title);
      button.setAttribute("aria-disabled", String(to === undefined));
      button.tabIndex = to === undefined ? -1 : 0;
    }
  }
}
