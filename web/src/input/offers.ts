import { getElement, keepFocusOnClick, makeElement } from "../dom";

const marginPixels = 8;

export type Choose = (command: string) => void;

/** A button for a command. One that ends in a space is only begun. */
export function commandButton(command: string, choose: Choose): HTMLElement {
  const button = makeElement("button", "", command.endsWith(" ") ? `${command}…` : command);
  button.addEventListener("click", () => choose(command));
  return button;
}

/** The menu of what can be done with something that was tapped. */
export class OfferMenu {
  private readonly menu = getElement("offers");

  constructor() {
    keepFocusOnClick(this.menu);
    this.menu.addEventListener("click", () => this.close());
  }

  /** A lone offer is taken at once, unless it is unsure what the tap meant. */
  open(offers: readonly string[], tap: MouseEvent, choose: Choose, isUnsure = false): void {
    const [first, second] = offers;
    if (first === undefined) return;
    if (second === undefined && !isUnsure) {
      choose(first);
      return;
    }
    this.menu.replaceChildren(...offers.map((command) => commandButton(command, choose)));
    this.menu.showPopover();
    const isByKeyboard = tap.detail === 0 && tap.target instanceof HTMLButtonElement;
    const { x, y } = isByKeyboard ? tap.target.getBoundingClientRect() : tap;
    const within = (wanted: number, size: number, room: number) =>
      `${Math.max(marginPixels, Math.min(wanted, room - size - marginPixels))}px`;
    this.menu.style.left = within(x, this.menu.offsetWidth, innerWidth);
    this.menu.style.top = within(y + marginPixels, this.menu.offsetHeight, innerHeight);
    if (isByKeyboard) this.menu.querySelector("button")?.focus();
  }

  close(): void {
    this.menu.hidePopover();
  }
}
