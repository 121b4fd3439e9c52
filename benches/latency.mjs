// Times inputs to the native window, from sending each to its answer being on the screen.
// Usage: node benches/latency.mjs [COUNT]. It needs what tests/played/window.test.mjs needs.

import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Desktop } from "../tests/played/window/desktop.mjs";
import { TILE, WALL } from "../tests/played/window/expected.mjs";
import { Game } from "../tests/played/window/game.mjs";

const COUNT = Number(process.argv[2] ?? 500);
/** Ten inputs go round: two at rest, one as the window is going to rest, and the others sooner. */
const STATES = ["resting", "awake", "awake", "awake", "dozing off", "resting", "awake", "awake", "awake", "awake"];
/** The window rests between 2.4 and 4.65 seconds after an input. */
const REST_MS = [2400, 4650];
/** An answer that takes longer counts as never shown. */
const GIVE_UP_MS = 2000;

let seed = 1;
function random(limit) {
  seed = (seed * 48271) % 2147483647;
  return (limit * seed) / 2147483647;
}

async function pause(state, game) {
  if (state === "resting") {
    await game.rest();
  }
  await sleep(state === "dozing off" ? REST_MS[0] + random(REST_MS[1] - REST_MS[0]) : 30 + random(300));
}

/** The menu's wall has no idle motion, so a pixel of it changes only in answer to an input. */
async function measure(game, desktop) {
  // One xdotool takes every command, so that its start-up is not counted.
  const xdotool = desktop.start("xdotool", ["-"]);
  const send = (command) => xdotool.stdin.write(`${command}\n`);
  const results = [];
  let stamps = 0;
  // The first input only shows that xdotool is up.
  for (let index = -1; index < COUNT; index++) {
    // The button or key stays down until the answer, since its release could wake the window.
    let input = { kind: "key", press: "keydown --delay 0 d", release: "keyup --delay 0 d", watched: TILE };
    if (stamps === WALL.length) {
      input = { kind: "key", press: "keydown --delay 0 w", release: "keyup --delay 0 w", watched: WALL[0] };
      stamps = 0;
    } else if (random(1) < 0.55) {
      input = { kind: "click", press: "mousedown 1", release: "mouseup 1", watched: WALL[stamps++] };
      send(`mousemove ${game.onScreen(input.watched).join(" ")}`);
    }
    const state = STATES.at(index % STATES.length);
    const before = game.pixel(input.watched);
    const hasChanged = () => !isDeepStrictEqual(game.pixel(input.watched), before);
    await pause(state, game);
    if (hasChanged()) {
      throw new Error(`The pixel at ${input.watched} changed with no input`);
    }

    const start = performance.now();
    send(input.press);
    let ms;
    do {
      await sleep(1);
      ms = performance.now() - start;
    } while (!hasChanged() && ms < GIVE_UP_MS);
    results.push({ kind: input.kind, state, ms, shown: hasChanged() });
    send(input.release);
    // A late answer must not pass for the next one.
    await (hasChanged() ? sleep(50) : game.rest());
  }
  return results.slice(1);
}

function summarise(results) {
  const times = results.filter(({ shown }) => shown).map(({ ms }) => ms).sort((a, b) => a - b);
  const percentile = (share) => Math.round(10 * times[Math.ceil(share * times.length) - 1]) / 10;
  return {
    inputs: results.length,
    "never shown": results.length - times.length,
    "median ms": percentile(0.5),
    "99th percentile ms": percentile(0.99),
    "worst ms": percentile(1),
  };
}

if (!Number.isInteger(COUNT) || COUNT < 1) {
  console.error("usage: node benches/latency.mjs [COUNT]");
  process.exit(2);
}
const desktop = new Desktop();
try {
  await desktop.open();
  const game = new Game(desktop);
  await game.launch();
  const results = await measure(game, desktop);
  const table = { all: summarise(results) };
  for (const group of new Set(["click", "key", ...STATES])) {
    table[group] = summarise(results.filter(({ kind, state }) => kind === group || state === group));
  }
  console.table(table);
  process.exitCode = table.all["never shown"] > 0 ? 1 : 0;
} finally {
  await desktop.close();
}
