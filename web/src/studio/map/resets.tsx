import { useState, type ReactNode } from "react";
import { capitalised } from "../format";
import type { Reset, Resets } from "../protocol";
import { RecordLink } from "../widgets/record-link";
import { ResetDialog, type ResetPlan } from "./reset-dialog";

/** The letters whose lines name a room, and those that have a limit. */
const inRoom = (letter: string, isDarkover: boolean) =>
  (isDarkover ? "MNOUDXY" : "MODRTV").includes(letter);
const limited = (letter: string, isDarkover: boolean) =>
  (isDarkover ? "MNFTOUGEP" : "MOGEP").includes(letter);

function wordsFor({ letter, purpose, subject, values }: Reset, isDarkover: boolean): ReactNode {
  const name = subject && <RecordLink to={subject} />;
  const is = (letters: string) => letters.includes(letter);
  if (is("MNOU")) return name;
  if (is("G")) return <>carrying {name}</>;
  if (is("E"))
    return (
      <>
        {values.slot}: {name}
      </>
    );
  if (is("P")) return <>holding {name}</>;
  if (is("D")) return `The door ${values.direction ?? ""} is ${values.state ?? ""}`;
  if (isDarkover && is("FT"))
    return (
      <>
        {values.mount === "yes" ? "riding" : "followed by"} {name}
      </>
    );
  if (isDarkover && is("R")) return `With a chance of ${values.percent ?? ""}%:`;
  if (is("C")) return `From month ${values.month ?? ""} to ${values.last_month ?? ""}:`;
  const details = Object.entries(values).filter(([field]) => field !== "if");
  return (
    <>
      {capitalised(purpose)} {name}{" "}
      <span className="muted">{details.map((pair) => pair.join(" ")).join(", ")}</span>
    </>
  );
}

interface Props {
  zone: string;
  room: string;
  view: Resets;
  mayEdit: boolean;
}

function newLine({ view, room }: Props, letter: string, index: number, depends = false): ResetPlan {
  const values = {
    ...(depends && { if: "yes" }),
    ...(inRoom(letter, view.is_darkover) && { room }),
  };
  return { index, letter, values };
}

/** What can be added under, or before, a line. */
function additionsTo(reset: Reset, props: Props): [string, ResetPlan][] {
  const { view } = props;
  const planned = (its: string, at: number) => newLine(props, its, at, true);
  const { letter, index, depth, subject, values } = reset;
  const isMob = subject?.type === "mob";
  // Followers come after all that their leader has.
  const end = (stopsAt: string) =>
    view.resets.find(
      (other) => other.index > index && (other.depth <= depth || stopsAt.includes(other.letter)),
    )?.index ?? view.resets.length;
  const kit = end(view.is_darkover ? "FT" : " ");
  const all: [string, ResetPlan][] = [];
  if (isMob) all.push(["Carrying", planned("G", kit)], ["Wearing", planned("E", kit)]);
  if (isMob && view.is_darkover && depth === 0) all.push(["A follower", planned("F", end(" "))]);
  if (subject && "OUGE".includes(letter)) {
    const plan = planned("P", end(" "));
    all.push(["Something inside", { ...plan, values: { ...plan.values, container: subject.key } }]);
  }
  if (subject && view.is_darkover) {
    const before = (its: string, more: object) => ({
      index,
      letter: its,
      values: { if: values.if ?? "no", ...more },
      governsNext: true,
    });
    all.push(
      ["A chance", before("R", { percent: "50" })],
      ["A season", before("C", { last_month: "3" })],
    );
  }
  return all;
}

function Menu({
  label,
  options,
  choose,
}: {
  label: string;
  options: [string, ResetPlan][];
  choose: (plan: ResetPlan | undefined) => void;
}): ReactNode {
  return (
    <select
      className="menu"
      aria-label={label}
      value=""
      onChange={({ target }) => choose(options[target.selectedIndex - 1]?.[1])}
    >
      <option value="">{label.startsWith("Add to") ? "Add…" : label}</option>
      {options.map(([words]) => (
        <option key={words}>{words}</option>
      ))}
    </select>
  );
}

function ResetLine({
  reset,
  setPlan,
  ...props
}: Props & { reset: Reset; setPlan: (plan: ResetPlan | undefined) => void }): ReactNode {
  const { view, mayEdit } = props;
  const additions = mayEdit ? additionsTo(reset, props) : [];
  const name = reset.subject?.name ?? reset.purpose;
  const odds = Math.round(100 * (reset.odds ?? 1));
  return (
    <li className={`depth-${reset.depth}`}>
      <div className="row">
        <span className="grow">{wordsFor(reset, view.is_darkover)}</span>
        {(limited(reset.letter, view.is_darkover) || odds === 0) && (
          <span
            className={odds === 0 ? "odds error" : "odds"}
            title="How often it loads when the world starts"
          >
            {odds}%
          </span>
        )}
        {additions.length > 0 && (
          <Menu label={`Add to ${name}`} options={additions} choose={setPlan} />
        )}
        {mayEdit && (
          <button
            type="button"
            className="quiet"
            aria-label={`Change: ${name}`}
            onClick={() => setPlan({ index: reset.index })}
          >
            Change
          </button>
        )}
      </div>
      {odds === 0 && reset.reason && <small>This does nothing: {reset.reason}.</small>}
    </li>
  );
}

/** What a reset puts in one room, and how often. */
export function RoomResets(props: Props): ReactNode {
  const { zone, room, view, mayEdit } = props;
  const [plan, setPlan] = useState<ResetPlan>();
  const own = view.resets.filter((reset) => String(reset.room) === room);
  const atEnd = (letter: string) =>
    newLine(props, letter, (own.at(-1)?.index ?? view.resets.length - 1) + 1);
  return (
    <section className="stack" aria-label="What loads here">
      <h3>What loads here</h3>
      <ul className="plain resets">
        {own.map((reset) => (
          <ResetLine key={reset.index} {...props} reset={reset} setPlan={setPlan} />
        ))}
      </ul>
      {own.length === 0 && <p className="muted">Nothing.</p>}
      {mayEdit && (
        <div className="row">
          <button type="button" onClick={() => setPlan(atEnd("M"))}>
            Add a mob…
          </button>
          <button type="button" onClick={() => setPlan(atEnd("O"))}>
            Add an object…
          </button>
          <Menu
            label="Another command…"
            options={view.letters.map(({ letter, purpose }) => [
              `${letter}: ${purpose}`,
              atEnd(letter),
            ])}
            choose={setPlan}
          />
        </div>
      )}
      {plan && <ResetDialog zone={zone} plan={plan} close={() => setPlan(undefined)} />}
    </section>
  );
}
