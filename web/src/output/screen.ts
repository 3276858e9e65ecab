import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { keepFocusOnClick, getElement } from "../dom";
import { clickReport } from "../input/clicks";
import { isMenuOpen, keyAt, type Line } from "../input/hot-keys";
import { wrapped } from "./plain";
import { keepStylesWithinPolicy } from "./strict-styles";
import { fontFamily, theme } from "./theme";
import { isWideOf, pointsInReach, slipPixels } from "./thumb";

const scrollbackLines = 10_000;
const classic = { columns: 80, rows: 24 };
const fontPixels = { prose: 16, fullScreen: 20, smallest: 13, squeezed: 5 };
/** Prose is easier to read with some leading, but box-drawing characters must touch. */
const lineHeight = { prose: 1.12, fullScreen: 1 };
const yellow = 3;
const tapPixels = 16;
const leaveAlternateScreen = "\x1b[?1049l\x1b[!p";
const fullReset = "\x1bc";

export interface ScreenHandlers {
  onKeys(data: string): void;
  onResize(): void;
  /** There are several if a thumb fell between them. `isUnsure` means that it fell wide of them all. */
  onLinks(addresses: string[], tap: MouseEvent, isUnsure: boolean): void;
}

/** The terminal. It only shows text, until a full-screen game asks for the keys as well. */
export class Screen {
  private readonly host = getElement("terminal");
  private readonly fitter = new FitAddon();
  private readonly terminal = new Terminal({
    theme,
    fontFamily,
    fontWeightBold: 600,
    scrollback: scrollbackLines,
    cursorInactiveStyle: "none",
    linkHandler: {
      allowNonHttpProtocols: true,
      activate: (click, address) => {
        if (!this.isTouched) this.handlers.onLinks([address], click, false);
      },
      hover: (_, address) => (this.hoveredLink = address),
      leave: () => (this.hoveredLink = undefined),
    },

    overviewRuler: { width: 8 }, // This is also the width of the scroll bar.
  });
  private fullScreen = false;
  private squeezed = false;
  private atPrompt = false;
  private isTouched = false;
  private hoveredLink: string | undefined;
  /** A door keeps the width that it was told at the start, however the window changes. */
  private doorColumns = 0;

  constructor(private readonly handlers: ScreenHandlers) {
    keepStylesWithinPolicy();
    this.terminal.loadAddon(this.fitter);
    this.terminal.open(this.host);
    this.terminal.onData((data) => handlers.onKeys(data));
    // Shift+Tab always leads out, so that the keyboard is never trapped.
    this.terminal.attachCustomKeyEventHandler(
      (event) => this.fullScreen && !(event.key === "Tab" && event.shiftKey),
    );
    this.setUpScrollButton();
    this.scrollByTouch();
    this.setUpTaps();
    this.setFullScreen(false);
    new ResizeObserver(() => this.fit()).observe(this.host);
  }

