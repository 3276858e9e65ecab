import { memo, type ReactNode } from "react";
import { inTwoLines } from "../../map/labels";
import type { Exit, Room } from "../protocol";
import { box, centreOf, edgeOf, steps, type Point } from "./geometry";

const at = ({ x, y }: Point) => `${x} ${y}`;

/** The line of an exit, and the point on it where its door is drawn. */
function courseOf(
  room: Room,
  exit: Exit,
  far: Room | undefined,
  step: Point,
): { path: string; middle: Point } {
  const start = edgeOf(room, step);
  const middle = edgeOf(room, step, 16);
  if (!far || exit.route === "stub")
    return { path: `M${at(start)}L${at(edgeOf(room, step, 20))}`, middle: edgeOf(room, step, 8) };
  const way = far.exits.find((back) => back.to.key === room.key && back !== exit)?.direction;
  const arrival = (exit.route === "curve" && way ? steps[way] : undefined) ?? {
    x: -step.x,
    y: -step.y,
  };
  const end = edgeOf(far, arrival);
  if (exit.route === "straight")
    return {
      path: `M${at(start)}L${at(end)}`,
      middle: { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 },
    };
  return {
    path: `M${at(start)}C${at(edgeOf(room, step, 44))} ${at(edgeOf(far, arrival, 44))} ${at(end)}`,
    middle,
  };
}

function ExitShape({
  room,
  exit,
  far,
}: {
  room: Room;
  exit: Exit;
  far: Room | undefined;
}): ReactNode {
  const step = steps[exit.direction];
  if (!step || exit.route === "none") return null;
  const { path, middle } = courseOf(room, exit, far, step);
  const isStub = !far || exit.route === "stub";
  const tip = edgeOf(room, step, 20);
  return (
    <g
      className={`exit ${exit.route}${exit.is_hidden ? " hidden" : ""}`}
      data-exit={`${room.key} ${exit.direction}`}
    >
      <title>{`${exit.direction} to ${exit.to.name ?? ""}${exit.door ? `, by a door that starts ${exit.door}` : ""}`}</title>
      <path className="reach" d={path} />
      <path d={path} markerEnd={exit.is_one_way && !isStub ? "url(#arrow)" : undefined} />
      {isStub && <circle className={far ? "" : "abroad"} cx={tip.x} cy={tip.y} r="4" />}
      {exit.door && (
        <rect
          className={`door ${exit.door}`}
          x={middle.x - 6}
          y={middle.y - 6}
          width="12"
          height="12"
          rx="2"
        />
      )}
    </g>
  );
}

function RoomShape({ room, severity }: { room: Room; severity: string | undefined }): ReactNode {
  const lines = inTwoLines(room.name ?? "", 17);
  const has = (direction: string) => room.exits.some((exit) => exit.direction === direction);
  return (
    <g className={`room terrain-${room.terrain}`} transform={`translate(${at(centreOf(room))})`}>
      <title>{`${room.name ?? ""} (${room.key})`}</title>
      <rect x={-box.x / 2} y={-box.y / 2} width={box.x} height={box.y} rx="7" />
      {lines.map((line, i) => (
        <text key={i} y={i * 15 - (lines.length > 1 ? 9 : 2)}>
          {line}
        </text>
      ))}
      <text className="marks" y="21">
        {room.mobs > 0 && <tspan className="mob">● </tspan>}
        {room.objects > 0 && <tspan className="thing">◆ </tspan>}
        {room.has_shop && <tspan className="shop">$ </tspan>}
        {has("up") && "▲ "}
        {has("down") && "▼"}
      </text>
      {severity && (
        <g
          className={`flag ${severity}`}
          transform={`translate(${box.x / 2 - 2} ${2 - box.y / 2})`}
        >
          <circle r="9" />
          <text y="4.5">!</text>
        </g>
      )}
    </g>
  );
}

interface Props {
  rooms: Room[];
  floor: number;
  /** The worst finding of each room, by its key. */
  severities: Map<string, string>;
}

/** One floor of a zone. It is drawn again only when that changes, and not at each move of a pointer. */
export const Floor = memo(function Floor({ rooms, floor, severities }: Props): ReactNode {
  const byKey = new Map(rooms.map((room) => [room.key, room]));
  const here = rooms.filter((room) => room.floor === floor);
  return (
    <>
      {here.map((room) =>
        room.exits.map((exit, i) => (
          <ExitShape
            key={`${room.key} ${i}`}
            room={room}
            exit={exit}
            far={byKey.get(exit.to.key)}
          />
        )),
      )}
      {here.map((room) => (
        <RoomShape key={room.key} room={room} severity={severities.get(room.key)} />
      ))}
    </>
  );
});
