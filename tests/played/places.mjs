// Where things are. Buttons are asked of the game by name, and the court is 1:1 with the rules at 400 × 800.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const PAGE = { width: 400, height: 800 };

/** Built by `cargo test`, or by `cargo build --example buttons`. */
const BUTTONS = process.env.HOPPSKI_BUTTONS ?? join(import.meta.dirname, "../../target/debug/examples/buttons");
const screens = new Map();

/** The middle of a button, on the screen that the link and then the buttons in `path` lead to. */
export function button(label, { query = "", path = [], size = PAGE } = {}) {
  const words = [size.width, size.height, query, ...path].map(String);
  if (!screens.has(words.join())) {
    screens.set(words.join(), JSON.parse(execFileSync(BUTTONS, words)));
  }
  const found = screens.get(words.join()).find(([name]) => name.startsWith(label));
  assert.ok(found, `there is no button ${label}`);
  return found[1];
}

/** A square of the usual board. */
export const square = (number) => button(`square ${number},`, { query: "game=hoppsansa" });

/** On the piece there, clear of the mark that a plain square has in its middle. */
export const piece = (number) => [square(number)[0] - 15, square(number)[1]];

export const SHORTEST_WIN = [2, 4, 3, 5, 4, 2, 1, 3, 2, 4, 5, 6, 4, 5, 3, 1, 0, 2, 1, 3, 2, 4, 3];

/** The first is the worked example of the rules. */
export const SHOTS = {
  ten: { press: [300, 650], release: [325, 600], lands: [225, 200] },
  twenty: { press: [140, 650], release: [140, 566], lands: [140, 302] },
  thirty: { press: [200, 650], release: [200, 566], lands: [200, 302] },
  fifty: { press: [200, 650], release: [200, 613], lands: [200, 161] },
  miss: { press: [100, 650], release: [100, 510], lands: [100, 470] },
  backwards: { press: [200, 650], release: [200, 480] },
  offCourt: { press: [200, 650], release: [200, 790] },
};

/** In court units: what a wide page has in view, and how much of the top it may crop. */
const FLANKED = { width: 1208, height: 572 };
const MOST_CROPPED = 100;

/** Where a point of the court is on a page of another size. */
export function onCourt([x, y], { width, height }) {
  const fit = (needed) => Math.min(width / needed.width, height / needed.height);
  const scale = Math.max(fit(PAGE), fit(FLANKED));
  // The stage is a whole, even number of art pixels high, and an art pixel is two units.
  const stage = 4 * Math.ceil(height / scale / 4 - 0.01);
  const middle = stage < PAGE.height ? Math.min(PAGE.height - stage, MOST_CROPPED) + stage / 2 : PAGE.height / 2;
  return [width / 2 + (x - PAGE.width / 2) * scale, height / 2 + (y - middle) * scale];
}
