import assert from "node:assert/strict";
import { Builder } from "../support/builder";
import { eventually } from "../support/eventually";
import { playTest } from "../support/game";

playTest("a refused value that its field no longer shows does not stop a save", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  await ada.open("#/zone/2/mob/200");
  await ada.fill({ Name: "the crier", Level: "ten" });
  await ada.sees("It must be a number");
  assert.equal(await ada.page.getByRole("button", { name: "Renumber…" }).count(), 0);
  await ada.sees("Save or discard your changes before you renumber or delete it.");

  await ada.press("Roll from the level");
  await ada.sees("A change was left out. It must be a number");
  await ada.fill({ Level: "10" });
  await ada.save("Changed mob 200");
  await ada.page.getByRole("button", { name: "Renumber…" }).waitFor();
  await ada.page.reload();
  assert.equal(await ada.field("Name").inputValue(), "the crier");
  assert.equal(await ada.field("Level").inputValue(), "10");
});

playTest("a new record is saved once, however often that is asked", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  await ada.open("#/zone/2/mob/new");
  await ada.fill({ Name: "a twin" });
  const release = await ada.hold("record.save");
  await ada.page.getByRole("button", { name: "Save" }).dblclick();
  await ada.page.keyboard.press("ControlOrMeta+s");
  assert.equal(await release(), 1);
  await ada.saved("Made mob");
  await ada.page.waitForURL(/mob\/\d+$/);
});

playTest("typing just after a save does not clash with that save", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  await ada.open("#/zone/2/room/200");
  await ada.fill({ Name: "First" });
  await ada.page.getByRole("heading", { name: "First" }).waitFor();
  const release = await ada.hold("record");
  await ada.save("Changed room 200");
  await ada.fill({ Name: "Second" });
  await release();
  await ada.page.getByRole("heading", { name: "Second" }).waitFor();
  await ada.save("Changed room 200");
  await ada.page.locator(".room", { hasText: "Second" }).waitFor();
});

playTest("a form can be left while it saves", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  const unsaved = ada.page.getByRole("navigation", { name: "Not saved" });
  await ada.open("#/zone/2/mob/new");
  await ada.fill({ Name: "a latecomer" });
  const release = await ada.hold("record.save");
  await ada.press("Save");
  await ada.fill({ Keywords: "latecomer" });
  await ada.open("#/history");
  await unsaved.getByText("a new mob").waitFor();
  await release();
  await ada.saved("Made mob");
  assert.match(ada.page.url(), /#\/history$/);
  assert.match((await unsaved.getByRole("link").allTextContents()).join(), /^mob \d+$/);

  await unsaved.getByRole("link").click();
  assert.equal(await ada.field("Name").inputValue(), "a latecomer");
  assert.equal(await ada.field("Keywords").inputValue(), "latecomer");
  const releaseAgain = await ada.hold("record.save");
  await ada.press("Save");
  await ada.open("#/history");
  await unsaved.waitFor();
  await releaseAgain();
  await unsaved.waitFor({ state: "detached" });
});

playTest("a reset's dialog keeps to its line when another is added before it", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  const loads = ada.page.getByRole("region", { name: "What loads here" });
  await ada.open("#/zone/2/room/241");
  await ada.press("Change: Big Bet");
  await ada.field("Mob").waitFor();
  const first = { list: "resets", index: 0 };
  const changes = [
    { do: "add", ...first, letter: "M" },
    { do: "set", ...first, field: "mob", value: "206" },
    { do: "set", ...first, field: "room", value: "241" },
  ];
  const { error } = await ada.request("record.save", { type: "zone", key: "2", changes });
  assert.equal(error, undefined);
  await loads.getByText("the verger").waitFor();

  await ada.press("Remove");
  await ada.saved("Changed zone 2");
  await eventually(async () =>
    assert.deepEqual(await loads.getByRole("link").allTextContents(), ["the verger"]),
  );
  await ada.open("#/zone/2/room/243");
  await loads.getByText("Mrs Lightly").waitFor();
});

playTest("records of two types with one vnum have a draft each", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  await ada.open("#/library/mob/200");
  await ada.fill({ Name: "the crier" });
  await ada.open("#/library/object/200");
  await ada.field("Cost").waitFor();
  assert.notEqual(await ada.field("Name").inputValue(), "the crier");
});
