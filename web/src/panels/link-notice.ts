import { part } from "../dom";
import type { LinkState } from "../link";

const notices: Record<LinkState, { words: string; button: string }> = {
  open: { words: "", button: "" },
  lost: { words: "The link is down. Reconnecting…", button: "Try now" },
  closed: { words: "You have left the game.", button: "Connect again" },
};

export function showLinkState(state: LinkState): void {
  const { words, button } = notices[state];
  if (document.body.dataset.link === state) return; // Or each retry would be read out.
  document.body.dataset.link = state;
  part("link-words").textContent = words;
  part("connect").textContent = button;
}
