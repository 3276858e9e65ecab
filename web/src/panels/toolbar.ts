import { byId, leaveFocusAlone, part } from "../dom";
import { Stored } from "../stored";

const drawers = ["map", "chat"];

/** The buttons at the top of the page. */
export class Toolbar {
  private readonly screenReader = new Stored("localStorage", "screen-reader");

  constructor(onScreenReader: () => void) {
    this.showScreenReader();
    part("screen-reader").addEventListener("click", () => {
      this.screenReader.set(this.wantsScreenReader ? undefined : "on");
      this.showScreenReader();
      onScreenReader();
    });

    const help = byId("help", HTMLDialogElement);
    part("show-help").addEventListener("click", () => help.showModal());
    part("close-help").addEventListener("click", () => help.close());

    for (const drawer of drawers) {
      const button = part(`show-${drawer}`);
      leaveFocusAlone(button);
      button.addEventListener("click", () => {
        button.classList.remove("unread");
        openDrawer(document.body.dataset.drawer === drawer ? "" : drawer);
      });
    }
  }

  get wantsScreenReader(): boolean {
    return this.screenReader.get() !== undefined;
  }

  private showScreenReader(): void {
    part("screen-reader").setAttribute("aria-pressed", String(this.wantsScreenReader));
    document.body.classList.toggle("screen-reader", this.wantsScreenReader);
  }
}

/** A narrow screen has room for the map or the chat, but not for both. */
function openDrawer(opened: string): void {
  document.body.dataset.drawer = opened;
  for (const drawer of drawers) {
    part(`show-${drawer}`).setAttribute("aria-expanded", String(drawer === opened));
  }
}
