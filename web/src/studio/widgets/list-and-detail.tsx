import { useState, type ReactNode } from "react";

export interface Entry {
  href: string;
  name: string;
  detail?: string;
  mark?: string | undefined;
}

interface Props {
  label: string;
  entries: Entry[];
  current: string;
  /** Given what is typed in the filter. */
  action?: (words: string) => ReactNode;
  children: ReactNode;
}

const mostListed = 300;

/** A list that can be narrowed by typing, beside whichever of it is open. */
export function ListAndDetail({ label, entries, current, action, children }: Props): ReactNode {
  const [words, setWords] = useState("");
  const found = entries.filter(({ name, detail = "" }) =>
    `${name} ${detail}`.toLowerCase().includes(words.trim().toLowerCase()),
  );
  return (
    <div className="list-and-detail">
      <nav aria-label={label} className="list">
        <input
          type="search"
          aria-label={`Find among ${label.toLowerCase()}`}
          placeholder="Find"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        {action?.(words.trim())}
        <ul>
          {found.slice(0, mostListed).map(({ href, name, detail, mark }) => (
            <li key={href}>
              <a href={href} aria-current={href === current ? "page" : undefined}>
                {name} {mark && <span className={`badge ${mark}`}>{mark}</span>}
                <small>{detail}</small>
              </a>
            </li>
          ))}
        </ul>
        {found.length > mostListed && (
          <small>And {found.length - mostListed} more. Type to find them.</small>
        )}
      </nav>
      <div className="pane">{children}</div>
    </div>
  );
}
