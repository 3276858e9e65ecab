import { byId, keepFocusOnClick, getElement } from "../dom";
import { History } from "./history";
import { Completer } from "./completer";

export interface CommandLineHandlers {
  /** Returns false to leave the line where it is. `follows` is for a later line of one paste. */
  onLine(line: string, follows: boolean): boolean;
  onPage(pages: number): void;
  /** For a key on an empty line. Returns whether it was a command by itself. */
  onFirstKey(key: string): boolean;
}

/** The input line, with its history, completion and masking. */
export class CommandLine {
  history = new History();
  completer = new Completer();
  private readonly input = byId("command", HTMLInputElement);
  /** What further presses of Tab will offer. */
  private completions: string[] = [];

  constructor(private readonly handlers: CommandLineHandlers) {
    keepFocusOnClick(getElement("send"));
    getElement("command-line").addEventListener("submit", (event) => {
      event.preventDefault();
      if (handlers.onLine(this.input.value, false)) this.empty();
    });
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Tab") this.completions = [];
      const modified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey;
      if (!modified && !event.isComposing && this.press(event.key)) event.preventDefault();
    });
    this.input.addEventListener("input", () => this.resetRecall());
    this.input.addEventListener("pointerdown", () => this.resetRecall());
    this.input.addEventListener("paste", (event) => this.paste(event));
  }

  private get isSecret(): boolean {
    return this.input.type === "password";
  }

  focus(): void {
    this.input.focus();
  }

  /** Leaves the player to finish a command. */
  begin(words: string): void {
    if (!this.isSecret) this.input.value = words;
    this.focus();
  }

  /** Shows what is being asked for. A question is repeated in the line; the game's prompt is not. */
  ask(prompt: string, secret: boolean): void {
    if (secret !== this.isSecret) {
      if (!secret) this.empty(); // Half a password must not be unmasked.
      this.input.type = secret ? "password" : "text";
    }
    const question = /^(.+\?|.+(?=:))[:\s]*$/.exec(prompt)?.[1];
    this.input.placeholder = question ?? "Type a command";
    this.input.setAttribute("aria-label", question ?? "Command");
  }

  /** Half a password must not reach the next connection. */
  dropSecret(): void {
    if (this.isSecret) this.empty();
  }

  /** Forgets all that has been typed and seen. */
  clear(): void {
    this.history = new History();
    this.completer = new Completer();
    this.ask("", false);
    this.empty();
  }

  /** Returns whether the key was of use here. */
  private press(key: string): boolean {
    if (key === "Escape") this.empty();
    else if (key === "PageUp") this.handlers.onPage(-1);
    else if (key === "PageDown") this.handlers.onPage(1);
    else if (this.isSecret) return false;
    else if (key === "ArrowUp") this.input.value = this.history.older(this.input.value);
    else if (key === "ArrowDown") this.input.value = this.history.newer(this.input.value);
    else if (key === "Tab") return this.complete();
    else return this.input.value === "" && this.handlers.onFirstKey(key);
    return true;
  }

  /** With nothing to complete, Tab moves on as it does anywhere. */
  private complete(): boolean {
    const caret = this.input.selectionStart ?? 0;
    const typed = this.input.value.slice(0, caret);
    if (this.completions.length === 0) this.completions = this.completer.completions(typed);
    const next = this.completions.shift();
    if (next === undefined) return false;
    this.completions.push(typed);
    this.input.setRangeText(next, 0, caret, "end");
    return true;
  }

  /** Pasted lines are sent one by one, where a text field would run them together. */
  private paste(event: ClipboardEvent): void {
    const [first = "", ...others] = event.clipboardData?.getData("text").split(/\r\n?|\n/) ?? [];
    if (others.length === 0) return;
    event.preventDefault();
    this.input.setRangeText(first);
    for (const [position, line] of others.entries()) {
      if (!this.handlers.onLine(this.input.value, position > 0)) return;
      this.input.value = line;
    }
  }

  private empty(): void {
    this.input.value = "";
    this.resetRecall();
  }

  private resetRecall(): void {
    this.history.rewind();
    this.completions = [];
  }
}
