// The window among others: resting, being covered, fullscreen, the clipboard and closing.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stop, until } from "./desktop.mjs";
import { LANDING, PRESS, RELEASE, TILE, WALL, WINDOW, button, grey, landedColour, targetColour } from "./expected.mjs";
import { Ear } from "./ear.mjs";
import { Game, played } from "./game.mjs";

played("a resting window costs nothing, and still draws all it should", {}, async (game, desktop) => {
  await game.launch();
  await game.mouse(WALL[0]);
  await game.rest();
  await game.mouse("click");
  await game.shows("a stamp", WALL[0], grey(WALL[0]));

  await game.mouse([900, 900]);
  await game.rest();
  const before = game.cpuTime();
  await desktop.send(...Array.from({ length: 1000 }, (_, step) => `mousemove_relative -- ${step % 2 ? 9 : -9} 0`));
  await game.rest();
  // Less than one unit can still tip the count over.
  assert.ok(game.cpuTime() - before <= 1, "the mouse elsewhere woke the game");

  const picture = game.fingerprint();
  const cover = desktop.start("xlogo", ["-geometry", "300x500+50+50"]);
  await until("the window to be covered", () => game.fingerprint() !== picture);
  await game.rest();
  await stop(cover, "SIGTERM");
  await until("the uncovered picture", () => game.fingerprint(), picture);

  await game.rest();
  const tile = game.pixel(TILE);
  // The key's release would wake a window that had slept through its press.
  await desktop.send("keydown d");
  await game.shows("another grey", TILE, ([level]) => level !== tile[0]);
  await desktop.send("keyup d");
});

played("fullscreen goes on and off", { managed: true }, async (game, desktop) => {
  await game.launch("skiball");
  const { corner } = game;
  const byDesktop = () => desktop.run("wmctrl", "-i", "-r", game.id, "-b", "add,fullscreen");
  for (const enter of [() => game.keys("F11"), () => game.keys("f"), byDesktop]) {
    await enter();
    await until("fullscreen", () => game.measure(), desktop.size);
    await game.shows("the 10", [500, 294], targetColour(10));
    await game.keys("F11");
    await until("the window as it was", async () => [await game.measure(), game.corner], [WINDOW, corner]);
    await game.shows("the 10", [90, 230], targetColour(10));
  }
  await game.mouse(PRESS, "down", RELEASE, "up");
  await game.savesShots([PRESS, RELEASE]);
});

const LAPTOP = { size: [1366, 768], managed: true };

played("the window has a title and an icon, and fits a small screen", LAPTOP, async (game, desktop) => {
  await game.launch();
  const properties = await desktop.run("xprop", "-id", game.id, "-f", "_NET_WM_ICON", "32c");
  assert.match(properties, /_NET_WM_NAME.* = "Hoppski"/);
  assert.match(properties, /WM_CLASS.* = "hoppski"/);
  assert.match(properties, /_NET_WM_ICON.* = 16, 16, .*\b[1-9]\d{9}\b/);
  const [[, top], [width, height]] = [game.corner, game.size];
  assert.ok(top > 0 && top + height <= 768 && height > 600, `${height} high at ${top}`);
  assert.equal(2 * width, height);
});

played("on a 4K screen at 192 dpi the window is twice as large", { size: [3840, 2160] }, async (game, desktop) => {
  await desktop.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t192\n");
  await game.launch("skiball");
  assert.deepEqual(game.size, [800, 1600]);
  await game.mouse(PRESS.map((unit) => 2 * unit), "down", RELEASE.map((unit) => 2 * unit), "up");
  await game.savesShots([PRESS, RELEASE]);
});

played("a move is heard through a sound server, even one that has just started, and the stream then ends", {}, async (game, desktop) => {
  const ear = new Ear(desktop);
  await game.launch("hoppsansa");
  await game.keys(2);
  await game.rest();
  await ear.listen();
  await ear.hears(() => game.keys("u", "y"));
  await until("the stream to end", () => ear.streams(), "");
  await game.rest();
});

played("a copied command reaches the clipboard, even from a resting window", {}, async (game, desktop) => {
  const paste = () => desktop.run("xclip", "-o", "-selection", "clipboard").catch(() => "");
  await game.launch("hoppsansa", "--board", "GG_RRR");
  await game.mouse(button("Share", { query: "board=GG_RRR" }), "click");
  const command = await until("the command", paste, (text) => /^hoppski hoppsansa .*--board GG_RRR/.test(text));
  await game.rest();
  assert.equal(await paste(), command);
});

