import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { playTest, type Game } from "../support/game";
import { password, type Player } from "../support/player";

/** Ada, with a tell on her screen, in her chat and in her history. */
async function confidante(game: Game): Promise<Player> {
  const ada = await game.newcomer("Ada");
  await ada.type("tell ada marzipan", "news", "news", "whoami");
  await ada.sees("You are Ada");
  assert.match(await ada.pageText(), /marzipan/);
  return ada;
}

async function findsNoTrace(next: Player): Promise<void> {
  assert.deepEqual(await next.history(), []);
  await next.write("say marz");
  await next.press("Tab");
  assert.equal(await next.input.inputValue(), "say marz");
  await next.input.fill("");
  assert.doesNotMatch(await next.pageText(), /marzipan|Ada/);
}

playTest("a sign-out leaves nothing but the farewell for the next person", async (game) => {
  const player = await confidante(game);
  await player.type("quit");
  await player.answer("Which game?", "quit");
  await eventually(async () => assert.equal(await player.screen(), "Goodbye for now."));
  assert.doesNotMatch(await player.pageText(), /marzipan|Ada/);
  await player.button("Connect again").click();
  await player.isAsked("Your name");
  await findsNoTrace(player);
});

playTest("a lost link that comes back to a login leaves nothing either", async (game) => {
  const player = await confidante(game);
  game.proxy.refusing = true;
  game.proxy.drop();
  await player.page.getByText("The link is down").waitFor();
  await player.write("tell ada marzipan again");
  await game.server.logIn("Ada", password);
  game.proxy.refusing = false;
  await player.isAsked("Your name");
  assert.equal(await player.input.inputValue(), "");
  await findsNoTrace(player);
});

playTest("a pasted change of password is neither shown nor recalled", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.paste("password\nwrong quince\nsay quince\nsay quince\n");
  await ada.sees("What you typed after it was not used");
  await ada.paste(`password\n${password}\nnew quince\nnew quince\n`);
  await ada.sees("Your password is changed");
  assert.deepEqual(await ada.history(), ["password", "warrior", "female", "1", "Ada"]);
  assert.doesNotMatch(await ada.pageText(), /quince|gannet/);

  await ada.page.reload();
  await ada.page.getByRole("heading", { name: "Ada" }).waitFor();
});

playTest("an exit is not written into a text, or given as a password", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("description", "Tall.");
  await ada.sees("2]");
  await ada.button("Go north").click();
  await ada.page.locator(".room[data-exit=n]").click();
  await ada.type("Muddy.", "/l");
  await ada.sees("1] Tall. 2] Muddy. 3]");
  await ada.sees("That button has to wait");

  await ada.type("/s", "password");
  await ada.isAsked("Current password");
  await ada.button("Go north").click();
  await ada.type(password);
  await ada.answer("Choose a password", "");
  await ada.isAsked("Type a command");
  await ada.button("Go north").click();
  await ada.isIn("The Drying Room");
});
