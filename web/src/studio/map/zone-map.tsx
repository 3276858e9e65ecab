import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from "react";
import { useStudio } from "../context";
import type { Room } from "../protocol";
import { Camera } from "./camera";
import {
  box,
  centreOf,
  directionBetween,
  edgeOf,
  neighbourOf,
  roomAt,
  steps,
  type Point,
} from "./geometry";
import { Floor } from "./shapes";

interface Props {
  rooms: Room[];
  current: Room;
  severities: Map<string, string>;
  mayEdit: boolean;
  select: (key: string) => void;
  /** With no far room, a new one is made. */
  dig: (from: Room, direction: string, to?: Room) => void;
  openExit: (room: string, direction: string) => void;
}

interface Drag {
  from: Room;
  to: Point;
}

const keyDirections: Partial<Record<string, string>> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
  PageUp: "up",
  PageDown: "down",
};

function floorName(floor: number): string {
  return floor === 0 ? "Ground" : `${floor > 0 ? "Up" : "Down"} ${Math.abs(floor)}`;
}

function Tools({
  rooms,
  current,
  select,
  camera,
}: Props & { camera: Camera | undefined }): ReactNode {
  const floors = [...new Set(rooms.map((room) => room.floor))].sort((a, b) => b - a);
  return (
    <>
      {floors.length > 1 && (
        <div className="floors" role="group" aria-label="Floors">
          {floors.map((floor) => (
            <button
              key={floor}
              aria-pressed={floor === current.floor}
              onClick={() => select(rooms.find((room) => room.floor === floor)?.key ?? "")}
            >
              {floorName(floor)}
            </button>
          ))}
        </div>
      )}
      <div className="zoom row" role="group" aria-label="Zoom">
        <button aria-label="Zoom out" onClick={() => camera?.zoomBy(1 / 1.3)}>
          −
        </button>
        <button aria-label="Zoom in" onClick={() => camera?.zoomBy(1.3)}>
          +
        </button>
        <button onClick={() => camera?.fit(rooms.filter((room) => room.floor === current.floor))}>
          Fit
        </button>
      </div>
    </>
  );
}

/** The ring around the current room, the buds that dig from it, and the line of a drag. */
function Overlay({ current, mayEdit, dig, drag }: Props & { drag: Drag | undefined }): ReactNode {
  const { x, y } = centreOf(current);
  const free = ["north", "east", "south", "west"].filter(
    (name) => mayEdit && !current.exits.some((exit) => exit.direction === name),
  );
  const start = drag && centreOf(drag.from);
  return (
    <>
      <rect
        className="ring"
        x={x - box.x / 2 - 3}
        y={y - box.y / 2 - 3}
        width={box.x + 6}
        height={box.y + 6}
        rx="9"
      />
      {free.map((name) => {
        const bud = edgeOf(current, steps[name] ?? { x: 0, y: 0 }, 19);
        return (
          <g
            key={name}
            className="sprout"
            transform={`translate(${bud.x} ${bud.y})`}
            onClick={() => dig(current, name)}
          >
            <title>{`Dig ${name}`}</title>
            <circle r="11" />
            <path d="M-5 0h10M0 -5v10" />
          </g>
        );
      })}
      {start && (
        <path
          className="drag"
          d={`M${start.x} ${start.y}L${drag.to.x} ${drag.to.y}`}
          markerEnd="url(#arrow)"
        />
      )}
    </>
  );
}

function pointerHandlers(
  props: Props,
  directions: string[],
  camera: Camera | undefined,
  [drag, setDrag]: [Drag | undefined, (drag?: Drag) => void],
) {
  const here = props.rooms.filter((room) => room.floor === props.current.floor);
  return {
    onPointerDown(event: PointerEvent<SVGSVGElement>) {
      const [room, direction] =
        (event.target as Element).closest<SVGElement>(".exit")?.dataset.exit?.split(" ") ?? [];
      if (room && direction) {
        props.openExit(room, direction);
        return;
      }
      const from = camera && roomAt(here, camera.pointOf(event));
      if (!from) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ from, to: centreOf(from) });
    },
    onPointerMove(event: PointerEvent) {
      if (!drag || !camera || !props.mayEdit) return;
      const to = camera.pointOf(event);
      setDrag({ ...drag, to: roomAt(here, to) === drag.from ? centreOf(drag.from) : to });
    },
    onPointerUp() {
      if (!drag) return;
      setDrag();
      const far = roomAt(here, drag.to);
      if (far === drag.from) {
        props.select(far.key);
        return;
      }
      props.dig(
        drag.from,
        directionBetween(centreOf(drag.from), far ? centreOf(far) : drag.to, directions),
        far,
      );
    },
    onPointerCancel: () => setDrag(),
  };
}

function takeKey(event: KeyboardEvent, props: Props, camera: Camera | undefined): void {
  const { rooms, current, mayEdit } = props;
  const direction = keyDirections[event.key];
  if (event.key === "+" || event.key === "-") camera?.zoomBy(event.key === "+" ? 1.3 : 1 / 1.3);
  if (!direction) return;
  event.preventDefault();
  if (!event.shiftKey) {
    props.select((neighbourOf(rooms, current, direction) ?? current).key);
    return;
  }
  if (current.exits.some((exit) => exit.direction === direction))
    props.openExit(current.key, direction);
  else if (mayEdit) props.dig(current, direction);
}

export function ZoneMap(props: Props): ReactNode {
  const { rooms, current, severities, mayEdit } = props;
  const { world } = useStudio();
  const svg = useRef<SVGSVGElement>(null);
  const scene = useRef<SVGGElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const [drag, setDrag] = useState<Drag>();
  useLayoutEffect(
    () =>
      setCamera(svg.current && scene.current ? new Camera(svg.current, scene.current) : undefined),
    [],
  );
  useLayoutEffect(
    () =>
      camera?.fit(
        rooms.filter((room) => room.floor === current.floor),
        0.8,
      ),
    [camera, current.floor],
  );
  useLayoutEffect(() => camera?.follow(current), [camera, current.key, current.x, current.y]);

  return (
    <div className="map">
      <div
        role="application"
        aria-label="Map"
        aria-describedby="map-keys"
        tabIndex={0}
        onKeyDown={(event) => takeKey(event, props, camera)}
      >
        <svg
          ref={svg}
          aria-hidden="true"
          {...pointerHandlers(props, world.directions, camera, [drag, setDrag])}
        >
          <marker
            id="arrow"
            viewBox="0 0 10 10"
            refX="9"
            refY="5"
            markerWidth="5"
            markerHeight="5"
            orient="auto"
          >
            <path d="M0 0L10 5L0 10z" />
          </marker>
          <g ref={scene}>
            <Floor rooms={rooms} floor={current.floor} severities={severities} />
            <Overlay {...props} drag={drag} />
          </g>
        </svg>
        <p className="unseen" aria-live="polite">
          {current.name}. Exits: {current.exits.map((exit) => exit.direction).join(", ") || "none"}.
        </p>
      </div>
      <Tools {...props} camera={camera} />
      <p id="map-keys" className="muted">
        {mayEdit && "Drag from a room to dig, or to link two. Click an exit for its door. "}
        Arrows, <kbd>PgUp</kbd> and <kbd>PgDn</kbd> move
        {mayEdit && (
          <>
            , and with <kbd>Shift</kbd> they dig
          </>
        )}
        .
      </p>
    </div>
  );
}
