import { useEffect, useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { timeOf } from "../format";
import type { Sample } from "../protocol";
import { useQuery } from "../query";
import { address } from "../routes";
import { Chart } from "../widgets/chart";
import { Dialog, Opener } from "../widgets/dialog";
import { Failure } from "../widgets/failure";
import { TextInput } from "../widgets/inputs";
import { RecordLink } from "../widgets/record-link";
import { Table } from "../widgets/table";

const refreshMs = 2500;

const charts: [string, keyof Sample, string][] = [
  ["Players", "players", ""],
  ["Commands in 5 s", "commands", ""],
  ["Mean reply", "reply_ms", " ms"],
  ["Commits in 5 s", "commits", ""],
  ["Mean commit", "commit_ms", " ms"],
  ["Script errors in 5 s", "script_errors", ""],
];

function Controls({ lastBackup }: { lastBackup: number | undefined }): ReactNode {
  const { act, may, link, notify } = useStudio();
  const [words, setWords] = useState("");
  // A restart that works never answers.
  const restart = () =>
    link.call("restart", {}).catch((error: unknown) => {
      if (link.isOpen) throw error;
      notify({ words: "The server is restarting." });
    });
  return (
    <>
      {may("announce") && (
        <form
          className="row bottom"
          onSubmit={(event) => {
            event.preventDefault();
            void act("staff", { action: "announce", value: words }).then(
              (done) => done && setWords(""),
            );
          }}
        >
          <div className="grow">
            <TextInput label="Tell everyone who is on" value={words} set={setWords} required />
          </div>
          <button>Announce</button>
        </form>
      )}
      {may("reload") && (
        <div className="row">
          <button onClick={() => void act("staff", { action: "reload" })}>
            Reload the world’s files
          </button>
          <Opener label="Restart…">
            {(close) => (
              <Dialog title="Restart the server?" action="Restart" submit={restart} close={close}>
                <p>
                  It first checks that it can start again. Players stay connected, or come back by
                  themselves.
                </p>
              </Dialog>
            )}
          </Opener>
          <button onClick={() => void act("backup", {})}>Back up now</button>
          <span className="muted">
            {lastBackup
              ? `The last backup was on ${timeOf(lastBackup)}.`
              : "There is no backup yet."}
          </span>
        </div>
      )}
    </>
  );
}

export function ServerPage(): ReactNode {
  const { data: vitals, error, refresh } = useQuery("vitals", {});
  useEffect(() => {
    const timer = setInterval(refresh, refreshMs);
    return () => clearInterval(timer);
  }, []);
  const players = vitals?.players.map(({ account, game, character, level, room }) => [
    <a href={address("players", account)}>{account}</a>,
    game,
    character && `${character}, level ${level ?? 0}`,
    room && <RecordLink to={room} />,
  ]);
  const errors = vitals?.script_errors.map(({ record, message, count }) => [
    <RecordLink to={record} />,
    message,
    count,
  ]);
  return (
    <div className="page stack">
      <h1>The server</h1>
      <Failure error={error} />
      <div className="cards charts">
        {charts.map(([title, name, unit]) => (
          <Chart
            key={name}
            title={title}
            unit={unit}
            values={vitals?.samples.map((sample) => sample[name]) ?? []}
          />
        ))}
      </div>
      <Controls lastBackup={vitals?.last_backup} />
      <h2>Who is on</h2>
      <Table
        heads={["Account", "Game", "Character", "Room"]}
        rows={players}
        ifEmpty="Nobody is playing."
      />
      <h2>Script errors</h2>
      <Table
        heads={["Trigger", "The latest", "Times"]}
        rows={errors}
        ifEmpty="There have been none since the world was loaded."
      />
    </div>
  );
}
