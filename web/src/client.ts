import { part } from "./dom";
import { lookOf } from "./games";
import { CommandLine } from "./input/command-line";
import { Echo } from "./input/echo";
import { buildKeypad } from "./input/keypad";
import { Link, type LinkState } from "./link";
import { Chart } from "./map/chart";
import { compass, type Direction } from "./map/directions";
import { printable, uncoloured } from "./output/plain";
import { Screen } from "./output/screen";
import { Transcript } from "./output/transcript";
import { Chat } from "./panels/chat";
import { Gauges } from "./panels/gauges";
import { showLinkState } from "./panels/link-notice";
import { Toolbar } from "./panels/toolbar";
import {
  fitsLine,
  mostLineBytes,
  type Data,
  type Display,
  type Playing,
  type ServerMessage,
} from "./protocol";

/** Joins the parts of the page to the server. */
export class Client {
  private readonly link = new Link({
    display: () => this.display(),
    onMessage: (message) => this.receive(message),
    onState: (state) => this.changeLink(state),
  });
  private readonly toolbar = new Toolbar(() => this.changeReader());
  private readonly screen = new Screen({
    onKeys: (data) => this.sendKeys(data),
    onResize: () => this.sendDisplay(),
  });
  private readonly transcript = new Transcript();
  private readonly commandLine = new CommandLine({
    onLine: (line) => this.type(line),
    onPage: (pages) => {
      (this.toolbar.wantsScreenReader ? this.transcript : this.screen).scrollPages(pages);
    },
  });
  private readonly echo = new Echo((line) => this.showTyped(printable(line)));
  private readonly gauges = new Gauges();
  private readonly chart = new Chart((direction) => this.go(direction));
  private readonly chat = new Chat();
  private world = "";
  private prompt = "";
  private connected = false;
  /** The last text since the last prompt. It says why, if the server now closes the session. */
  private lastWords = "";
  /** The page shows an earlier session, which this link has not yet proved to be its own. */
  private isLeftOver = false;

  start(): void {
    buildKeypad(this.screen, (data) => this.sendKeys(data));
    part("connect").addEventListener("click", () => this.link.connect());
    // A click in the terminal takes the focus, so that text can be copied. Typing takes it back.
    part("terminal").addEventListener("keydown", (event) => {
      const modifier = event.ctrlKey || event.metaKey || ["Shift", "Tab"].includes(event.key);
      if (!this.screen.isFullScreen && !modifier) this.commandLine.focus();
    });
    this.link.connect();
  }

  private receive(message: ServerMessage): void {
    // A session that is taken up again names its game first. Otherwise this is a login.
    if (this.isLeftOver && (message.type === "text" || message.type === "prompt")) this.wipe();
    if (message.type === "text") this.write(message.text);
    else if (message.type === "prompt") this.ask(message.text, message.secret);
    else if (message.type === "keys") this.setFullScreen(message.on);
    else if (message.type === "data") this.learn(message);
  }

  private learn({ name, value }: Data): void {
    switch (name) {
      case "Char.Vitals":
        this.gauges.showVitals(value);
        break;
      case "Char.Status":
        this.gauges.showStatus(value);
        this.chart.belongTo(this.world, value.name);
        break;
      case "Room.Info":
        this.chart.enter(value);
        break;
      case "Comm.Channel.Text":
        this.chat.add(value);
        break;
      case "Game.Info":
        this.world = document.title = part("world").textContent = value.name;
        break;
      case "Game.Playing":
        this.isLeftOver = false;
        this.dressFor(value);
        break;
      case "Game.Commands":
        this.commandLine.vocabulary.commands = value;
        break;
      case "Session.Receipt":
        this.echo.onReceipt(value.id, value.secret);
    }
  }

  private dressFor({ account, game, name }: Playing): void {
    const look = lookOf(game);
    this.showGame(name, game === "" ? "idle" : look ? "all" : "none");
    if (look) this.gauges.dress(look);
    else this.gauges.standBy(account);
  }

