import assert from "node:assert/strict";
import { playTest } from "../support/game";
import { password } from "../support/player";

playTest("staying signed in outlasts a tab, a restart, a stop and a crash", async (game) => {
  let ada = await game.visit();
  await ada.page.getByLabel("Stay signed in").check();
  await ada.create("Ada");

  ada = await game.reopen(ada);
  await ada.isIn("The Receiving House");
  game.server.restart();
  await ada.page.locator("[data-connection=lost]").waitFor();
  await ada.page.locator("[data-connection=open]").waitFor();
  await ada.type("north");
  await ada.isIn("The Drying Room");

  await game.server.stopAndStart("SIGKILL");
  await ada.sees("The server has restarted");
  await ada.answer("Which game?", "1");
  await ada.isAsked("Type a command");
  await game.server.stopAndStart("SIGTERM");
  ada = await game.reopen(ada);
  await ada.isAsked("Which game?");
  assert.ok(await ada.page.getByLabel("Stay signed in").isChecked());

  await ada.type("quit");
  await ada.button("Connect again").click();
  await ada.isAsked("Your name");
  assert.ok(!(await ada.page.getByLabel("Stay signed in").isChecked()));
});

playTest("staying signed in is a choice, which the box or a ban takes back", async (game) => {
  let ada = await game.reopen(await game.newcomer("Ada"));
  const logInAndStay = async () => {
    await ada.answer("Your name", "Ada");
    await ada.answer("Password", password);
    await ada.isAsked("Which game?");
    await ada.page.getByLabel("Stay signed in").check();
    await ada.sees("This browser stays signed in");
  };
  await logInAndStay();
  await ada.page.getByLabel("Stay signed in").uncheck();
  await ada.sees("will be asked for the password");
  ada = await game.reopen(ada);
  await logInAndStay();

  await ada.page.goto("about:blank");
  game.server.admin("ban", "ada");
  game.server.admin("unban", "ada");
  await ada.page.goto(game.proxy.url);
  await ada.sees("This browser is no longer signed in");
});

playTest("after a crash the page says why, and commands make no account", async (game) => {
  const ada = await game.newcomer("Ada");
  await game.server.stopAndStart("SIGKILL");
  await ada.sees("Your session ended when the server stopped");
  await ada.type("look", "inventory", "inventory");
  await ada.answer("Your name", "Ada");
  await ada.answer("Password", password);
  await ada.isAsked("Which game?");
  assert.doesNotMatch(await ada.pageText(), /Look is new here/);
});

playTest("chat outlasts a reload, but not the session", async (game) => {
  const ada = await game.newcomer("Ada");
  const line = ada.page.getByRole("log", { name: "Chat" }).getByText("marzipan");
  await ada.type("say marzipan");
  await line.waitFor();
  await ada.page.reload();
  await line.waitFor();

  await ada.page.goto("about:blank");
  await game.server.logIn("Ada", password);
  await ada.page.goto(game.proxy.url);
  await ada.sees("Your session has ended");
  await ada.isAsked("Your name");
  assert.doesNotMatch(await ada.page.evaluate(() => JSON.stringify(sessionStorage)), /marzipan/);
  assert.equal(await line.count(), 0);
});

playTest("the browser accepts the manifest, and its icons are served", async (game) => {
  const { page } = await game.visit();
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data = "" } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const typeOf = async (address: string) =>
    (await page.request.get(new URL(address, url).href)).headers()["content-type"];
  assert.equal(await typeOf(url), "application/manifest+json");
  const { icons } = JSON.parse(data) as { icons: { src: string }[] };
  assert.deepEqual(await Promise.all(icons.map(({ src }) => typeOf(src))), [
    "image/png",
    "image/png",
  ]);
});
