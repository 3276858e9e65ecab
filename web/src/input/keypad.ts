import { keepFocusOnClick, makeElement, getElement } from "../dom";
import type { Screen } from "../output/screen";

const keys = [
  { label: "Escape", name: "Escape", data: "\x1b" },
  { label: "Space", name: "Space", data: " " },
  { label: "Enter", name: "Enter", data: "\r" },
  { label: "Tab", name: "Tab", data: "\t" },
  { label: "↑", name: "Up", data: "\x1b[A" },
  { label: "←", name: "Left", data: "\x1b[D" },
  { label: "↓", name: "Down", data: "\x1b[B" },
  { label: "→", name: "Right", data: "\x1b[C" },
  // As on a number pad, these four are the diagonals.
  { label: "↑", name: "Home", data: "\x1b[H" },
  { label: "↑", name: "Page Up", data: "\x1b[5~" },
  { label: "↓", name: "End", data: "\x1b[F" },
  { label: "↓", name: "Page Down", data: "\x1b[6~" },
];

/** The keys that a full-screen game needs and a phone lacks. */
export function buildKeypad(screen: Screen, send: (data: string) => void): void {
  const pad = getElement("keypad");
  keepFocusOnClick(pad);
  for (const { label, name, data } of keys) {
    const button = makeElement("button", "", makeElement("span", "", label));
    button.dataset.key = button.style.gridArea = name.toLowerCase().replace(" ", "-");
    button.setAttribute("aria-label", name);
    button.addEventListener("click", () => send(data));
    pad.append(button);
  }
  getElement("letters").addEventListener("click", () => screen.showKeyboard());
  const squeeze = getElement("squeeze");
  squeeze.addEventListener("click", () => {
    const on = squeeze.getAttribute("aria-pressed") !== "true";
    squeeze.setAttribute("aria-pressed", String(on));
    screen.setShrinkToFit(on);
  });
}
