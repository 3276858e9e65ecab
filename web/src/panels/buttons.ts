import { getElement, keepFocusOnClick } from "../dom";
import { commandButton, type Choose } from "../input/offers";

/** The buttons that follow the situation: flee in a fight, loot after it. */
export class Buttons {
  private readonly row = getElement("buttons");
  private playing = "";
  /** The server does not repeat itself, so they are kept for a return to the game they came from. */
  private from = "";

  constructor(private readonly choose: Choose) {
    keepFocusOnClick(this.row);
  }

  show(commands: readonly string[]): void {
    const hadFocus = this.row.contains(document.activeElement);
    this.row.replaceChildren(...commands.map((command) => commandButton(command, this.choose)));
    this.row.scrollLeft = 0;
    if (hadFocus) this.row.querySelector("button")?.focus();
    this.from = this.playing;
    this.row.hidden = false;
  }

  setGame(game: string): void {
    this.playing = game;
    this.row.hidden = game !== this.from;
  }

  clear(): void {
    this.row.replaceChildren();
    this.row.hidden = true;
  }
}
