import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useRef, type ReactNode } from "react";
import { useStudio } from "../context";
import type { Finding } from "../protocol";
import { complete } from "./completion";
import { highlighterOf, type Language } from "./languages";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.keyword, color: "var(--violet)" },
  { tag: [tags.string, tags.bool], color: "var(--verdigris)" },
  { tag: [tags.propertyName, tags.atom], color: "var(--brass)" },
  { tag: tags.number, color: "var(--rust)" },
]);

const theme = EditorView.theme(
  {
    "&": { background: "var(--silt)", fontSize: "0.85rem", borderRadius: "6px" },
    "&.cm-focused": { outline: "2px solid var(--brass)" },
    ".cm-scroller, .cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
    ".cm-content, .cm-gutter": { minHeight: "12rem" },
    ".cm-gutters": { background: "none", color: "var(--muted)" },
    // Its own marks are images in data URLs, which the content security policy forbids.
    ".cm-lintRange": {
      backgroundImage: "none !important",
      textDecoration: "underline wavy var(--mark)",
    },
    ".cm-lint-marker": {
      content: "normal !important",
      borderRadius: "50%",
      background: "var(--mark)",
      scale: "0.7",
    },
    ".cm-lintRange, .cm-lint-marker": { "--mark": "var(--brass)" },
    ".cm-lintRange-error, .cm-lint-marker-error": { "--mark": "var(--rust)" },
    ".cm-tooltip": { background: "var(--raised)", border: "1px solid var(--rule)" },
  },
  { dark: true },
);

/** Marks a change that the user did not type. */
const fromServer = Annotation.define<boolean>();

interface Props {
  label: string;
  language: Language;
  value: string;
  set: (value: string) => void;
  disabled: boolean;
  findings: Finding[];
}

export function CodeEditor({ label, language, value, set, disabled, findings }: Props): ReactNode {
  const { link } = useStudio();
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef({ set, typed: new Set<string>() }).current;
  latest.set = set;

  useEffect(() => {
    // In a shadow root, CodeMirror adopts its styles, which the content security policy allows.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const extensions = [
      [lineNumbers(), lintGutter(), history(), bracketMatching(), EditorView.lineWrapping],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      [highlighterOf(language), syntaxHighlighting(colours), theme],
      autocompletion({ override: [(context) => complete(context, language, link)], icons: false }),
      EditorState.readOnly.of(disabled),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.some((one) => one.annotation(fromServer))) return;
        latest.typed.add(state.doc.toString());
        latest.set(state.doc.toString());
      }),
    ];
    const editor = (view.current = new EditorView({
      doc: value,
      extensions,
      ...(root && { parent: root, root }),
    }));
    return () => editor.destroy();
  }, [language, disabled]);

  useEffect(() => {
    const editor = view.current;
    // The value may lag behind the typing, and must not then take any of it back.
    if (!editor || latest.typed.delete(value)) return;
    latest.typed.clear();
    const text = editor.state.doc.toString();
    if (value !== text && value !== `${text}\n`)
      editor.dispatch({
        changes: { from: 0, to: text.length, insert: value },
        annotations: fromServer.of(true),
      });
  }, [value]);

  useEffect(() => {
    const editor = view.current;
    const within = (offset = 0) => Math.min(offset, editor?.state.doc.length ?? 0);
    const marks = findings.map(({ from, to, severity, message }) => ({
      from: within(from),
      to: within(to),
      severity: severity === "note" ? ("info" as const) : severity,
      message,
    }));
    editor?.dispatch(setDiagnostics(editor.state, marks));
  }, [JSON.stringify(findings), language]);

  return (
    <div className="field">
      <span aria-hidden="true">{label}</span>
      <div ref={host} className="code" />
    </div>
  );
}
