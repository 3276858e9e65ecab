import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "playwright-core";
import { timeoutMs } from "./eventually";
import { Player } from "./player";
import { Proxy } from "./proxy";
import { startServer, type Server } from "./server";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };
export const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

export class Game {
  /** Errors, breaches of the content security policy, and requests that went astray. */
  readonly faults: string[] = [];

  constructor(
    private readonly browser: Browser,
    readonly proxy: Proxy,
    readonly server: Server,
  ) {}

  /** Opens the page in a browser profile of its own. */
  async visit(
    device: BrowserContextOptions = desktop,
    prepare?: (page: Page) => Promise<unknown>,
  ): Promise<Player> {
    const page = await this.blankPage(device);
    await prepare?.(page);
    const player = new Player(page);
    await page.goto(this.proxy.url);
    return player;
  }

  async blankPage(device: BrowserContextOptions = desktop): Promise<Page> {
    return this.tabIn(await this.browser.newContext(device));
  }

  /** Closes a player's tab, and opens the page in another of the same browser profile. */
  async reopen(player: Player): Promise<Player> {
    const next = new Player(await this.tabIn(player.page.context()));
    await player.page.close();
    await next.page.goto(this.proxy.url);
    return next;
  }

  private async tabIn(profile: BrowserContext): Promise<Page> {
    const page = await profile.newPage();
    page.setDefaultTimeout(timeoutMs);
    await this.watch(page);
    return page;
  }

  async newcomer(name: string, device: BrowserContextOptions = desktop): Promise<Player> {
    const player = await this.visit(device);
    await player.create(name);
    return player;
  }

  private async watch(page: Page): Promise<void> {
    const site = this.proxy.url; // A page may still make requests once the proxy has stopped.
    const checkAddress = (url: string) => {
      if (!url.replace(/^ws/, "http").startsWith(site)) this.faults.push(`Stray ${url}`);
    };
    page.on("request", (request) => checkAddress(request.url()));
    page.on("websocket", (socket) => checkAddress(socket.url()));
    page.on("response", (reply) => {
      if (reply.status() >= 400) this.faults.push(`${reply.status()} for ${reply.url()}`);
    });
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    await page.exposeFunction("reportError", (directive: string) => this.faults.push(directive));
    await page.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => reportError(event.violatedDirective));
    });
  }
}

export function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(found, "Put chromium on the PATH, or name a browser in CHROMIUM.");
  return found;
}

/** A test with a server, a proxy and a browser to itself. Any fault in the page fails it. */
export function playTest(
  name: string,
  play: (game: Game) => Promise<void>,
  start = startServer,
): void {
  test(name, async (t) => {
    const server = await start();
    t.after(() => server.stop());
    const proxy = new Proxy(server.port);
    await proxy.start();
    t.after(() => proxy.stop());
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    });
    t.after(() => browser.close());

    const game = new Game(browser, proxy, server);
    await play(game);
    assert.deepEqual(game.faults, []);
  });
}
