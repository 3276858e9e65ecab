import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { ClientMessage, Display } from "../../src/protocol";
import { eventually } from "./eventually";

export const password = "damp-gannet-77";

/** Someone at the page, who types on the keyboard and reads what is shown. */
export class Player {
  readonly input: Locator;
  /** The displays that the page has reported to the server, oldest first. */
  readonly displays: Display[] = [];

  constructor(readonly page: Page) {
    this.input = page.locator("#command");
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        const message = JSON.parse(String(payload)) as ClientMessage;
        if ("columns" in message) this.displays.push(message);
      });
    });
  }

  /** The rows now in view, or the log if that has taken their place. */
  async screen(): Promise<string> {
    const lines = this.page.locator(".xterm-rows > div:visible, #transcript > p:visible");
    return (await lines.allTextContents()).join("\n").replaceAll("\u00a0", " ").trimEnd();
  }

  /** Waits for some words, wherever their lines are broken. */
  async sees(words: string): Promise<void> {
    await eventually(async () => {
      const screen = await this.screen();
      assert.ok(screen.replace(/\s+/g, " ").includes(words), `No "${words}" in:\n${screen}`);
    });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Taps where some words are written on the terminal. */
  async tap(words: string, spans = "span", pixelsBelow = 0): Promise<void> {
    await this.sees(words);
    // A row that is redrawn while it is being measured has no box.
    await eventually(async () => {
      const span = this.page.locator(`.xterm-rows ${spans}`, { hasText: words }).last();
      const box = await span.boundingBox();
      assert.ok(box);
      await this.page.touchscreen.tap(box.x + 3, box.y + box.height / 2 + pixelsBelow);
    });
  }

  async tapLink(words: string, pixelsBelow = 0): Promise<void> {
    await this.tap(words, "span[class*=xterm-underline]", pixelsBelow);
  }

  async write(text: string): Promise<void> {
    await this.page.keyboard.insertText(text);
  }

  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
    await this.page.evaluate((lines) => navigator.clipboard.writeText(lines), text);
    await this.press("ControlOrMeta+v");
  }

  /** The lines that Up recalls, newest first. */
  async history(): Promise<string[]> {
    const lines = [""];
    for (;;) {
      await this.press("ArrowUp");
      const line = await this.input.inputValue();
      if (line === lines.at(-1)) break;
      lines.push(line);
    }
    await this.press("Escape");
    return lines.slice(1);
  }

  /** All the text in the page, hidden or not, with the terminal at the top of its scrollback. */
  async pageText(): Promise<string> {
    const text = async () => (await this.page.locator("body").textContent()) ?? "";
    const newest = await text();
    await this.press(...Array<string>(10).fill("PageUp"));
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return (newest + (await text())).replaceAll("\u00a0", " ");
  }

  async type(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.write(line);
      await this.press("Enter");
    }
  }

  async isAsked(question: string): Promise<void> {
    await this.page.getByPlaceholder(question, { exact: true }).waitFor();
  }

  async answer(question: string, line: string): Promise<void> {
    await this.isAsked(question);
    await this.type(line);
  }

  async create(name: string): Promise<void> {
    await this.answer("Your name", name);
    await this.answer("Choose a password", password);
    await this.answer("Repeat the password", password);
    await this.answer("Which game?", "1");
    await this.answer("Are you male, female or neither?", "female");
    await this.answer("Which class will you be?", "warrior");
    await this.isIn("The Receiving House");
  }

  /** From the realm, by way of the menu. */
  async switchTo(game: string): Promise<void> {
    await this.type("quit");
    await this.answer("Which game?", game);
  }

  async isIn(room: string): Promise<void> {
    await this.page.locator("#room-name", { hasText: room }).waitFor({ state: "attached" });
  }

  async hasMapped(...rooms: string[]): Promise<void> {
    await eventually(async () => {
      const mapped = await this.page.locator(".room.visited").allTextContents();
      assert.deepEqual(mapped.sort(), rooms.sort());
    });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  gauge(name: string): Locator {
    return this.page.getByRole("meter", { name });
  }

  async hasFocusOn(element: Locator): Promise<void> {
    await element.and(this.page.locator(":focus")).waitFor({ state: "attached" });
  }
}
