import { useEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import { wordsOf } from "../link";
import type { Field, Finding, Form, RecordId, RecordType } from "../protocol";
import { useQuery, useSettled } from "../query";
import { addressOf, go, isNumbered } from "../routes";
import { FindingLine } from "../widgets/finding-line";
import { Picker } from "../widgets/picker";
import { useDraft, type Draft } from "./draft";
import { FieldInput } from "./field-input";
import { Parts } from "./part-list";
import { Preview } from "./preview";
import { Trace } from "./trace";
import { useListedWhenLeft } from "./unsaved";
import { Uses } from "./uses";

const checkAfterMs = 500;

/** Tells the server which record is open, and returns who else has it open. */
function useCompany(id: RecordId): string[] {
  const { link, state } = useStudio();
  useEffect(() => {
    link.call("record.watch", id).then(
      ({ presence }) => link.update({ presence }),
      () => undefined,
    );
    return () => void link.call("record.watch", {}).catch(() => undefined);
  }, [state.phase]);
  const here = state.presence.filter(
    ({ type, key, who }) => type === id.type && key === id.key && who !== state.account,
  );
  return [...new Set(here.map(({ who }) => who))];
}

/** Scripts are checked as they are typed, and other records as they were saved. */
function useFindings({ params }: Draft): Finding[] {
  const { type, key } = params;
  const settled = useSettled(params, checkAfterMs);
  const isCode = type === "trigger" || type === "file";
  return (
    useQuery("record.check", isCode ? settled : key === "new" ? undefined : { type, key }).data
      ?.findings ?? []
  );
}

/** Ctrl-S submits the form that is given this ref, wherever the focus is, unless a dialog is over it. */
function useSaveKey(): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const take = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) form.current?.requestSubmit();
    };
    addEventListener("keydown", take);
    return () => removeEventListener("keydown", take);
  }, []);
  return form;
}

/** Saves a draft, once at a time, and follows the record if that gives it another key. */
function useSaving(draft: Draft): [save: () => void, refusal: string] {
  const { world } = useStudio();
  const [refusal, setRefusal] = useState("");
  const isSaving = useRef(false);
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  const save = () => {
    if (isSaving.current) return;
    isSaving.current = true;
    setRefusal("");
    draft.save().then(
      (key) => {
        if (key === draft.params.key) isSaving.current = false;
        else if (isOpen.current) go(addressOf(world, { type: draft.params.type, key }));
      },
      (error: unknown) => {
        isSaving.current = false;
        setRefusal(wordsOf(error));
      },
    );
  };
  return [save, refusal];
}

/** The menus have tbaMUD's order. A form reads better with the name first, and the short fields together. */
function placeOf({ name, type }: Field): number {
  if (name === "name" || name === "keeper") return 0;
  return { line: 1, text: 1, flags: 3, script: 4 }[type as string] ?? 2;
}

function Fields({
  draft,
  form,
  findings,
  children,
}: {
  draft: Draft;
  form: Form;
  findings: Finding[];
  children: ReactNode;
}): ReactNode {
  const onPage = (page: string) =>
    form.fields
      .filter((field) => field.page === page)
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((field) => (
        <FieldInput key={field.name} draft={draft} field={field} findings={findings} />
      ));
  const lists = form.lists
    .filter(({ name }) => name !== "exits" && name !== "resets")
    .map((list) => <Parts key={list.name} draft={draft} list={list} findings={findings} />);
  // A shop is useless without its lists, and its many messages can be left as they are.
  const isShop = draft.params.type === "shop";
  const [first, ...rest] = onPage("");
  return (
    <>
      {isShop && <div className="fields">{first}</div>}
      {isShop && lists}
      <div className="fields">
        {!isShop && first}
        {rest}
      </div>
      {children}
      {form.pages.map(
        ({ name, label }) =>
          onPage(name).length > 0 && (
            <section key={name} className="stack">
              <div className="row">
                <h3>{label}</h3>
                {name === "figures" && !form.why_not && (
                  <button type="button" onClick={() => draft.change({ do: "autoroll" })}>
                    Roll from the level
                  </button>
                )}
              </div>
              <div className="fields">{onPage(name)}</div>
            </section>
          ),
      )}
      {!isShop && lists}
    </>
  );
}

