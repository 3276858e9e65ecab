import assert from "node:assert/strict";
import { Builder } from "../support/builder";
import { playTest } from "../support/game";

playTest(
  "a moderator closes a complaint with a note, and finds the offender's new name",
  async (game) => {
    const maud = await Builder.signIn(game, "Maud", "moderator");
    const eve = await game.newcomer("Eve");
    game.server.admin("mute", "Eve");
    await eve.page.close();
    const zed = await game.newcomer("Zed");
    await zed.type("report eve she is rude");
    await zed.sees("Thank you.");

    await maud.open("#/reports");
    await maud.press("Close…");
    await maud.fill({ "What you did, for other staff to read": "Muted her" });
    await maud.press("Close it");
    await maud.page.getByText("Closed lately: 1").click();
    await maud.sees(/Maud closed it on .*: Muted her/);
    assert.deepEqual(await maud.obstacles(), []);

    await maud.follow("Zed");
    await maud.page.getByRole("row", { name: /^Eve .*muted/ }).waitFor();
  },
);
