import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { cell, centreOf, type Point } from "./geometry";

/** Pans and zooms a map. The rooms themselves are for dragging exits from. */
export class Camera {
  private readonly behaviour = zoom<SVGSVGElement, unknown>().scaleExtent([0.15, 2]);

  constructor(
    private readonly svg: SVGSVGElement,
    scene: SVGGElement,
  ) {
    this.behaviour
      .filter(
        (event: Event) =>
          event.type === "wheel" || !(event.target as Element).closest(".room, .exit, .sprout"),
      )
      .on("zoom", ({ transform }: { transform: object }) =>
        select(scene).attr("transform", (transform as typeof zoomIdentity).toString()),
      );
    select(svg).call(this.behaviour).on("dblclick.zoom", null);
  }

  /** The point of the map that is under a pointer. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.svg.getBoundingClientRect();
    const [x, y] = zoomTransform(this.svg).invert([clientX - left, clientY - top]);
    return { x, y };
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.svg), factor);
  }

  /** Shows all of these cells, unless that would make them smaller than `least`. */
  fit(cells: Point[], least = 0.15): void {
    const { width, height } = this.svg.getBoundingClientRect();
    const span = (axis: "x" | "y") => [
      Math.min(...cells.map((one) => one[axis])),
      Math.max(...cells.map((one) => one[axis])),
    ];
    const [[left = 0, right = 0], [top = 0, bottom = 0]] = [span("x"), span("y")];
    const scale = Math.max(
      Math.min(width / ((right - left + 1.3) * cell.x), height / ((bottom - top + 2) * cell.y), 1),
      least,
    );
    const { x, y } = centreOf({ x: (left + right) / 2, y: (top + bottom) / 2 });
    this.behaviour.transform(
      select(this.svg),
      zoomIdentity
        .translate(width / 2, height / 2)
        .scale(scale)
        .translate(-x, -y),
    );
  }

  /** Brings a cell into view, now and whenever the map changes size. Returns a way to stop. */
  follow(room: Point): () => void {
    this.reveal(room);
    const observer = new ResizeObserver(() => this.reveal(room));
    observer.observe(this.svg);
    return () => observer.disconnect();
  }

  /** Moves only if the cell is not well in view. */
  private reveal(room: Point): void {
    const { width, height } = this.svg.getBoundingClientRect();
    const now = zoomTransform(this.svg);
    const centre = centreOf(room);
    const [x, y] = now.apply([centre.x, centre.y]);
    const [across, down] = [cell.x * now.k * 0.7, cell.y * now.k];
    if (x < across || x > width - across || y < down || y > height - down)
      this.behaviour.translateTo(select(this.svg), centre.x, centre.y);
  }
}
