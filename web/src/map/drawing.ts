import type { RoomInfo } from "../protocol";
import { compass, directions } from "./directions";
import { labelLines } from "./labels";
import type { Cell, Layout, MapExit } from "./layout";

/** Pixels from one room to the next. */
export const roomSpacing = 44;
const half = 10;
const stubLength = 0.45;
const stairs = { u: "M14 -4l4 -7l4 7z", d: "M14 4l4 7l4 -7z" };
const cross = "M-2 -8h4v4h4v4h-4v8h-4v-8h-4v-4h4z";
const labelTop = 20.5;
const labelLeading = 7.5;

export interface Landmarks {
  here: RoomInfo;
  corpse: number | undefined;
  /** Where the player is walking to. */
  goal: number | undefined;
}

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function square(className: string, radius: number): SVGElement {
  const side = radius * 2;
  return shape("rect", { class: className, x: -radius, y: -radius, width: side, height: side });
}

/** A passage that cannot be drawn truly is a stub with a dot at its end. */
function drawExit({ from, direction, to }: MapExit): SVGElement[] {
  const { x, y } = compass[direction];
  const end = to ?? { x: from.x + x * stubLength, y: from.y + y * stubLength };
  const [x1, y1, x2, y2] = [
    from.x * roomSpacing,
    from.y * roomSpacing,
    end.x * roomSpacing,
    end.y * roomSpacing,
  ];
  const line = shape("line", { class: "passage", x1, y1, x2, y2 });
  return to ? [line] : [line, shape("circle", { class: "elsewhere", cx: x2, cy: y2, r: 2.5 })];
}

function drawRoom(cell: Cell, room: RoomInfo | undefined): SVGElement {
  const group = shape("g", {
    class: room ? "room visited" : "room",
    transform: `translate(${cell.x * roomSpacing} ${cell.y * roomSpacing})`,
  });
  const title = shape("title", {});
  title.textContent = room?.name ?? "Unexplored";
  group.append(title, square("target", roomSpacing / 2), square("walls", room ? half : half - 3));
  if (!room) return group;

  group.dataset.ground = room.details.includes("dark") ? "dark" : room.environment;
  for (const way of ["u", "d"] as const) {
    if (way in room.exits) group.append(shape("path", { class: "stairs", d: stairs[way] }));
  }
  if (room.details.includes("shop")) group.append(shape("circle", { class: "shop", r: 5 }));
  return group;
}

function drawLabel(cell: Cell, room: RoomInfo | undefined): SVGElement[] {
  return labelLines(room?.name ?? "").map((line, row) => {
    const y = cell.y * roomSpacing + labelTop + row * labelLeading;
    const text = shape("text", { class: "room-label", x: cell.x * roomSpacing, y });
    text.textContent = line;
    return text;
  });
}

/** One floor, with the player's room at the origin. */
export function draw(
  layout: Layout,
  rooms: ReadonlyMap<number, RoomInfo>,
  { here, corpse, goal }: Landmarks,
  walkTo: (room: number) => void,
): SVGElement[] {
  const drawn = [...layout.cells].map(([number, cell]) => {
    const room = drawRoom(cell, rooms.get(number));
    const way = directions.find((direction) => here.exits[direction] === number);
    if (way) room.dataset.exit = way;
    if (number === corpse) room.append(shape("path", { class: "corpse", d: cross }));
    room.classList.toggle("goal", number === goal);
    room.addEventListener("click", () => walkTo(number));
    return room;
  });
  const labels = [...layout.cells].flatMap(([number, cell]) => drawLabel(cell, rooms.get(number)));
  return [...layout.passages.flatMap(drawExit), ...drawn, ...labels];
}
