import { leaveFocusAlone, make, part } from "../dom";
import type { Screen } from "../output/screen";

const keys = [
  { face: "Esc", name: "Escape", data: "\x1b" },
  { face: "Space", name: "Space", data: " " },
  { face: "Enter", name: "Enter", data: "\r" },
  { face: "Tab", name: "Tab", data: "\t" },
  { face: "↑", name: "Up", data: "\x1b[A" },
  { face: "←", name: "Left", data: "\x1b[D" },
  { face: "↓", name: "Down", data: "\x1b[B" },
  { face: "→", name: "Right", data: "\x1b[C" },
  // As on a number pad, these four are the diagonals.
  { face: "↑", name: "Home", data: "\x1b[H" },
  { face: "↑", name: "Page Up", data: "\x1b[5~" },
  { face: "↓", name: "End", data: "\x1b[F" },
  { face: "↓", name: "Page Down", data: "\x1b[6~" },
];

/** The keys that a full-screen game needs and a phone lacks. */
export function buildKeypad(screen: Screen, send: (data: string) => void): void {
  const pad = part("keypad");
  leaveFocusAlone(pad);
  for (const { face, name, data } of keys) {
    const button = make("button", "", make("span", "", face));
    button.dataset.key = button.style.gridArea = name.toLowerCase().replace(" ", "-");
    button.setAttribute("aria-label", name);
    button.addEventListener("click", () => send(data));
    pad.append(button);
  }
  part("letters").addEventListener("click", () => screen.showKeyboard());
  const squeeze = part("squeeze");
  squeeze.addEventListener("click", () => {
    const on = squeeze.getAttribute("aria-pressed") !== "true";
    squeeze.setAttribute("aria-pressed", String(on));
    screen.setSqueezed(on);
  });
}
