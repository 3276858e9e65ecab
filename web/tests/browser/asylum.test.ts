import assert from "node:assert/strict";
import { phone, playTest } from "../support/game";

playTest("the asylum takes single keys, and gives the command line back", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.switchTo("asylum");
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

playTest("on a phone, the asylum fits the screen and its menus can be tapped", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  await ada.switchTo("asylum");
  await ada.sees("Sign as");
  await ada.press("A", "d", "a", "Enter", "f");
  await ada.tap("Press a key");
  await ada.sees("More?");
  await ada.button("Space").tap();
  await ada.tap("Press a key");
  await ada.sees("Go to bed");
  assert.ok((ada.displays.at(-1)?.columns ?? 80) < 60);
  await ada.tap("List the residents");
  await ada.sees("1. Ada, level 1, awake");
  await ada.tap("Press a key");
  await ada.tap("The cafeteria, to shop");
  await ada.tap("Weapons, from Mrs Gannet");
  await ada.sees("Plastic Spork +3 100");
  await ada.button("Enter").tap();
  await ada.press("q");
  await ada.tap("The closet, to fight");
  await ada.sees("Big game at the back");
});

playTest("the asylum goes on in lines when a screen reader is switched on", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.switchTo("asylum");
  await ada.sees("Sign as");
  await ada.button("Screen reader").click();
  await ada.sees("Type a key or an answer");
  await ada.input.waitFor();
  await ada.input.focus();
  await ada.type("Ada");
  await ada.sees("two boxes");
  await ada.type("f");
  await ada.sees("Welcome, Ms Ada");
  assert.doesNotMatch(await ada.screen(), /Information for Residents/);
  await ada.type("", "");
  await ada.sees("Go to bed");
  await ada.type("q");
  await ada.isAsked("Which game?");
});
