import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { wordsOf } from "../link";

interface Props {
  title: string;
  /** The words on its button. */
  action: string;
  /** It closes if this succeeds, and shows why if not. */
  submit: () => Promise<unknown>;
  close: () => void;
  isReady?: boolean;
  otherActions?: ReactNode;
  children: ReactNode;
}

export function Dialog({
  title,
  action,
  submit,
  close,
  isReady = true,
  otherActions,
  children,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [isTypedIn, setTypedIn] = useState(false);
  useEffect(() => dialog.current?.showModal(), []);
  // A dialog keeps no draft, so the browser asks before a reload would discard it.
  useEffect(() => {
    const ask = (event: Event) => event.preventDefault();
    if (isTypedIn) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isTypedIn]);

  return createPortal(
    <dialog ref={dialog} aria-labelledby={heading} onClose={close}>
      <form
        className="stack"
        onInput={() => setTypedIn(true)}

        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          setBusy(true);
          submit()
            .then(
              () => dialog.current?.close(),
              (why: unknown) => setError(wordsOf(why)),
            )
            .finally(() => setBusy(false));
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        <p role="alert" className="error">
          {error}
        </p>
        <div className="row end">
          {otherActions}
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button className="primary" disabled={!isReady || isBusy}>
            {action}
          </button>
        </div>
      </form>
    </dialog>,
    document.body,
  );
}

interface OpenerProps {
  label: string;
  className?: string;
  onClose?: () => void;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a dialog. */
export function Opener({ label, className, onClose, children }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    onClose?.();
  };
  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && children(close)}
    </>
  );
}