function titleOf(type: RecordType, { key, fields }: Form): string {
  const field = fields.find(({ name }) => name === "name" || name === "keeper");
  if (type === "shop") return field?.target?.name ?? "A shop";
  return field?.preview?.map((run) => run.text).join("") ?? key;
}

function Heading({
  draft,
  form,
  refusal,
  company,
}: {
  draft: Draft;
  form: Form;
  refusal: string;
  company: string[];
}): ReactNode {
  const { playIn } = useStudio();
  const { type } = draft.params;
  const isNew = form.original === null;
  return (
    <div className="heading">
      <div className="row">
        <h2>
          {titleOf(type, form)}{" "}
          <span className="vnum">
            {isNew ? `new ${type}` : isNumbered(type) && `${type} ${form.key}`}
          </span>
        </h2>
        {type === "room" && !isNew && (
          <button type="button" onClick={() => playIn(Number(form.key))}>
            Play here
          </button>
        )}
        {draft.isChanged && (
          <button type="button" onClick={draft.discard}>
            Discard
          </button>
        )}
        {!form.why_not && (
          <button className="primary" disabled={!draft.isChanged && !isNew}>
            Save
          </button>
        )}
      </div>
      {form.why_not && <p className="muted">{form.why_not}</p>}
      <p role="status" className="company">
        {company.length > 0 &&
          `${company.join(" and ")} also ${company.length > 1 ? "have" : "has"} this open.`}
      </p>
      <p role="alert" className="error">
        {refusal}{" "}
        {refusal.includes("meanwhile") && (
          <button type="button" onClick={draft.rebase}>
            Put my changes over theirs
          </button>
        )}
      </p>
    </div>
  );
}

interface Props {
  id: RecordId;
  zone?: number;
  /** The address of the list that it is in. */
  home: string;
  /** Shown after its first fields. */
  children?: ReactNode;
}

/** The form of any record. Give it a key, so that another record has another draft. */
export function RecordEditor({ id, zone, home, children }: Props): ReactNode {
  const subject = id.key === "new" && zone !== undefined ? { ...id, zone } : id;
  const draft = useDraft(subject);
  useListedWhenLeft(subject);
  const element = useSaveKey();
  const findings = useFindings(draft);
  const company = useCompany(id);
  const [save, refusal] = useSaving(draft);
  const { form } = draft;
  if (!form) return <p className="empty">{draft.error}</p>;

  const isShown = ({ field, list }: Finding) =>
    field !== undefined && list !== "exits" && list !== "resets";
  return (
    <form
      className="record stack"
      aria-label={capitalised(id.type)}
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
      ref={element}
    >
      <Heading
        draft={draft}
        form={form}
        refusal={refusal || (draft.error ?? "")}
        company={company}
      />
      {findings
        .filter((finding) => !isShown(finding))
        .map((finding, i) => (
          <FindingLine key={i} finding={finding} />
        ))}
      <Preview type={id.type} fields={form.fields} />
      {id.key === "new" && (
        <Picker
          label="Start from a copy of another"
          type={id.type}
          onPick={({ key }) => draft.change({ do: "copy", vnum: Number(key) })}
        />
      )}
      <Fields draft={draft} form={form} findings={findings}>
        {children}
      </Fields>
      {id.type === "trigger" && form.original && !form.why_not && (
        <Trace trigger={Number(form.key)} />
      )}
      {id.type !== "zone" && form.original !== null && (
        <Uses id={id} mayEdit={!form.why_not} isChanged={draft.isChanged} afterDeleting={home} />
      )}
    </form>
  );
}
