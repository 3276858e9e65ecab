import { getElement } from "../dom";
import type { ConnectionState } from "../connection";

const notices: Record<ConnectionState, { words: string; button: string }> = {
  open: { words: "", button: "" },
  lost: { words: "The link is down. Reconnecting…", button: "Try now" },
  closed: { words: "You have left the game.", button: "Connect again" },
};

export function showConnectionState(state: ConnectionState): void {
  const { words, button } = notices[state];
  if (document.body.dataset.connection === state) return; // Or each retry would be read out.
  document.body.dataset.connection = state;
  getElement("connection-words").textContent = words;
  getElement("connect").textContent = button;
}