played("closing the window or killing the game loses nothing", { managed: true }, async (game, desktop) => {
  await game.launch("hoppsansa");
  const closed = once(game.process, "close");
  await game.frozen(async () => {
    await game.keys(2, 4, 3);
    await desktop.run("wmctrl", "-i", "-c", game.id);
  });
  await until("the game to end", () => game.process.exitCode ?? game.process.signalCode, (end) => end !== null);
  assert.deepEqual(await closed, [0, null]);
  assert.match(game.save(), /GGG_RRR = 2 4 3\n/);

  await game.launch("skiball");
  await game.mouse(PRESS, "down", RELEASE, "up");
  await game.savesShots([PRESS, RELEASE]);
  await stop(game.process, "SIGKILL");

  await game.launch("skiball");
  await game.shows("the ball from before", LANDING, landedColour(10));
  await game.keys("Escape", "Return", 5);
  await game.saves(/GGG_RRR = 2 4 3 5\n/);
});

played("a resting window closes", { managed: true }, async (game, desktop) => {
  await game.launch();
  await game.mouse([200, -10]);
  await game.rest();
  await desktop.run("wmctrl", "-i", "-c", game.id);
  await until("the game to end", () => game.process.exitCode, 0);
});

played("a window takes up what another has stored", {}, async (game, desktop) => {
  await game.launch();
  await desktop.send(`windowunmap --sync ${game.id}`);
  const other = new Game(desktop);
  await other.launch("hoppsansa");
  await other.keys(2, 4, 3, 5);
  await other.saves(/= 2 4 3 5\n/);
  await stop(other.process, "SIGKILL");
  await desktop.send(`windowmap --sync ${game.id}`);
  await game.focus();
  await game.keys("Return", "h");
  await game.saves(/\[puzzles\]\nhoppsansa GGG_RRR = h 2 4 3 5\n\n/);
});

played("progress is saved to the file that is chosen, and loaded from it", {}, async (game, desktop) => {
  // With no desktop portal the file dialog is zenity's, and this stands in for the player's choice there.
  const file = join(desktop.folder, "mine.txt");
  writeFileSync(join(desktop.folder, "zenity"), `#!/bin/sh\necho ${file}\n`, { mode: 0o755 });
  desktop.env.PATH = `${desktop.folder}:${desktop.env.PATH}`;
  writeFileSync(file, "version = 1\n[best scores]\nMoving Day = 210\n[end]");
  const path = ["Settings", "Save or load"];
  const press = (...steps) => game.mouse(button(steps.at(-1), { path: steps.slice(0, -1) }), "click").then(() => game.rest());
  await game.launch("hoppsansa");
  await game.keys(2, "Escape");
  await press(path[0]);
  await press(...path);
  await press(...path, "Load");
  await game.saves(/GGG_RRR = 2\n[^]*moving-day = 210/);
  await press(...path, "Save");
  await until("the file", () => readFileSync(file, "utf8"), game.save());
});

played("many theme switches and resizes leave the picture as it was", {}, async (game) => {
  // The list of moves has no idle motion.
  await game.launch("hoppsansa");
  await game.keys("l");
  await game.rest();
  const picture = game.fingerprint();
  for (let round = 0; round < 6; round++) {
    for (const size of [[1, 1], [1270 - round, 90], [333, 1000 - round], [900 + round, 700]]) {
      await game.resize(size);
      await game.keys("t");
    }
  }
  await game.resize(WINDOW);
  await game.keys("m");
  await game.saves(/theme = "pond"\nsound = off/);
  await until("the same picture", () => game.fingerprint(), picture);
});

played("a friend's link is pasted in, renamed by keyboard, and shared as a command", {}, async (game, desktop) => {
  await game.launch();
  mkdirSync(desktop.env.XDG_DATA_HOME, { recursive: true });
  const link = join(desktop.env.XDG_DATA_HOME, "link.txt");
  writeFileSync(link, "Try https://example.org/?name=%C5%BBaby%21&board=G_RR.");
  const copier = desktop.start("xclip", ["-quiet", "-selection", "clipboard", link]);
  await until("the link", () => desktop.run("xclip", "-o", "-selection", "clipboard").catch(() => ""), (text) => text.includes("G_RR"));
  await game.keys("ctrl+v");
  await game.saves(/\[shelf\]\nhoppsansa G_RR = "Żaby!"/);
  copier.kill();
  await game.keys("e");
  const path = { query: "board=G_RR", path: ["Moves", "Change it"] };
  await game.mouse(button("Name", path), "click");
  await game.rest();
  await desktop.run("xdotool", "type", "Tom & fox 2");
  await game.keys("BackSpace", "3", "Return");
  await game.saves(/\[draft\]\nhoppsansa G_RR = "Tom & fox 3"/);
  await game.mouse(button("Share", path), "click");
  const command = "hoppski --name Tom%20%26%20fox%203 --board G_RR --rules hoppsansa";
  await until("the command", () => desktop.run("xclip", "-o", "-selection", "clipboard").catch(() => ""), command);
});
