import { useMemo, useState, type ReactNode } from "react";
import { useStudio } from "../context";
import type { Finding, Reset, Room, Zone } from "../protocol";
import { useQuery } from "../query";
import { RecordEditor } from "../records/record-editor";
import { address, go } from "../routes";
import { Failure } from "../widgets/failure";
import { FindingLine } from "../widgets/finding-line";
import { ExitDialog } from "./exit-dialog";
import { Exits } from "./exits";
import { RoomResets } from "./resets";
import { ZoneMap } from "./zone-map";

/** A finding about a reset belongs to the room that the reset acts in. */
function roomOf({ record, line }: Finding, resets: Reset[] | undefined): string | undefined {
  if (record?.type === "zone") return resets?.find((reset) => reset.line === line)?.room.toString();
  return record?.type === "room" ? record.key : undefined;
}

function worstByRoom(
  findings: Finding[] | undefined,
  resets: Reset[] | undefined,
): Map<string, string> {
  const ofSeverity = (wanted: string) =>
    findings?.filter(({ severity }) => severity === wanted) ?? [];
  return new Map(
    [...ofSeverity("warning"), ...ofSeverity("error")].map((finding) => [
      roomOf(finding, resets) ?? "",
      finding.severity,
    ]),
  );
}

interface Props {
  zone: Zone;
  rooms: Room[];
  findings: Finding[] | undefined;
  chosen: string | undefined;
}

export function MapTab({ zone, rooms, findings, chosen }: Props): ReactNode {
  const { act } = useStudio();
  const vnum = Number(zone.key);
  const { data: resets, error } = useQuery("zone.resets", { zone: vnum });
  const [side, setSide] = useState<[room: string, direction: string]>();
  const [lastSeen, setLastSeen] = useState<string>();
  const severities = useMemo(() => worstByRoom(findings, resets?.resets), [findings, resets]);

  // A room that was just dug is in the address before it is on the map.
  const current =
    rooms.find(({ key }) => key === chosen) ??
    rooms.find(({ key }) => key === lastSeen) ??
    rooms[0];
  const home = address("zone", zone.key);
  if (!current) return <RecordEditor id={{ type: "room", key: "new" }} zone={vnum} home={home} />;
  if (current.key !== lastSeen) setLastSeen(current.key);

  const select = (key: string) => go(address("zone", zone.key, "room", key));
  async function dig(from: Room, direction: string, to?: Room) {
    const dug = await act("exit.dig", {
      room: Number(from.key),
      direction,
      ...(to && { to: Number(to.key) }),
    });
    if (dug) select(dug.key);
  }
  const sideRoom = rooms.find(({ key }) => key === side?.[0]);
  const sideExit = sideRoom?.exits.find(({ direction }) => direction === side?.[1]);
  const ofResets = findings?.filter(
    (one) => one.record?.type === "zone" && roomOf(one, resets?.resets) === current.key,
  );
  return (
    <div className="map-tab">
      <ZoneMap
        rooms={rooms}
        current={current}
        severities={severities}
        mayEdit={zone.may_edit}
        select={select}
        dig={(...way) => void dig(...way)}
        openExit={(...which) => setSide(which)}
      />
      <div className="pane">
        <RecordEditor key={current.key} id={{ type: "room", key: current.key }} home={home}>
          <Exits
            room={current}
            mayEdit={zone.may_edit}
            openExit={(direction) => setSide([current.key, direction])}
          />
          <Failure error={error} />
          {resets && (
            <RoomResets zone={zone.key} room={current.key} view={resets} mayEdit={zone.may_edit} />
          )}
          {ofResets?.map((finding, i) => (
            <FindingLine key={i} finding={finding} />
          ))}
        </RecordEditor>
      </div>
      {sideRoom && sideExit && (
        <ExitDialog room={sideRoom} exit={sideExit} close={() => setSide(undefined)} />
      )}
    </div>
  );
}
