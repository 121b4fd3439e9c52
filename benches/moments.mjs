// Times the costliest launches and presses, in the window and in the browser.
// Usage: node benches/moments.mjs, after `cargo build --release` and `cargo web`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/played/browser/chromium.mjs";
import { startHost } from "../tests/played/browser/host.mjs";
import { PAGE } from "../tests/played/places.mjs";
import { Desktop, stop } from "../tests/played/window/desktop.mjs";
import { Game } from "../tests/played/window/game.mjs";
import { RUN_BUT_ONE, WON_RUN, median, record, types } from "./frames.mjs";

const RUNS = 5;
/** From `cargo bench --bench solver`. */
const SLOWEST_DAY = "2027-07-11";
const saveWith = (text) => `version = 3\n${text}\n[end]\n`;
/** These six moves come back to the start. */
const LONG_GAME = saveWith(`[puzzles]\nhoppsansa GGG_RRR = ${Array.from({ length: 10_000 }, (_, index) => [2, 4, 3][index % 3]).join(" ")}`);
const dates = Array.from({ length: 3653 }, (_, back) => new Date(Date.now() - back * 86_400_000).toISOString().slice(0, 10));
const TEN_YEARS = saveWith(`[days]\n${dates.toReversed().map((date) => `${date} = puzzle 19 3\n${date} = pier 5 12340`).join("\n")}`);
/** Short of the limits by the square that the stroke paints, in the middle of the sheet. */
const LARGEST_DRAFT = saveWith("[draft]\nhoppsansa GGGG/GT.R/RH_R = Big");
const [DOWN, LEFT, RIGHT, ENTER] = ["ArrowDown", "ArrowLeft", "ArrowRight", "Enter"];
const TO_CONTINUE = [...Array(5).fill(DOWN), RIGHT];

/** The last of the `keys` is timed, and `#status` must then match `answer`. With no keys, the launch is timed. */
const MOMENTS = {
  "launch": {},
  "launch into the slowest day": { options: { day: SLOWEST_DAY } },
  "launch with ten years of days": { save: TEN_YEARS },
  "launch into a whole Pier run": { options: { mode: "pier" }, save: WON_RUN },
  "a move": { options: { lesson: "off" }, keys: ["2"], answer: /^GG_GRRR/ },
  "a move, with ten years of days to save": { options: { lesson: "off" }, save: TEN_YEARS, keys: ["2"], answer: /^GG_GRRR/ },
  "opening Today on them": { save: TEN_YEARS, keys: [...TO_CONTINUE, LEFT, ENTER], answer: /days in a row/ },
  "a stroke in the maker on the largest board": { save: LARGEST_DRAFT, keys: [DOWN, DOWN, ENTER, DOWN, DOWN, DOWN, ENTER, DOWN, "2"], answer: /GTRR\/RH_R\n(Par|It cannot)/ },
  "opening 8 a side": { save: saveWith("[puzzles]\nhoppsansa GGGGGGGG_RRRRRRRR = 7"), keys: [...TO_CONTINUE, ENTER, DOWN, ENTER], answer: /Moves: 1/ },
  "the last ball of a won Pier run": { options: { mode: "pier" }, save: RUN_BUT_ONE, keys: [ENTER, ENTER], answer: /in all/ },
  "undoing one of 10,000 moves": { options: { lesson: "off" }, save: LONG_GAME, keys: ["u"], answer: /Moves: 9999/ },
  "switching theme": { options: { lesson: "off" }, keys: ["t"], answer: /Greens/ },
};

/** The longest frame until the answer has come. */
async function inBrowser(browser, host, { options = {}, save, keys, answer }) {
  const says = (source) => new RegExp(source).test(document.getElementById("status").textContent);
  const { spans, firstFrame } = await record(browser, `${host.url}?${new URLSearchParams(options)}`, PAGE, {
    save,
    prepare: keys && ((page) => types(page, keys.slice(0, -1), 100)),
    act: keys && ((page) => page.keyboard.press(keys.at(-1)).then(() => page.waitForFunction(says, answer.source, { polling: 50 }))),
  });
  return keys ? Math.max(...spans) : firstFrame;
}

/** From now until some of the window's rows change. */
async function untilChange(desktop, act) {
  const look = () => Buffer.concat(Array.from({ length: 20 }, (_, row) => desktop.picture([0, 40 * row + 15], [PAGE.width, 1]).data));
  const [before, start] = [look(), performance.now()];
  act();
  while (look().equals(before)) {
    await sleep(1);
  }
  return performance.now() - start;
}

/** With reduced motion, so that nothing changes but in answer. */
async function inWindow(desktop, xdotool, { options = {}, save = saveWith(""), keys }) {
  const game = new Game(desktop);
  mkdirSync(join(game.data, "hoppski"), { recursive: true });
  writeFileSync(join(game.data, "hoppski/save.txt"), save.replace("[end]", "[settings]\nreduced-motion = on\n[end]"));
  const names = keys?.map((key) => key.replace("Arrow", "").replace(ENTER, "Return"));
  let launched;
  let took = await untilChange(desktop, () => (launched = game.launch(...Object.entries(options).map(([key, value]) => `--${key}=${value}`))));
  await launched;
  if (names) {
    await game.keys("Shift_L", ...names.slice(0, -1));
    await sleep(500);
    took = await untilChange(desktop, () => xdotool.stdin.write(`key --delay 0 ${names.at(-1)}\n`));
  }
  await stop(game.process, "SIGKILL");
  await sleep(200);
  return took;
}

async function medianOf(run) {
  const times = [];
  while (times.length < RUNS) {
    times.push(await run());
  }
  return Math.round(median(times));
}

const [browser, host, desktop, table] = [await launch(), await startHost(), new Desktop(), {}];
try {
  await desktop.open();
  const xdotool = desktop.start("xdotool", ["-"]);
  for (const [name, moment] of Object.entries(MOMENTS)) {
    table[name] = { "browser ms": await medianOf(() => inBrowser(browser, host, moment)), "window ms": await medianOf(() => inWindow(desktop, xdotool, moment)) };
  }
} finally {
  console.table(table);
  await Promise.all([browser.close(), desktop.close()]);
  host.stop();
}
