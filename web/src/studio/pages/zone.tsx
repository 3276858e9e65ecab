import type { ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import { MapTab } from "../map/map-tab";
import type { Finding, Named, NumberedType, Zone } from "../protocol";
import { useQuery } from "../query";
import { RecordEditor } from "../records/record-editor";
import { address } from "../routes";
import { Failure } from "../widgets/failure";
import { ListAndDetail } from "../widgets/list-and-detail";
import { BalanceTab } from "./balance";
import { FindingList } from "./findings";
import { EditList } from "./history";

const listed: NumberedType[] = ["mob", "object", "shop", "quest", "trigger"];

interface RecordsProps {
  zone: Zone;
  type: NumberedType;
  records: Named[];
  findings: Finding[] | undefined;
  chosen: string | undefined;
}

function RecordsTab({
  zone,
  type,
  records,
  findings,
  chosen = records[0]?.key,
}: RecordsProps): ReactNode {
  const home = address("zone", zone.key, type);
  const entries = records.map(({ key, name, detail }) => ({
    href: `${home}/${key}`,
    name: name?.length ? name : `${type} ${key}`,
    detail: [key, detail].filter(Boolean).join(" · "),
    mark: findings?.find(
      ({ record, severity }) => record?.type === type && record.key === key && severity !== "note",
    )?.severity,
  }));
  return (
    <ListAndDetail
      label={`${capitalised(type)}s`}
      entries={entries}
      current={`${home}/${chosen ?? ""}`}
      action={() =>
        zone.may_edit && (
          <a className="button" href={`${home}/new`}>
            New {type}
          </a>
        )
      }
    >
      {chosen ? (
        <RecordEditor key={chosen} id={{ type, key: chosen }} zone={Number(zone.key)} home={home} />
      ) : (
        <p className="empty">This zone has no {type}s yet.</p>
      )}
    </ListAndDetail>
  );
}

function ZoneBar({
  zone,
  tab,
  findings,
}: {
  zone: Zone;
  tab: string;
  findings: number;
}): ReactNode {
  const { world, act, notify } = useStudio();
  const vnum = Number(zone.key);
  const tabs = [
    ["room", "Map"],
    ...listed.map((type) => [type, `${capitalised(type)}s`]),
    ["balance", "Balance"],
    ["findings", "Findings"],
    ["history", "History"],
    ["settings", "Settings"],
  ];
  const reset = async () => {
    if (await act("zone.reset", { zone: vnum }))
      notify({ words: "The zone has been reset in the game." });
  };
  return (
    <div className="zone-bar">
      <h1>
        {zone.name} {zone.is_closed && <span className="badge warning">closed</span>}
      </h1>
      <nav aria-label="Zone" className="tabs">
        {tabs.map(([name = "", label]) => (
          <a
            key={name}
            href={address("zone", zone.key, name)}
            aria-current={name === tab ? "page" : undefined}
          >
            {label}{" "}
            {name === "findings" && findings > 0 && (
              <span className="badge warning">{findings}</span>
            )}
          </a>
        ))}
      </nav>
      <div className="row">
        {zone.may_edit && <button onClick={() => void reset()}>Reset now</button>}
        {world.makes_zones && (
          <button onClick={() => void act("zone.open", { zone: vnum, open: zone.is_closed })}>
            {zone.is_closed ? "Open to players" : "Close to players"}
          </button>
        )}
      </div>
    </div>
  );
}

export function ZonePage({
  number,
  steps: [tab = "room", chosen],
}: {
  number: string;
  steps: string[];
}): ReactNode {
  const zone = useStudio().world.zones.find(({ key }) => key === number);
  const { data: view, error } = useQuery("zone", zone && { zone: Number(number) });
  // After the map, since the first check of a large world takes a moment.
  const check = useQuery("findings", view && { zone: Number(number) });
  const findings = check.data?.findings;
  if (!zone) return <p className="empty">There is no zone {number}.</p>;
  const type = listed.find((one) => one === tab);
  return (
    <div className="zone">
      <ZoneBar
        zone={zone}
        tab={tab}
        findings={findings?.filter(({ severity }) => severity !== "note").length ?? 0}
      />
      <Failure error={error} />
      {view && tab === "room" && (
        <MapTab zone={zone} rooms={view.rooms} findings={findings} chosen={chosen} />
      )}
      {view && type && (
        <RecordsTab
          key={type}
          zone={zone}
          type={type}
          records={view.records[type] ?? []}
          findings={findings}
          chosen={chosen}
        />
      )}
      {tab === "balance" && <BalanceTab zone={Number(number)} />}
      {tab === "findings" && (
        <div className="page">
          <FindingList findings={findings} error={check.error} />
        </div>
      )}
      {tab === "history" && (
        <div className="page">
          <EditList filter={{ zone: Number(number) }} />
        </div>
      )}
      {tab === "settings" && (
        <div className="pane">
          <RecordEditor id={{ type: "zone", key: number }} home={address("zone")} />
        </div>
      )}
    </div>
  );
}
