import { getElement, keepFocusOnClick } from "../dom";
import { openDrawer } from "./toolbar";

/** On a small screen, the room that one wakes in pushes the news of a death out of view. */
export class DeathNotice {
  private readonly notice = getElement("death-notice");

  constructor() {
    keepFocusOnClick(this.notice);
    this.notice.addEventListener("click", () => this.hide());
    getElement("show-corpse").addEventListener("click", () => openDrawer("map"));
  }

  show(): void {
    this.notice.hidden = false;
  }

  hide(): void {
    this.notice.hidden = true;
  }
}
