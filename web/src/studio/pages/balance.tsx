import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised, counted } from "../format";
import type { Balance, Named } from "../protocol";
import { TextInput } from "../widgets/inputs";
import { Picker } from "../widgets/picker";
import { RecordLink } from "../widgets/record-link";
import { Table } from "../widgets/table";

function Outcome({
  result,
  fights,
}: {
  result: Balance["mobs"][number]["results"][number];
  fights: number;
}): ReactNode {
  const { wins, losses, rounds, health_left } = result;
  if (wins + losses === 0) return <span className="muted">no result</span>;
  const verdict = wins === fights ? "safe" : wins * 2 >= fights ? "risky" : "deadly";
  return (
    <span className={`outcome ${verdict}`}>
      <b>{Math.round((100 * wins) / fights)}%</b>
      <small>
        {counted(rounds, "round")}
        {wins > 0 && `, ${health_left}% left`}
      </small>
    </span>
  );
}

function Results({ balance }: { balance: Balance }): ReactNode {
  const rows = balance.mobs.map(({ key, name, level: its, results, experience, gold, goods }) => [
    <RecordLink to={{ type: "mob", key, name }} />,
    its,
    ...results.map((result) => <Outcome result={result} fights={balance.fights} />),
    ...[experience, gold, goods].map((amount) => amount.toLocaleString("en")),
  ]);
  return (
    <Table
      heads={[
        "Mob",
        "Level",
        ...balance.classes.map(capitalised),
        "Experience",
        "Gold",
        "Goods’ worth",
      ]}
      rows={rows}
      ifEmpty="This zone loads no mobs."
    />
  );
}

export function BalanceTab({ zone }: { zone: number }): ReactNode {
  const { act, world } = useStudio();
  const [level, setLevel] = useState("5");
  const [gear, setGear] = useState<Named[]>([]);
  const [balance, setBalance] = useState<Balance>();
  const [isBusy, setBusy] = useState(false);
  async function weigh() {
    setBusy(true);
    setBalance(
      await act("zone.balance", { zone, level: Number(level), gear: gear.map(({ key }) => key) }),
    );
    setBusy(false);
  }
  return (
    <div className="page stack">
      <form
        className="row bottom"
        onSubmit={(event) => {
          event.preventDefault();
          void weigh();
        }}
      >
        <TextInput
          label="At level"
          value={level}
          set={setLevel}
          type="number"
          min="1"
          max={world.top_level}
          required
        />
        <Picker
          label="Also wearing or wielding"
          type="object"
          onPick={(one) => setGear([...gear, one])}
        />
        <button className="primary" disabled={isBusy}>
          {isBusy ? "Fighting…" : "Fight them all"}
        </button>
      </form>
      <div className="row">
        {gear.map((one, i) => (
          <button
            key={i}
            aria-label={`Take off ${one.name ?? ""}`}
            onClick={() => setGear(gear.filter((other) => other !== one))}
          >
            {one.name} ✕
          </button>
        ))}
      </div>
      <p className="muted">
        Each class fights each mob that this zone loads, ten times, by the real rules. A fighter has
        the starting kit and any gear that you add, and casts their latest harmful spell or else
        kicks. A cell gives the share of wins, the length of a fight, and the health left after a
        win.
      </p>
      {balance && <Results balance={balance} />}
    </div>
  );
}
