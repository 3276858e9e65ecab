/** How one game labels the panels. Their data has the same shape in every game. */
export interface PanelLabels {
  /** The names of the gauges. One that a game has no use for is left out. */
  gauges: { health?: string; mana?: string; moves?: string; progress?: string };
  facts(status: { level: number; class: string; race?: string; gold: number }): string[];
}

const realm: PanelLabels = {
  gauges: { health: "Health", mana: "Mana", moves: "Moves", progress: "Next level" },
  facts: (status) => [
    ["Level", status.level, status.race, status.class].filter(Boolean).join(" "),
    `${status.gold.toLocaleString()} gold`,
  ],
};

const arena: PanelLabels = {
  gauges: { health: "Life", moves: "Wind", progress: "Ladder" },
  facts: ({ class: rank, gold }) => [rank, `${gold.toLocaleString()} coin${gold === 1 ? "" : "s"}`],
};

const labelsByGame = new Map([
  ["realm", realm],
  ["arena", arena],
]);

/** The other games draw their own screens, and have no panels. */
export function panelLabelsOf(game: string): PanelLabels | undefined {
  return labelsByGame.get(game);
}

export const defaultLabels = realm;
