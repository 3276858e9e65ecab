import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { playTest } from "../support/game";

playTest("the chat pane talks, whatever the player is in the middle of", async (game) => {
  const ada = await game.newcomer("Ada");
  const bea = await game.newcomer("Bea");
  await ada.type("description", "Tall.");
  await ada.sees("2]");
  const talk = ada.page.getByRole("textbox", { name: "Talk" });
  for (const words of ["who is about?", "tell bea psst"]) {
    await talk.fill(words);
    await talk.press("Enter");
  }
  await bea.sees("Ada chats, 'who is about?'");
  await bea.sees("Ada tells you, 'psst'");
  await ada.type("/l");
  await ada.sees("1] Tall. 2]");
});

playTest("an export is saved as a file", async (game) => {
  const ada = await game.newcomer("Ada");
  const saving = ada.page.waitForEvent("download");
  await ada.type("account export");
  const file = await saving;
  assert.equal(file.suggestedFilename(), "Ada.json");
  const data = JSON.parse(await readFile(await file.path(), "utf8")) as {
    realm: { name: string }[];
  };
  assert.equal(data.realm[0]?.name, "Ada");
});
