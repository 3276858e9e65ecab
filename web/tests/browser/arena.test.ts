import assert from "node:assert/strict";
import { playTest } from "../support/game";

playTest("the arena has gauges, and a dropped link returns to the fight", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("quit");
  await ada.answer("Which game?", "arena");
  await ada.isIn("The Stands");
  await ada.type("create Maxima", "train even", "fight ram");
  await ada.isIn("The Pits");
  await ada.gauge("the ram").waitFor();
  await ada.gauge("Wind").waitFor();
  assert.equal(await ada.gauge("Mana").count(), 0);
  assert.equal(await ada.page.title(), "The Pits");

  game.proxy.drop();
  await ada.sees("Maxima is back with us");
  await ada.type("yield");
  await ada.sees("Victory to the ram!");

  await ada.type("quit");
  await ada.answer("Which game?", "realm");
  await ada.gauge("Mana").waitFor();
  await ada.page.getByText("Level 1 human warrior").waitFor();
});
