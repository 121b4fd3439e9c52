// The day's games, and the puzzle maker.

import assert from "node:assert/strict";
import { button } from "./places.mjs";
import { eventually } from "./browser/player.mjs";
import { scenario } from "./browser/visit.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** The native tests pin the same board for this date. */
const MONDAY = { board: /^_GROG\/GORR\./, win: [1, 6, 4, 2, 0, 4, 2, 5, 3] };
const MAKER = ["More puzzles", "Make"];

const copied = (player) => player.page.evaluate(() => navigator.clipboard.readText());

scenario("today follows the player's own calendar, over midnight too", { ...CLIPBOARD, timezoneId: "Pacific/Auckland" }, async (visit) => {
  // Still Sunday in Greenwich.
  await visit.context.addInitScript(() => {
    const Real = Date;
    window.hoursLater = 0;
    window.Date = class extends Real {
      constructor() {
        super(Real.UTC(2027, 1, 28, 20 + window.hoursLater));
      }
    };
  });
  const player = await visit.open("?day=today");
  await player.hears(MONDAY.board);
  await eventually(() => assert.match(player.page.url(), /\?day=2027-03-01$/));
  await player.presses(...MONDAY.win.slice(0, 3));
  await player.page.evaluate(() => (window.hoursLater = 24));
  await player.presses(...MONDAY.win.slice(3));
  await player.hears(/Solved/);
  await player.chooses(/^Share/);
  await player.hears(/Your result is copied/);
  assert.equal(await copied(player), `Hoppski, Monday 1 March 2027\n🐸 ⭐⭐⭐ ${MONDAY.win.length} moves\n${visit.host.url}?day=2027-03-01`);
  await player.presses("Escape");
  await player.chooses(/^Today/);
  await player.hears(/Tuesday 2 March 2027/, /Play today to make it 2/);
});

scenario("a puzzle is painted by finger, named as a phone types, and opened by a friend", { ...CLIPBOARD, hasTouch: true }, async (visit) => {
  const player = await visit.open();
  await player.chooses(/^More puzzles/);
  await player.chooses(/^Make/);
  const at = (label) => button(label, { path: MAKER });
  for (const [tool, from, to] of [["Paint Frogs", 7, 8], ["Paint the gap", 9, 9], ["Paint Penguins", 10, 11]]) {
    await player.finger.taps(at(tool));
    await player.finger.down(at(`column ${from}, row 9`));
    await player.finger.move(at(`column ${to}, row 9`));
    await player.finger.up();
  }
  await player.hears(/\nGG_RR\nPar 11/);
  await player.finger.taps(at("Name"));
  await eventually(async () => assert.equal(await player.page.evaluate(() => document.activeElement.id), "field"));
  await player.page.keyboard.insertText("<b>Żaby</b> f");
  await player.page.keyboard.type("tm & more than will ever fit");
  await player.hears(/: <b>Żaby<\/b> ftm & more t\n/);
  await player.presses("Backspace", "!", "Enter");
  await player.hears(/^Making <b>Żaby<\/b> ftm & more !\n/);
  await player.finger.taps(at("Share"));
  await player.hears(/Copied/);
  const link = await copied(player);

  await player.page.evaluate(() => localStorage.clear());
  const friend = await (await visit.goTo(link)).hasStarted();
  await friend.hears(/^GG_RR/, /<b>Żaby<\/b> ftm & more !/);
  await eventually(async () => assert.match(await friend.stored(), /\[shelf\]\nhoppsansa GG_RR = "<b>Żaby/));
  assert.equal(await friend.page.locator("b").count(), 0);
});

scenario("a command from a friend's window is pasted into the page, and Back closes the text box", async (visit) => {
  const player = await visit.open();
  for (const label of [/^More puzzles/, /^My shelf/, /^Paste/]) {
    await player.chooses(label);
  }
  await player.hears(/^Paste it here/);
  await player.page.evaluate(() => history.back());
  await player.hears(/^My shelf/);
  assert.ok(await player.page.locator("#field").isHidden());
  await player.chooses(/^Paste/);
  await player.hears(/^Paste it here/);
  await player.page.keyboard.insertText("hoppski --name Two%20turtles --board TT/G_/R. --rules hoppsansa");
  await player.presses("Enter");
  await player.hears(/^TT\/G_\/R\./, /Two turtles/);
});
