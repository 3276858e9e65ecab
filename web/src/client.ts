import { download, getElement } from "./dom";
import { panelLabelsOf } from "./panel-labels";
import { CommandLine } from "./input/command-line";
import { Echo } from "./input/echo";
import { OfferMenu } from "./input/offers";
import { buildKeypad } from "./input/keypad";
import { catchStrayKeys } from "./input/stray-keys";
import { Connection, type ConnectionState } from "./connection";
import { MapPanel } from "./map/map-panel";
import { compass, type Direction } from "./map/directions";
import { Links } from "./output/links";
import { printable, uncoloured } from "./output/plain";
import { Screen } from "./output/screen";
import { Transcript } from "./output/transcript";
import { Belongings } from "./panels/belongings";
import { Buttons } from "./panels/buttons";
import { Chat } from "./panels/chat";
import { DeathNotice } from "./panels/death-notice";
import { Gauges } from "./panels/gauges";
import { showConnectionState } from "./panels/connection-notice";
import { Toolbar } from "./panels/toolbar";
import {
  fitsLine,
  maxLineBytes,
  type GmcpMessage,
  type Display,
  type Link,
  type Playing,
  type ServerMessage,
} from "./protocol";
import { SavedLogin } from "./saved-login";

/** Joins the parts of the page to the server. */
export class Client {
  private readonly connection = new Connection({
    display: () => this.display(),
    onMessage: (message) => this.receive(message),
    onState: (state) => this.onConnectionState(state),
  });
  private readonly toolbar = new Toolbar(() => this.onScreenReaderChange());
  private readonly screen = new Screen({
    onKeys: (data) => this.sendKeys(data),
    onResize: () => this.sendDisplay(),
    onLinks: (addresses, tap, isUnsure) => this.followLinks(addresses, tap, isUnsure),
  });
  private readonly links = new Links();
  private readonly offers = new OfferMenu();
  private readonly buttons = new Buttons((command) => this.choose(command));
  private readonly belongings = new Belongings((offers, tap) => {
    this.offers.open(offers, tap, (command) => this.choose(command));
  });

  private readonly transcript = new Transcript();
  private readonly commandLine = new CommandLine({
    onLine: (line, follows) => this.type(line, follows),
    onFirstKey: (key) => this.buttons.pressByKey(key),
    onPage: (pages) => {
      (this.toolbar.wantsScreenReader ? this.transcript : this.screen).scrollPages(pages);
    },
  });
  private readonly echo = new Echo((line) => this.showTyped(printable(line)));
  private readonly gauges = new Gauges();
  private readonly map = new MapPanel((direction) => this.go(direction));
  private readonly deathNotice = new DeathNotice();
  private readonly chat = new Chat((text) => this.talk(text));
  private readonly savedLogin = new SavedLogin((command) => this.talk(command));
  private world = "";
  /** What the map is of. A gladiator may have the name of a realm character, but not their map. */
  private mapped = "";
  private prompt = "";
  private connected = false;
  /** The last text since the last prompt. It says why, if the server now closes the session. */
  private lastText = "";
  /** The page still shows an earlier session, and it is not yet known whether this resumes it. */
  private showsOldSession = false;

  start(): void {
    buildKeypad(this.screen, (data) => this.sendKeys(data));
    getElement("connect").addEventListener("click", () => this.connection.connect());
    catchStrayKeys({
      isFullScreen: () => this.screen.isFullScreen,
      focusLine: () => this.commandLine.focus(),
      sendKeys: (data) => this.sendKeys(data),
    });
    this.connection.connect();
  }

  private receive(message: ServerMessage): void {
    // A resumed session names its game first. Otherwise this is a login.
    if (this.showsOldSession && (message.type === "text" || message.type === "prompt"))
      this.clearAll();
    if (message.type === "text") this.write(message.text, message.links);
    else if (message.type === "prompt") this.ask(message.text, message.secret);
    else if (message.type === "keys") this.setFullScreen(message.on);
    else if (message.type === "data") this.onGmcp(message);
  }

  private onGmcp({ name, value }: GmcpMessage): void {
    switch (name) {
      case "Char.Vitals":
        this.gauges.showVitals(value);
        break;
      case "Char.Status":
        this.gauges.showStatus(value);
        this.map.setCharacter(this.mapped, value.name);
        this.map.setFighting(value.enemy !== "");
        break;
      case "Char.Born":
        this.map.setBirth(value.time);
        break;
      case "Char.Corpse":
        this.map.markCorpse(value.room);
        this.deathNotice.show();
        break;
      case "Session.Saved":
        this.savedLogin.keep(value);
        break;
      case "Session.ScreenReader":
        this.toolbar.followCharacter(value);
        break;
      case "Room.Info":
        this.map.enter(value);
        break;
      case "Char.Items.List":
        this.belongings.showItems(value.items);
        break;
      case "Char.Afflictions.List":
        this.belongings.showAffects("afflictions", value);
        break;
      case "Char.Defences.List":
        this.belongings.showAffects("defences", value);
        break;
      case "Char.Quest":
        this.belongings.showQuest(value);
        break;
      case "Group.Info":
        this.belongings.showGroup(value);
        break;
      case "Game.Buttons":
        this.buttons.show(value);
        break;
      case "Comm.Channel.Text":
        this.chat.add(value);
        break;
      case "Game.Info":
        this.world = document.title = getElement("world").textContent = value.name;
        break;
      case "Game.Playing":
        this.showsOldSession = false;
        this.onGameChange(value);
        break;
      case "Game.Commands":
        this.commandLine.completer.commands = value;
        break;
      case "Account.Export":
        download(`${value.name}.json`, JSON.stringify(value, null, 2));
        break;
      case "Session.Receipt":
        this.echo.onReceipt(value.id, value.secret);
    }
  }

