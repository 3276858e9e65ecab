import { getElement, keepFocusOnClick } from "../dom";
import { commandButton, type Choose } from "../input/offers";

/** The buttons that follow the situation: flee in a fight, loot after it. */
export class Buttons {
  private readonly row = getElement("buttons");
  private commands: readonly string[] = [];
  private playing = "";
  /** The server does not repeat itself, so they are kept for a return to the game they came from. */
  private from = "";

  constructor(private readonly choose: Choose) {
    keepFocusOnClick(this.row);
  }

  show(commands: readonly string[]): void {
    const hadFocus = this.row.contains(document.activeElement);
    this.row.replaceChildren(...commands.map((command) => commandButton(command, this.choose)));
    this.commands = commands;
    this.row.scrollLeft = 0;
    if (hadFocus) this.row.querySelector("button")?.focus();
    this.from = this.playing;
    this.row.hidden = false;
  }

  /** A button such as "1 dodge" is pressed by its digit. Returns whether there was one. */
  pressByKey(key: string): boolean {
    const command = this.commands.find((one) => /^\d /.test(one) && one.startsWith(key));
    if (command === undefined || this.row.hidden) return false;
    this.choose(command);
    return true;
  }

  setGame(game: string): void {
    this.playing = game;
    this.row.hidden = game !== this.from;
  }

  clear(): void {
    this.commands = [];
    this.row.replaceChildren();
    this.row.hidden = true;
  }
}
