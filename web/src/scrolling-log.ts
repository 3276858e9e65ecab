/** How near the end still counts as being at it. */
const endPixels = 8;

/** A scrolling list of bounded length that shows its newest entry, unless one has scrolled back. */
export class ScrollingLog {
  private following = true;
  private lastTop = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly maxEntries: number,
  ) {
    element.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      if (scrollHeight - scrollTop - clientHeight < endPixels) this.following = true;
      else if (scrollTop < this.lastTop) this.following = false;
      this.lastTop = scrollTop;
    });
    new ResizeObserver(() => this.follow()).observe(element);
  }

  add(entries: HTMLElement[]): void {
    this.element.append(...entries.slice(-this.maxEntries));
    for (let extra = this.element.childElementCount - this.maxEntries; extra > 0; extra--) {
      this.element.firstElementChild?.remove();
    }
    this.follow();
  }

  clear(): void {
    this.element.replaceChildren();
    this.following = true;
  }

  scrollPages(pages: number): void {
    this.element.scrollBy(0, pages * this.element.clientHeight);
  }

  private follow(): void {
    if (!this.following) return;
    this.element.scrollTop = this.element.scrollHeight;
    this.lastTop = this.element.scrollTop;
  }
}