  private onGameChange({ account, game, name }: Playing): void {
    const labels = panelLabelsOf(game);
    this.chat.open(account);
    this.savedLogin.onLogin(account);
    this.map.stopWalking();
    this.deathNotice.hide();
    this.mapped = game === "arena" ? `${this.world}:arena` : this.world;
    this.buttons.setGame(game);
    document.body.dataset.game = game;

    this.showGame(name, game === "" ? "idle" : labels ? "all" : "none");
    if (labels) this.gauges.setLabels(labels);
    else this.gauges.showBetweenGames(account);
  }

  private showGame(name: string, panels: "idle" | "all" | "none"): void {
    document.title = getElement("world").textContent = name || this.world;
    document.body.dataset.panels = panels;
  }

  private write(ansi: string, links?: Link[]): void {
    this.screen.write(links ? this.links.mark(ansi, links) : ansi);
    if (this.screen.isFullScreen) return;
    const plain = uncoloured(ansi);
    if (plain.trim() !== "") this.lastText = ansi;
    this.transcript.write(plain);
    this.commandLine.completer.addWords(plain);
  }

  private ask(ansi: string, secret: boolean): void {
    const plain = uncoloured(ansi);
    this.prompt = ansi;
    this.links.onPrompt(plain);

    this.lastText = "";
    this.screen.prompt(ansi);
    this.transcript.prompt(plain);
    this.commandLine.ask(plain, secret);
    this.echo.onPrompt(secret);
    this.chat.onPrompt();
  }

  private type(line: string, follows: boolean): boolean {
    if (!this.connected) return false;
    this.map.stopWalking();
    this.screen.scrollToEnd();
    if (!fitsLine(line)) {
      this.write(`That is over the limit of ${maxLineBytes} bytes, so it was not sent.\r\n`);
      this.screen.prompt(this.prompt);
      return false;
    }
    this.connection.send({ type: "line", text: line, id: this.echo.type(line), follows });
    return true;
  }

  private talk(text: string): boolean {
    if (!this.connected || !fitsLine(text)) return false;
    this.connection.send({ type: "talk", text });
    return true;
  }

  private followLinks(addresses: string[], tap: MouseEvent, isUnsure: boolean): void {
    this.map.stopWalking();
    const targets = () => addresses.flatMap((address) => this.links.read(address) ?? []);
    const offers = [...new Set(targets().flatMap((target) => target.offers))];
    const choose = (text: string) =>
      this.choose(text, targets().find((target) => target.offers.includes(text))?.isAnswer);
    // The terminal reports a click before the page does, which would close the menu again.
    setTimeout(() => this.offers.open(offers, tap, choose, isUnsure));
  }

  private go(direction: Direction): void {
    this.choose(compass[direction].name);
  }

  /** Unless it answers a question, the server takes it only where commands are taken. */
  private choose(text: string, isAnswer = false): void {
    if (!this.connected || this.screen.isFullScreen) return;
    if (text.endsWith(" ")) {
      this.commandLine.begin(text);
      return;
    }
    this.screen.scrollToEnd();
    const id = this.echo.awaitReceipt(text);
    this.connection.send({ type: isAnswer ? "line" : "command", text, id });
  }

  private showTyped(text: string): void {
    if (!this.screen.isFullScreen) this.screen.echo(text);
    this.transcript.echo(text);
    this.commandLine.history.add(text);
  }

  private sendKeys(data: string): void {
    if (this.screen.isFullScreen && fitsLine(data)) this.connection.send({ type: "keys", data });
  }

  private display(): Display {
    return { ...this.screen.size, screen_reader: this.toolbar.wantsScreenReader };
  }

  /** The terminal reports its first size while it is being made, before it is connected. */
  private sendDisplay(): void {
    if (this.connected) this.connection.send({ type: "display", ...this.display() });
  }

  private setFullScreen(on: boolean): void {
    document.body.classList.toggle("full-screen", on);
    this.screen.setScreenReaderMode(on && this.toolbar.wantsScreenReader);
    this.screen.setFullScreen(on);
    if (!on) this.commandLine.focus();
  }

  private onScreenReaderChange(): void {
    this.screen.setScreenReaderMode(this.screen.isFullScreen && this.toolbar.wantsScreenReader);
    this.sendDisplay();
  }

  private onConnectionState(state: ConnectionState): void {
    const wasConnected = this.connected;
    const wasOnButton = document.activeElement === getElement("connect");
    this.connected = state === "open";
    showConnectionState(state);
    if (this.connected) {
      this.gauges.clear();
      this.map.clear();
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
    this.showsOldSession = true;
  }

  private signOut(): void {
    const farewell = this.lastText;
    this.clearAll();
    this.write(farewell);
    this.showsOldSession = true;
    getElement("connect").focus();
  }

  /** Leaves nothing for the next person to read, recall or complete. */
  private clearAll(): void {
    this.showsOldSession = false;
    this.prompt = this.lastText = "";
    const { screen, transcript, commandLine, chat, gauges, map } = this;
    for (const holder of [screen, transcript, commandLine, chat, gauges, map]) holder.clear();
    this.savedLogin.clear();
    this.buttons.clear();
    this.belongings.clear();
    this.offers.close();
    this.deathNotice.hide();
    document.body.dataset.game = "";
    this.showGame("", "idle");
  }
}
