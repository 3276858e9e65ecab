import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised, timeOf } from "../format";
import type { Account, Sanction, StaffOutcome, StaffRequest } from "../protocol";
import { useQuery } from "../query";
import { address } from "../routes";
import { Dialog, Opener } from "../widgets/dialog";
import { Failure } from "../widgets/failure";
import { Select, TextInput } from "../widgets/inputs";
import { Table } from "../widgets/table";
import { Character } from "./character";

const sanctions = [
  { state: "muted", impose: "mute", lift: "unmute" },
  { state: "frozen", impose: "freeze", lift: "thaw" },
  { state: "banned", impose: "ban", lift: "unban" },
] as const;

function termsOf({ by, reason, until }: Sanction): string {
  return `by ${by}${until ? `, until ${timeOf(until)}` : ""}${reason ? `: ${reason}` : ""}`;
}

function marksOf(account: Account): string {
  const states = sanctions.map(({ state }) => account[state] && state);
  return [account.role !== "none" && account.role, account.playing, ...states]
    .filter(Boolean)
    .join(" · ");
}

/** With no name, it asks for one, or for an address. */
function SanctionDialog({
  action,
  name,
  close,
}: {
  action: string;
  name?: string;
  close: () => void;
}): ReactNode {
  const { attempt } = useStudio();
  const [target, setTarget] = useState(name ?? "");
  const [duration, setDuration] = useState("1d");
  const [reason, setReason] = useState("");
  return (
    <Dialog
      title={`${capitalised(action)} ${name ?? "an address or a name"}`}
      action={capitalised(action)}
      submit={() => attempt("staff", { action, target, duration, reason })}
      close={close}
    >
      {!name && <TextInput label="Address or name" value={target} set={setTarget} required />}
      <TextInput
        label="For how long, such as 30m or 7d. Empty is for good."
        value={duration}
        set={setDuration}
      />
      <TextInput label="Reason" value={reason} set={setReason} />
    </Dialog>
  );
}

function RoleDialog({
  name,
  held,
  close,
}: {
  name: string;
  held: string;
  close: () => void;
}): ReactNode {
  const { attempt } = useStudio();
  const [role, setRole] = useState(held);
  const request = role === "none" ? { action: "revoke" } : { action: "grant", value: role };
  return (
    <Dialog
      title={`Change the role of ${name}`}
      action="Change the role"
      submit={() => attempt("staff", { ...request, target: name })}
      close={close}
      isReady={role !== held}
    >
      <Select
        label="Role"
        value={role}
        set={setRole}
        choices={["none", "builder", "moderator", "admin", "owner"]}
      />
    </Dialog>
  );
}

function Measures({
  name,
  account,
  changed,
}: {
  name: string;
  account: StaffOutcome;
  changed: () => void;
}): ReactNode {
  const { act, may } = useStudio();
  const role = account.role ?? "none";
  const run = (request: Omit<StaffRequest, "target">) =>
    void act("staff", { ...request, target: name }).then(changed);
  return (
    <div className="row bottom">
      {may("grant") && (
        <Opener label={`Role: ${role}…`} onClose={changed}>
          {(close) => <RoleDialog name={name} held={role} close={close} />}
        </Opener>
      )}
      {sanctions
        .filter(({ impose }) => may(impose))
        .map(({ state, impose, lift }) =>
          account[state] ? (
            <button key={state} onClick={() => run({ action: lift })}>
              {capitalised(lift)}
            </button>
          ) : (
            <Opener key={state} label={`${capitalised(impose)}…`} onClose={changed}>
              {(close) => <SanctionDialog action={impose} name={name} close={close} />}
            </Opener>
          ),
        )}
      {may("kick") && account.playing && (
        <button onClick={() => run({ action: "kick" })}>Disconnect</button>
      )}
      {may("password") && (
        <button onClick={() => run({ action: "reset-code" })}>Issue a password code</button>
      )}
    </div>
  );
}

