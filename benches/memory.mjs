// Plays 1,000 games of each kind in the native window, with a change of theme after each, and
// prints the private memory as it goes. Usage: node benches/memory.mjs

import { readFileSync } from "node:fs";
import { Desktop } from "../tests/played/window/desktop.mjs";
import { SHORTEST_WIN, button } from "../tests/played/window/expected.mjs";
import { Game } from "../tests/played/window/game.mjs";

const GAMES = 1000;
const REPORTS = [4, 20, 100, 500, GAMES];

const desktop = new Desktop();
try {
  await desktop.open();
  const game = new Game(desktop);
  await game.launch();
  const megabytes = () => Math.round(readFileSync(`/proc/${game.process.pid}/status`, "utf8").match(/RssAnon:\s+(\d+)/)[1] / 102.4) / 10;
  const results = { 0: { "private MB": megabytes() } };
  for (let count = 1; count <= GAMES; count++) {
    await game.mouse(button("Hoppsansa"), "click");
    await game.keys("r", ...SHORTEST_WIN, "Escape");
    await game.mouse(button("SkiBall"), "click");
    await game.keys("n", ...Array(20).fill("Return"), "Escape", "t");
    if (REPORTS.includes(count)) {
      await game.rest();
      results[count] = { "private MB": megabytes(), "save KB": Math.round(game.save().length / 1000) };
    }
  }
  console.table(results);
  console.log(game.save().match(/\[solved\][^]*/)[0]);
} finally {
  await desktop.close();
}
