// Plays the Windows build under Wine. `.ci/run` builds it, and HOPPSKI_EXE names it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { userInfo } from "node:os";
import { join } from "node:path";
import { SHORTEST_WIN, SHOTS, button, onCourt } from "./places.mjs";
import { until } from "./window/desktop.mjs";
import { Ear } from "./window/ear.mjs";
import { targetColour } from "./window/expected.mjs";
import { played } from "./window/game.mjs";

const EXE = process.env.HOPPSKI_EXE;
assert.ok(EXE, "HOPPSKI_EXE must name the Windows build");

async function installWine(game, desktop) {
  // Without its .NET and its browser, which it would offer to download, or ALSA, which complains.
  Object.assign(desktop.env, { WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=;winemenubuilder.exe,winealsa.drv=" });
  await once(desktop.start("wineboot", ["--init"]), "exit");
  game.command = ["wine", EXE];
  game.data = join(desktop.folder, ".wine/drive_c/users", userInfo().username, "AppData/Roaming");
}

async function playsInTheTerminal(desktop) {
  const text = desktop.start("wine", [EXE, "text"]);
  let output = "";
  text.stdout.on("data", (part) => (output += part));
  text.stdin.end(SHORTEST_WIN.join("\r\n"));
  await until("the win", () => output, (text) => /RRR GGG +You won in 23 moves/.test(text));
}

played("on a small Windows laptop the window fits, and both games are played to the end", { size: [1366, 768], managed: true }, async (game, desktop) => {
  const ear = new Ear(desktop);
  await ear.listen();
  await installWine(game, desktop);
  try {
    await playsInTheTerminal(desktop);
    await game.launch();
    await game.rest();
    const [width, height] = await game.measure();
    const [size, { corner }] = [{ width, height }, game];
    assert.ok(corner[1] > 0 && corner[1] + height <= 768 && height > 600, `${height} high at ${corner}`);

    await game.mouse(button("Hoppsansa", { size }), "click");
    await game.rest();
    await game.keys(...SHORTEST_WIN.slice(0, 20));
    await game.mouse(...SHORTEST_WIN.slice(20).flatMap((number) => [button(`square ${number},`, { query: "game=hoppsansa", size }), "click"]));
    await game.saves(/\[solved\]\nhoppsansa GGG_RRR = \d+ \d+ 3\n/);

    await game.keys("Escape");
    await game.rest();
    await game.mouse(button("SkiBall", { size }), "click");
    await game.rest();
    const [press, release] = [SHOTS.fifty.press, SHOTS.fifty.release].map((point) => onCourt(point, size).map(Math.round));
    await game.mouse(...Array(10).fill([press, "down", release, "up"]).flat());
    await game.saves(/^classic = 500$/m);

    await ear.hears();

    await game.keys("n", "f");
    await until("fullscreen", () => game.measure(), desktop.size);
    await game.shows("the 10", onCourt([90, 230], { width: 1366, height: 768 }).map(Math.round), targetColour(10));
    await game.keys("f");
    await until("the window as it was", async () => [await game.measure(), game.corner], [[width, height], corner]);
    await desktop.run("wmctrl", "-i", "-c", game.id);
    await until("the game to end", () => game.process.exitCode, 0);
  } finally {
    await desktop.run("wineserver", "--kill").catch(() => "it had ended");
  }
});
