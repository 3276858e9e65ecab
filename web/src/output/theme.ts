import type { ITheme } from "@xterm/xterm";

export const fontFamily = '"IBM Plex Mono", "DejaVu Sans Mono", Menlo, Consolas, monospace';

export const theme: ITheme = {
  background: "#121917",
  foreground: "#d9d3c1",
  cursor: "#dcb366",
  cursorAccent: "#121917",
  selectionBackground: "#3b5650",
  selectionInactiveBackground: "#3b5650",
  scrollbarSliderBackground: "#d9d3c124",
  overviewRulerBorder: "#121917",
  black: "#1d2724",
  red: "#e07a66",
  green: "#9dbb7c",
  yellow: "#dcb366",
  blue: "#7da4d0",
  magenta: "#bf9bd6",
  cyan: "#74b8ae",
  white: "#d9d3c1",
  brightBlack: "#7f8c85",
  brightRed: "#f5917c",
  brightGreen: "#b7d792",
  brightYellow: "#f2cf87",
  brightBlue: "#9dc0e8",
  brightMagenta: "#cdb1e3",
  brightCyan: "#96dbcf",
  brightWhite: "#f7f2e4",
};

/** A terminal measures its font once, so the font must be there first. A fallback will do. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(
    ["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em ${fontFamily}`)),
  );
}
