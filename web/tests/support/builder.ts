import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Game } from "./game";
import { obstaclesIn } from "./obstacles";
import { password } from "./player";

/** Someone at the studio's page. */
export class Builder {
  constructor(readonly page: Page) {}

  /** Makes the account, gives it the role, and signs in. */
  static async signIn(game: Game, name: string, role: string): Promise<Builder> {
    const player = await game.newcomer(name);
    await player.page.close();
    game.server.admin("grant", name, role);
    const builder = new Builder(await game.blankPage());
    await builder.page.goto(`${game.proxy.url}studio/`);
    await builder.fill({ Name: name, Password: password });
    await builder.press("Sign in");
    await builder.page.getByRole("navigation", { name: "Studio" }).waitFor();
    return builder;
  }

  /** The dialog if one is open, and otherwise the page. */
  private get top(): Locator {
    return this.page.locator("dialog[open], body:not(:has(dialog[open]))");
  }

  field(label: string): Locator {
    return this.top
      .getByLabel(label, { exact: true })
      .and(this.page.locator(":not(ul, form)"))
      .first();
  }

  async fill(values: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(values))
      await this.replace(this.field(label), value);
  }

  /** By keys, as a person would. */
  async replace(input: Locator, text: string): Promise<void> {
    await input.press("ControlOrMeta+a");
    await input.press("Delete");
    await this.page.keyboard.insertText(text);
  }

  async choose(label: string, choice: string): Promise<void> {
    await this.field(label).selectOption(choice);
  }

  async pick(label: string, name: string): Promise<void> {
    await this.field(label).fill(name);
    await this.page.getByRole("listbox").getByRole("option", { name }).first().click();
  }

  async press(name: string): Promise<void> {
    await this.top.getByRole("button", { name, exact: true }).click();
  }

  async follow(name: string): Promise<void> {
    await this.page.getByRole("link", { name, exact: true }).last().click();
  }

  async open(route: string): Promise<void> {
    await this.page.evaluate((hash) => (location.hash = hash), route);
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor();
  }

  /** Waits for the notice of an edit, and clears it. */
  async saved(summary: string): Promise<void> {
    await this.page.getByRole("region", { name: "Notices" }).getByText(summary).waitFor();
    await this.page.locator("dialog[open]").waitFor({ state: "detached" });
    await this.press("Dismiss");
  }

  async save(summary: string): Promise<void> {
    await this.press("Save");
    await this.saved(summary);
  }

  async centreOf(room: string): Promise<{ x: number; y: number }> {
    const box = await this.page.locator(".room", { hasText: room }).first().boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async drag(from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** What axe-core finds that is serious or worse. */
  async obstacles(): Promise<string[]> {
    return obstaclesIn(this.page);
  }

  /** Delays the page's requests of one method, until the function that it gives sends and counts them. */
  async hold(method: string): Promise<() => Promise<number>> {
    const release = await this.page.evaluateHandle((wanted) => {
      const send = Reflect.get(WebSocket.prototype, "send");
      const held: [WebSocket, string][] = [];
      WebSocket.prototype.send = function (data: string) {
        if ((JSON.parse(data) as { method?: string }).method === wanted) held.push([this, data]);
        else send.call(this, data);
      };
      return () => {
        WebSocket.prototype.send = send;
        for (const [socket, data] of held) socket.send(data);
        return held.length;
      };
    }, method);
    return () => release.evaluate((run) => run());
  }

  /** Sends a request on a connection of its own, as the page never would. */
  async request(method: string, params: object): Promise<{ error?: string }> {
    return this.page.evaluate(
      (wanted) =>
        new Promise((resolve) => {
          const token = Object.entries(sessionStorage).find(([key]) =>
            key.endsWith("studio-token"),
          )?.[1] as string;
          const socket = new WebSocket(new URL("ws", location.href));
          const send = (message: object) => socket.send(JSON.stringify(message));
          socket.onopen = () =>
            [
              { type: "hello" },
              { type: "request", id: 1, method: "sign_in", params: { token } },
              { type: "request", id: 2, ...wanted },
            ].forEach(send);
          socket.onmessage = ({ data }: MessageEvent<string>) => {
            const reply = data.split("\n").find((line) => line.includes('"value":{"id":2'));
            if (reply) resolve((JSON.parse(reply) as { value: object }).value);
          };
        }),
      { method, params },
    );
  }
}
