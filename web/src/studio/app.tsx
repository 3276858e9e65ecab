import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { tabToken } from "../saved-login";
import { StudioContext, type Notice, type Studio } from "./context";
import { capitalised } from "./format";
import { Frame } from "./frame";
import { wordsOf, type Link } from "./link";
import type { Methods, Params, Saved, World } from "./protocol";
import { useLinkQuery } from "./query";
import { SignIn } from "./sign-in";
import { NoticeBar } from "./widgets/notice-bar";

/** What a request's result has to tell its user, if anything. */
function noticeOf(
  result: Partial<Saved & { message: string; doubts: string[] }>,
): Notice | undefined {
  if (result.edit === undefined) return result.message ? { words: result.message } : undefined;
  if (result.edit === 0) return { words: "Nothing was changed." };
  const details = [...(result.findings ?? []), ...(result.doubts ?? [])];
  return { words: `Saved. ${capitalised(result.summary ?? "")}.`, details, edit: result.edit };
}

function Signed({ link, world }: { link: Link; world: World }): ReactNode {
  const [notice, notify] = useState<Notice>();
  /** Each visit has a number, so that the frame is loaded afresh. */
  const [visit, setVisit] = useState(0);

  async function attempt<M extends keyof Methods>(method: M, params: Params<M>) {
    const result = await link.call(method, params);
    notify(noticeOf(result as object));
    return result;
  }

  async function act<M extends keyof Methods>(method: M, params: Params<M>) {
    try {
      return await attempt(method, params);
    } catch (error) {
      notify({ words: wordsOf(error), isError: true });
      return undefined;
    }
  }

  async function playIn(room: number) {
    const ticket = await act("play", { room });
    if (!ticket) return;
    tabToken("..").set(ticket.token);
    setVisit(Date.now());
  }

  const studio: Studio = {
    link,
    state: link.state,
    world,
    may: (permission) => world.permissions.includes(permission),
    notify,
    act,
    attempt,
    playIn: (room) => void playIn(room),
  };
  return (
    <StudioContext value={studio}>
      <Frame>
        {visit > 0 && (
          <aside className="play" aria-label="The game">
            <button onClick={() => setVisit(0)}>Close the game</button>
            <iframe key={visit} title="The game" src="../" />
          </aside>
        )}
      </Frame>
      <NoticeBar notice={notice} dismiss={() => notify(undefined)} />
    </StudioContext>
  );
}

function WithWorld({ link }: { link: Link }): ReactNode {
  const { data, error } = useLinkQuery(link, "world", {});
  useSyncExternalStore(link.subscribe, () => link.state);
  return data ? <Signed link={link} world={data} /> : <main className="empty">{error}</main>;
}

export function App({ link }: { link: Link }): ReactNode {
  const { phase, game, account } = useSyncExternalStore(link.subscribe, () => link.state);
  useEffect(() => void (document.title = game ? `${game}: the studio` : "The studio"), [game]);
  if (phase === "connecting") return <main className="empty">Reaching the server…</main>;
  return phase === "signed-out" ? <SignIn link={link} /> : <WithWorld key={account} link={link} />;
}
