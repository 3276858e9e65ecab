import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { phone, playTest } from "../support/game";
import type { Player } from "../support/player";

/** Where the hero is, counted from the general store, as the list of places has it. */
async function position(player: Player): Promise<{ x: number; y: number }> {
  await player.press("_");
  await player.sees("Go where?");
  const row = /General store.*/.exec(await player.screen())?.[0] ?? "";
  const steps = (way: string) => Number(new RegExp(`(\\d+) ${way}`).exec(row)?.[1] ?? 0);
  await player.press("Backspace");
  await player.sees("go to a store");
  return { x: steps("west") - steps("east"), y: steps("north") - steps("south") };
}

playTest("a tap on the dungeon's map walks to that square", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  await ada.switchTo("dungeon");
  await ada.type("play");
  await ada.sees("best quality");
  await ada.press("a", "f", "a", "*", "Enter");
  await ada.sees("Seattle");
  const start = await position(ada);

  // The townsfolk begin too far off to get in the way of two steps.
  const rows = (await ada.screen()).split("\n");
  const row = rows.findIndex((text) => text.includes("@"));
  const column = rows[row]?.indexOf("@") ?? 0;
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
  const way = ways.find(({ x, y }) =>
    [1, 2].every((steps) => rows[row + steps * y]?.[column + steps * x] === "."),
  );
  const box = await ada.page.locator(".xterm-screen").boundingBox();
  const size = ada.displays.at(-1);
  assert.ok(way && box && size);
  await ada.page.touchscreen.tap(
    box.x + ((column + 2 * way.x + 0.5) * box.width) / size.columns,
    box.y + ((row + 2 * way.y + 0.5) * box.height) / size.rows,
  );
  await eventually(async () => {
    assert.deepEqual(await position(ada), { x: start.x + 2 * way.x, y: start.y + 2 * way.y });
  });
});
