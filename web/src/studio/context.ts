import { createContext, useContext } from "react";
import type { Link, LinkState } from "./link";
import type { Methods, Params, Result, World } from "./protocol";

export interface Notice {
  words: string;
  isError?: boolean;
  details?: string[];
  /** The edit that it tells of, which it offers to undo. */
  edit?: number;
}

export interface Studio {
  link: Link;
  state: LinkState;
  world: World;
  may: (permission: string) => boolean;
  notify: (notice: Notice) => void;
  /** Makes a request, and tells the user what came of it. It gives nothing if that was a refusal. */
  act: <M extends keyof Methods>(method: M, params: Params<M>) => Promise<Result<M> | undefined>;
  /** The same, but a refusal is thrown, for a dialog to show. */
  attempt: <M extends keyof Methods>(method: M, params: Params<M>) => Promise<Result<M>>;
  playIn: (room: number) => void;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("That is outside the studio.");
  return studio;
}