function AccountPane({ name, onChange }: { name: string; onChange: () => void }): ReactNode {
  const { data: account, error, refresh } = useQuery("staff", { action: "show", target: name });
  const [character, setCharacter] = useState<string>();
  if (!account) return <p className="empty">{error}</p>;
  return (
    <div className="record stack">
      <h2>
        {account.name}{" "}
        <span className="vnum">{account.playing ? `playing: ${account.playing}` : "away"}</span>
      </h2>
      {sanctions.map(
        ({ state }) =>
          account[state] && (
            <p key={state} className="finding warning">
              {capitalised(state)} {termsOf(account[state])}
            </p>
          ),
      )}
      <Measures
        name={name}
        account={account}
        changed={() => [refresh, onChange].forEach((update) => update())}
      />
      <h3>Characters</h3>
      <div className="row">
        {account.characters?.map((one) => (
          <button
            key={one}
            aria-expanded={one === character}
            onClick={() => setCharacter(one === character ? undefined : one)}
          >
            {one}
          </button>
        ))}
      </div>
      {character && <Character key={character} name={character.split(",")[0] ?? ""} />}
      <h3>Logins</h3>
      <Table
        heads={["When", "From"]}
        rows={account.logins?.map((login) => [timeOf(login.when), login.address])}
        ifEmpty="They have never logged in."
      />
      <h3>At the same address</h3>
      <Table
        heads={["Account", "Marks"]}
        rows={account.same_address?.map((one) => [
          <a href={address("players", one.name)}>{one.name}</a>,
          marksOf(one),
        ])}
        ifEmpty="Nobody else was last seen there."
      />
    </div>
  );
}

function Bans(): ReactNode {
  const { act } = useStudio();
  const { data, error, refresh } = useQuery("staff", { action: "bans" });
  const rows = data?.bans?.map((ban) => [
    ban.pattern,
    termsOf(ban),
    <button
      aria-label={`Unban ${ban.pattern}`}
      onClick={() => void act("staff", { action: "unban", target: ban.pattern }).then(refresh)}
    >
      Unban
    </button>,
  ]);
  return (
    <div className="record stack">
      <div className="row">
        <h2 className="grow">Bans</h2>
        <Opener label="Ban…" onClose={refresh}>
          {(close) => <SanctionDialog action="ban" close={close} />}
        </Opener>
      </div>
      <Failure error={error} />
      <Table heads={["Banned", "Terms", "Action"]} rows={rows} ifEmpty="Nobody is banned." />
    </div>
  );
}

export function PlayersPage({ name }: { name: string | undefined }): ReactNode {
  const { may } = useStudio();
  const [start, setStart] = useState("");
  const { data, error, refresh } = useQuery("staff", { action: "list", target: start.trim() });
  return (
    <div className="zone">
      <div className="zone-bar">
        <h1>Players</h1>
      </div>
      <div className="list-and-detail">
        <nav aria-label="Accounts" className="list">
          <input
            type="search"
            aria-label="Name or address"
            placeholder="Name or address"
            value={start}
            onChange={({ target }) => setStart(target.value)}
          />
          {start.trim() && data?.accounts?.length === 0 && (
            <a className="button" href={address("players", start.trim())}>
              Find the character {start}
            </a>
          )}
          <Failure error={error} />
          <ul>
            {data?.accounts?.slice(0, 300).map((one) => (
              <li key={one.name}>
                <a
                  href={address("players", one.name)}
                  aria-current={one.name === name ? "page" : undefined}
                >
                  {one.name}
                  <small>{marksOf(one)}</small>
                </a>
              </li>
            ))}
          </ul>
        </nav>
        <div className="pane">
          {name ? (
            <AccountPane key={name} name={name} onChange={refresh} />
          ) : (
            may("ban") && <Bans />
          )}
        </div>
      </div>
    </div>
  );
}
