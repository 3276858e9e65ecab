import type { ReactNode } from "react";
import { useStudio } from "../context";
import type { RecordType } from "../protocol";
import { useQuery } from "../query";
import { RecordEditor } from "../records/record-editor";
import { address } from "../routes";
import { Failure } from "../widgets/failure";
import { ListAndDetail } from "../widgets/list-and-detail";

const shelves = { help: "Help", social: "Socials", text: "Texts", file: "Rules and Lua" };
type Shelf = keyof typeof shelves;

/** The key that a new record of that name would have, if one can be made. */
function keyOfNew(shelf: Shelf, words: string, luaFolder: string): string | undefined {
  if (shelf === "help") return words.toUpperCase();
  if (shelf === "text" || !/^[\w-]+$/.test(words)) return undefined;
  return shelf === "file" ? `${luaFolder}/${words}.lua` : words.toLowerCase();
}

/** What belongs to no zone. A record whose vnum lies outside every zone opens here too. */
export function LibraryPage({ steps: [type = "help", chosen] }: { steps: string[] }): ReactNode {
  const { may } = useStudio();
  const { data: library, error } = useQuery("library", {});
  const shelf = type in shelves ? (type as Shelf) : "help";
  const keys = library?.[shelf] ?? [];
  const offerNew = (words: string) => {
    const key = keyOfNew(shelf, words, library?.lua_folder ?? "lua");
    if (key && !keys.includes(key))
      return (
        <a className="button" href={address("library", shelf, key)}>
          New: {key}
        </a>
      );
    return shelf !== "text" && <small>To add one, type its name.</small>;
  };
  return (
    <div className="zone">
      <div className="zone-bar">
        <h1>Library</h1>
        <nav aria-label="Library" className="tabs">
          {Object.entries(shelves)
            .filter(([name]) => name !== "file" || may("rules"))
            .map(([name, label]) => (
              <a
                key={name}
                href={address("library", name)}
                aria-current={name === type ? "page" : undefined}
              >
                {label}
              </a>
            ))}
        </nav>
      </div>
      <Failure error={error} />
      <ListAndDetail
        key={shelf}
        label={shelves[shelf]}
        entries={keys.map((key) => ({ href: address("library", shelf, key), name: key }))}
        current={address("library", type, chosen ?? "")}
        action={offerNew}
      >
        {chosen ? (
          <RecordEditor
            key={`${type} ${chosen}`}
            id={{ type: type as RecordType, key: chosen }}
            home={address("library", shelf)}
          />
        ) : (
          <p className="empty">Choose one from the list.</p>
        )}
      </ListAndDetail>
    </div>
  );
}