  get size(): { columns: number; rows: number } {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  get isFullScreen(): boolean {
    return this.fullScreen;
  }

  /** The reply to a line that was typed ahead would otherwise run on from the prompt before it. */
  write(ansi: string): void {
    if (this.atPrompt && !ansi.startsWith("\r\n")) this.terminal.write("\r\n");
    this.atPrompt = false;
    this.terminal.write(ansi);
  }

  /** The server wraps text, but not prompts. */
  prompt(ansi: string): void {
    this.write(this.fullScreen ? ansi : wrapped(ansi, this.size.columns));
    this.atPrompt = ansi !== "";
  }

  echo(line: string): void {
    this.atPrompt = false;
    this.write(`\x1b[97m${line}\x1b[0m\r\n`);
  }

  /** Scrollback and all. It is written, so that it comes after any text that is still queued. */
  clear(): void {
    this.atPrompt = false;
    this.terminal.write(fullReset);
  }

  scrollPages(pages: number): void {
    this.terminal.scrollPages(pages);
  }

  scrollToEnd(): void {
    this.terminal.scrollToBottom();
  }

  setFullScreen(on: boolean): void {
    if (on && !this.fullScreen) this.doorColumns = Math.min(this.size.columns, classic.columns);
    this.fullScreen = on;
    this.terminal.options.disableStdin = !on;
    this.terminal.options.lineHeight = on ? lineHeight.fullScreen : lineHeight.prose;
    this.terminal.textarea?.setAttribute("tabindex", on ? "0" : "-1");
    this.terminal.textarea?.setAttribute("inputmode", "none");
    this.fit();
    if (on) this.terminal.focus();
  }

  /** Tidies up after a full-screen game that was cut off. */
  restore(): void {
    this.write(leaveAlternateScreen);
  }

  /** Has the terminal describe its rows to a screen reader. */
  setScreenReaderMode(on: boolean): void {
    this.terminal.options.screenReaderMode = on;
  }

  /** Lets full-screen text be as small as it takes to fit the classic screen. */
  setShrinkToFit(on: boolean): void {
    this.squeezed = on;
    this.fit();
  }

  /** Brings up a phone's own keyboard, which only a fresh focus does. */
  showKeyboard(): void {
    this.terminal.textarea?.setAttribute("inputmode", "text");
    this.terminal.blur();
    this.terminal.focus();
  }

  /** Takes the largest type in which the classic screen fits, and reports the new size. */
  private fit(): void {
    const before = this.size;
    const smallest = this.fullScreen && this.squeezed ? fontPixels.squeezed : fontPixels.smallest;
    const largest = this.fullScreen ? fontPixels.fullScreen : fontPixels.prose;
    const rows = this.fullScreen ? classic.rows : 0;
    const isDoor = this.fullScreen && this.terminal.buffer.active.type === "normal";
    for (let pixels = largest; pixels >= fontPixels.squeezed; pixels -= 0.5) {
      this.terminal.options.fontSize = pixels;
      const room = this.fitter.proposeDimensions();
      if (room && room.cols >= classic.columns && room.rows >= rows) break;
      if (pixels <= smallest && !(isDoor && room && room.cols < this.doorColumns)) break;
    }
    this.fitter.fit();
    if (this.size.columns !== before.columns || this.size.rows !== before.rows) {
      this.handlers.onResize();
    }
  }

  /** A drag selects text. Two quick taps are two keys, though they would select a word. */
  private setUpTaps(): void {
    let down = { clientX: 0, clientY: 0 };
    this.host.addEventListener("pointerdown", (event) => {
      down = event;
      this.isTouched = event.pointerType === "touch";
    });
    this.host.addEventListener("click", (event) => {
      const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (moved >= tapPixels) return;
      if (this.fullScreen) this.pressKeyAt(event);
      else if (this.isTouched) this.followLinksNear(event);
    });
  }

  /** The terminal gives a link's address only to a mouse that is over it. */
  private followLinksNear(tap: MouseEvent): void {
    const links = this.host.querySelectorAll(".xterm-rows [class*=xterm-underline]");
    const boxes = Array.from(links, (link) => link.getBoundingClientRect());
    const points = pointsInReach(tap, boxes);
    const addresses = points.flatMap((point) => {
      this.host.querySelector(".xterm-screen")?.dispatchEvent(new MouseEvent("mousemove", point));
      return this.hoveredLink ?? [];
    });
    const isUnsure = points.every((point) => isWideOf(tap, point));
    if (addresses.length > 0) this.handlers.onLinks(addresses, tap, isUnsure);
  }

  private pressKeyAt({ clientX, clientY }: MouseEvent): void {
    const box = this.host.querySelector(".xterm-screen")?.getBoundingClientRect();
    if (!box) return;
    const { cols, rows, buffer } = this.terminal;
    const column = Math.floor(((clientX - box.x) / box.width) * cols);
    const rowAt = (y: number) => Math.floor(((y - box.y) / box.height) * rows);
    const { viewportY, baseY, type } = buffer.active;
    if (viewportY !== baseY) return;
    const row = rowAt(clientY);
    const reach = this.isTouched ? [slipPixels / 2, -slipPixels / 2, slipPixels, -slipPixels] : [];
    const isOnMap = type === "alternate" && row >= 0 && row < rows;
    const key =
      [0, ...reach].flatMap((down) => this.keyWrittenAt(column, rowAt(clientY + down)) ?? [])[0] ??
      (isOnMap ? clickReport(column, row) : undefined);
    if (key === undefined) return;
    this.terminal.clearSelection();
    this.handlers.onKeys(key);
  }

  private keyWrittenAt(column: number, row: number): string | undefined {
    const { rows, buffer } = this.terminal;
    const { viewportY, cursorY, type } = buffer.active;
    const lines = Array.from({ length: rows }, (_, at) => this.lineAt(viewportY + at));
    const line = lines[row];
    if (!line) return undefined;
    // A door scrolls, and asks at the cursor. A game on the alternate screen is redrawn whole.
    const isDoor = type === "normal";
    const hasCursor = isDoor && row === cursorY;
    if (isDoor && !hasCursor && !isMenuOpen(lines.slice(0, cursorY + 1), row)) return undefined;
    const isLast = !isDoor && row === rows - 1;
    const isNextToLast = !isDoor && row === rows - 2;
    return keyAt({ ...line, hasCursor, isLast, isNextToLast }, column);
  }

  private lineAt(row: number): Line {
    const line = this.terminal.buffer.active.getLine(row);
    const isHot = (at: number) => {
      const cell = line?.getCell(at);
      return Boolean(cell?.isBold()) && cell?.getFgColor() === yellow;
    };
    return { text: line?.translateToString() ?? "", isHot };
  }

  private setUpScrollButton(): void {
    const button = getElement("newest");
    keepFocusOnClick(button);
    button.addEventListener("click", () => this.scrollToEnd());
    this.terminal.onRender(() => {
      const { viewportY, baseY } = this.terminal.buffer.active;
      button.hidden = viewportY === baseY;
    });
  }

  /** xterm.js 6.0 scrolls by wheel but not by finger. */
  private scrollByTouch(): void {
    let anchor = 0;
    this.host.addEventListener("pointerdown", (event) => (anchor = event.clientY));
    this.host.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") return;
      // The row under the finger is replaced as soon as it scrolls.
      this.host.setPointerCapture(event.pointerId);
      const rowHeight = this.host.clientHeight / this.terminal.rows;
      const lines = Math.trunc((anchor - event.clientY) / rowHeight);
      anchor -= lines * rowHeight;
      this.terminal.scrollLines(lines);
    });
  }
}
