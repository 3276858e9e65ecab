import { playTest } from "../support/game";

playTest("the dungeon fills the screen, and a dropped link loses no move", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("quit");
  await ada.answer("Which game?", "dungeon");
  await ada.type("play");
  await ada.sees("best quality");
  await ada.press("ArrowDown", "Enter", "f", "a", "*", "Enter");
  await ada.sees("Seattle");
  await ada.press("E");
  await ada.sees("You eat");

  game.proxy.drop();
  await ada.sees("You are back");
  await ada.press("i");
  await ada.sees("9 Packed Lunches");
});
