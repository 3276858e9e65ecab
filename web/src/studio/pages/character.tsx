import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { counted, timeOf } from "../format";
import { wordsOf } from "../link";
import type { Thing } from "../protocol";
import { useQuery, useSettled } from "../query";
import { Dialog } from "../widgets/dialog";
import { Failure } from "../widgets/failure";
import { TextInput } from "../widgets/inputs";
import { Table } from "../widgets/table";

function Things({ things }: { things: Thing[] }): ReactNode {
  return (
    <ul>
      {things.map(({ name, key, slot, contents }, i) => (
        <li key={i}>
          {name ?? `object ${key ?? ""}, which has left the world`}{" "}
          <span className="muted">{slot}</span>
          {contents.length > 0 && <Things things={contents} />}
        </li>
      ))}
    </ul>
  );
}

function ReimburseDialog({
  name,
  entry,
  close,
}: {
  name: string;
  entry: { number: number; text: string };
  close: () => void;
}): ReactNode {
  const { attempt } = useStudio();
  const [anyway, setAnyway] = useState(false);
  const submit = () =>
    attempt("character.reimburse", { name, entry: entry.number, anyway }).catch(
      (error: unknown) => {
        setAnyway(wordsOf(error).includes("still exists"));
        throw error;
      },
    );
  return (
    <Dialog
      title={`Reimburse ${name}?`}
      action={anyway ? "Make a copy all the same" : "Reimburse"}
      submit={submit}
      close={close}
    >
      <p>
        {name} {entry.text}. It is remade as it was, and only once.
      </p>
    </Dialog>
  );
}

export function Character({ name }: { name: string }): ReactNode {
  const { may } = useStudio();
  const [words, setWords] = useState("");
  const [claim, setClaim] = useState<{ number: number; text: string }>();
  const sheet = useQuery("character", { name });
  const wanted = useSettled(words, 400);
  const trail = useQuery("character.trail", may("trail") ? { name, words: wanted } : undefined);
  const rows = trail.data?.entries.map((entry) => [
    timeOf(entry.when),
    entry.text,
    entry.is_loss && may("reimburse") && (
      <button aria-label={`Reimburse: ${entry.text}`} onClick={() => setClaim(entry)}>
        Reimburse…
      </button>
    ),
  ]);
  const close = () => {
    setClaim(undefined);
    sheet.refresh();
    trail.refresh();
  };
  if (!sheet.data) return <p className="muted">{sheet.error}</p>;
  const { level, gold, bank, things } = sheet.data;
  return (
    <div className="stack">
      <p>
        A level {level} {sheet.data.class}, with {counted(gold, "coin")}, and{" "}
        {bank.toLocaleString("en")} in the bank.
      </p>
      {things.length > 0 ? <Things things={things} /> : <p className="muted">They have nothing.</p>}
      {may("trail") && (
        <TextInput label="Search their trail" type="search" value={words} set={setWords} />
      )}
      <Failure error={trail.error} />
      <Table
        heads={["When", "What", "Action"]}
        rows={rows}
        ifEmpty="Nothing like that is in their trail."
      />
      {claim && <ReimburseDialog name={name} entry={claim} close={close} />}
    </div>
  );
}
