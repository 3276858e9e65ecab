import { playTest } from "../support/game";

playTest("the asylum takes single keys, and gives the command line back", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("quit");
  await ada.answer("Which game?", "asylum");
  await ada.sees("█ ENQUIRE WITHIN █");
  await ada.press("A", "d", "a", "Enter");
  await ada.sees("two boxes");
  await ada.press("f");
  await ada.sees("Welcome, Ms Ada");
  await ada.press("Space");
  await ada.sees("Information for Residents");
  await ada.press("Space");
  await ada.sees("Go to bed");
  await ada.press("q");
  await ada.answer("Which game?", "who");
  await ada.sees("At the menu: Ada");
});