  private showGame(name: string, panels: "idle" | "all" | "none"): void {
    document.title = part("world").textContent = name || this.world;
    document.body.dataset.panels = panels;
  }

  private write(ansi: string): void {
    this.screen.write(ansi);
    if (this.screen.isFullScreen) return;
    const plain = uncoloured(ansi);
    if (plain.trim() !== "") this.lastWords = ansi;
    this.transcript.write(plain);
    this.commandLine.vocabulary.notice(plain);
  }

  private ask(ansi: string, secret: boolean): void {
    const plain = uncoloured(ansi);
    this.prompt = ansi;
    this.lastWords = "";
    this.screen.prompt(ansi);
    this.transcript.prompt(plain);
    this.commandLine.ask(plain, secret);
    this.echo.onPrompt(secret);
  }

  private type(line: string): boolean {
    if (!this.connected) return false;
    this.screen.scrollToEnd();
    if (!fitsLine(line)) {
      this.write(`That is over the limit of ${mostLineBytes} bytes, so it was not sent.\r\n`);
      this.screen.prompt(this.prompt);
      return false;
    }
    this.link.send({ type: "line", text: line, id: this.echo.type(line) });
    return true;
  }

  /** The server takes a button's command only where commands are taken. */
  private go(direction: Direction): void {
    if (!this.connected || this.screen.isFullScreen) return;
    const text = compass[direction].name;
    this.screen.scrollToEnd();
    this.link.send({ type: "command", text, id: this.echo.offer(text) });
  }

  private showTyped(text: string): void {
    if (!this.screen.isFullScreen) this.screen.echo(text);
    this.transcript.echo(text);
    this.commandLine.history.add(text);
  }

  private sendKeys(data: string): void {
    if (this.screen.isFullScreen && fitsLine(data)) this.link.send({ type: "keys", data });
  }

  private display(): Display {
    return { ...this.screen.size, screen_reader: this.toolbar.wantsScreenReader };
  }

  /** The terminal reports its first size while it is being made, before there is a link. */
  private sendDisplay(): void {
    if (this.connected) this.link.send({ type: "display", ...this.display() });
  }

  private setFullScreen(on: boolean): void {
    document.body.classList.toggle("full-screen", on);
    this.screen.setSpoken(on && this.toolbar.wantsScreenReader);
    this.screen.setFullScreen(on);
    if (!on) this.commandLine.focus();
  }

  private changeReader(): void {
    this.screen.setSpoken(this.screen.isFullScreen && this.toolbar.wantsScreenReader);
    this.sendDisplay();
  }

  private changeLink(state: LinkState): void {
    const wasConnected = this.connected;
    const wasOnButton = document.activeElement === part("connect");
    this.connected = state === "open";
    showLinkState(state);
    if (this.connected) {
      this.gauges.clear();
      this.chart.clear();
      if (wasOnButton) this.commandLine.focus();
    } else if (wasConnected) {
      this.hangUp();
    }
    if (state === "closed") this.signOut();
  }

  private hangUp(): void {
    if (this.screen.isFullScreen) {
      this.screen.restore();
      this.setFullScreen(false);
    }
    this.screen.write("\r\n");
    this.echo.reset();
    this.commandLine.dropSecret();
    this.isLeftOver = true;
  }

  private signOut(): void {
    const farewell = this.lastWords;
    this.wipe();
    this.write(farewell);
    this.isLeftOver = true;
    part("connect").focus();
  }

  /** Leaves nothing for the next person to read, recall or complete. */
  private wipe(): void {
    this.isLeftOver = false;
    this.prompt = this.lastWords = "";
    const { screen, transcript, commandLine, chat, gauges, chart } = this;
    for (const holder of [screen, transcript, commandLine, chat, gauges, chart]) holder.clear();
    this.showGame("", "idle");
  }
}
