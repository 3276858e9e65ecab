import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { useStudio } from "./context";
import { wordsOf, type Link } from "./link";
import type { Methods, Params, Result } from "./protocol";

export interface Answer<M extends keyof Methods> {
  /** The last that came. It stays while a newer one is on its way. */
  data?: Result<M>;
  /** What that was the answer to. */
  asked?: Params<M>;
  error?: string;
  refresh: () => void;
}

/** Asks again when the parameters or the world change, but never has two questions waiting. */
export function useLinkQuery<M extends keyof Methods>(
  link: Link,
  method: M,
  params: Params<M> | undefined,
): Answer<M> {
  const { version, phase } = useSyncExternalStore(link.subscribe, () => link.state);
  const [answer, setAnswer] = useState<Omit<Answer<M>, "refresh">>({});
  const [refreshes, setRefreshes] = useState(0);
  const queue = useRef<{ isBusy: boolean; next: Params<M> | undefined }>({
    isBusy: false,
    next: undefined,
  }).current;
  const text = JSON.stringify(params);

  useEffect(() => {
    if (!params || phase !== "ready") return;
    queue.next = params;
    if (queue.isBusy) return;
    queue.isBusy = true;
    void (async () => {
      while (queue.next) {
        const asked = queue.next;
        queue.next = undefined;
        try {
          setAnswer({ data: await link.call(method, asked), asked });
        } catch (error) {
          if (link.state.phase === "ready")
            setAnswer((last) => ({ ...last, error: wordsOf(error) }));
        }
      }
      queue.isBusy = false;
    })();
    return () => (queue.next = undefined);
  }, [text, version, phase, refreshes]);

  return { ...answer, refresh: () => setRefreshes((count) => count + 1) };
}

export function useQuery<M extends keyof Methods>(
  method: M,
  params: Params<M> | undefined,
): Answer<M> {
  return useLinkQuery(useStudio().link, method, params);
}

/** The value, once it has stayed the same for a while. */
export function useSettled<T>(value: T, milliseconds: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}
