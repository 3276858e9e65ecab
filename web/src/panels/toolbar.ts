import { byId, keepFocusOnClick, getElement } from "../dom";
import { StoredValue } from "../stored-value";

const drawers = ["map", "chat", "belongings"];

/** The buttons at the top of the page. */
export class Toolbar {
  private readonly screenReader = new StoredValue("localStorage", "screen-reader");
  private setByCharacter = false;

  constructor(private readonly onScreenReader: () => void) {
    this.showScreenReader();
    getElement("screen-reader").addEventListener("click", () => {
      this.setScreenReader(!this.wantsScreenReader);
    });

    const help = byId("help", HTMLDialogElement);
    getElement("show-help").addEventListener("click", () => help.showModal());
    getElement("close-help").addEventListener("click", () => help.close());

    for (const drawer of drawers) {
      const button = getElement(`show-${drawer}`);
      keepFocusOnClick(button);
      button.addEventListener("click", () => {
        button.classList.remove("unread");
        openDrawer(document.body.dataset.drawer === drawer ? "" : drawer);
      });
    }
  }

  get wantsScreenReader(): boolean {
    return this.screenReader.get() !== undefined;
  }

  /** The game's own `screenreader` command works the button too. */
  followCharacter(wantsReader: boolean): void {
    // It never undoes the button: only what it did itself.
    if (wantsReader ? this.wantsScreenReader : !this.setByCharacter) return;
    this.setScreenReader(wantsReader);
    this.setByCharacter = wantsReader;
  }

  private setScreenReader(on: boolean): void {
    this.setByCharacter = false;
    this.screenReader.set(on ? "on" : undefined);
    this.showScreenReader();
    this.onScreenReader();
  }

  private showScreenReader(): void {
    getElement("screen-reader").setAttribute("aria-pressed", String(this.wantsScreenReader));
    document.body.classList.toggle("screen-reader", this.wantsScreenReader);
  }
}

/** A narrow screen has room for only one of them. */
export function openDrawer(opened: string): void {
  document.body.dataset.drawer = opened;
  for (const drawer of drawers) {
    getElement(`show-${drawer}`).setAttribute("aria-expanded", String(drawer === opened));
  }
}
