import { byId, getElement, keepFocusOnClick } from "../dom";
import { StoredValue } from "../stored-value";

const scales = { least: 0.45, usual: 1.5, most: 3, labelled: 1.3, step: 1.5 };
const dragPixels = 8;

/** Which part of the map is in view: zoomed by buttons, wheel or pinch, and moved by a drag. */
export class Viewport {
  private readonly paper = byId("paper", SVGSVGElement);
  private readonly stored = new StoredValue("localStorage", "map-scale");
  private readonly pointers = new Map<number, PointerEvent>();
  private scale = 1;
  private offset = { x: 0, y: 0 };
  private dragged = 0;

  constructor() {
    keepFocusOnClick(getElement("map"));
    getElement("zoom-in").addEventListener("click", () => this.zoom(scales.step));
    getElement("zoom-out").addEventListener("click", () => this.zoom(1 / scales.step));
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      this.zoom(1.15 ** -Math.sign(event.deltaY));
    };
    this.paper.addEventListener("wheel", onWheel, { passive: false });
    this.paper.addEventListener("pointerdown", (event) => {
      this.dragged = 0;
      this.pointers.set(event.pointerId, event);
    });
    addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel"] as const)
      addEventListener(end, (event) => this.pointers.delete(event.pointerId));
    // A drag that ends on a room is not a tap on it.
    const onClick = (event: Event) => {
      if (this.dragged > dragPixels) event.stopPropagation();
    };
    this.paper.addEventListener("click", onClick, { capture: true });
    this.zoom(Number(this.stored.get()) || scales.usual);
  }

  centre(): void {
    this.offset = { x: 0, y: 0 };
    this.show();
  }

  private zoom(factor: number): void {
    this.scale = Math.min(Math.max(this.scale * factor, scales.least), scales.most);
    this.stored.set(String(this.scale));
    this.show();
  }

  private drag(now: PointerEvent): void {
    const before = this.pointers.get(now.pointerId);
    if (!before) return;
    this.pointers.set(now.pointerId, now);
    this.dragged += distance(before, now);
    const other = [...this.pointers.values()].find((pointer) => pointer !== now);
    if (other) {
      this.zoom((distance(now, other) + 1) / (distance(before, other) + 1));
    } else if (this.dragged > dragPixels) {
      this.offset.x += (now.clientX - before.clientX) / this.scale;
      this.offset.y += (now.clientY - before.clientY) / this.scale;
      this.show();
    }
  }

  private show(): void {
    const { scale, offset } = this;
    const view = byId("view", SVGGElement);
    view.setAttribute("transform", `scale(${scale}) translate(${offset.x} ${offset.y})`);
    view.classList.toggle("labelled", scale >= scales.labelled);
  }
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
