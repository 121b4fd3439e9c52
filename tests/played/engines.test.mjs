// Plays the site in the engines that Chromium's tests leave out.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { startHost } from "./browser/host.mjs";
import { ENGINES, Session } from "./browser/webdriver.mjs";
import { SHORTEST_WIN, SHOTS, button, onCourt } from "./places.mjs";
import { until } from "./window/desktop.mjs";
import { targetColour } from "./window/expected.mjs";
import { played } from "./window/game.mjs";

const ESCAPE = "\uE00C";
/** Or a press on a new screen would count as the second half of a double tap. */
const A_LOOK_MS = 700;

function dropsPictures(session) {
  const plain = (colour) => [...PNG.sync.write({ width: 8, height: 8, data: Buffer.alloc(256, Buffer.from(colour)) })];
  return session.evaluate((pictures) => {
    const files = pictures.map((bytes, index) => new File([Uint8Array.from(bytes)], `${index}.png`));
    window.ondrop({ preventDefault() {}, dataTransfer: { items: [], files } });
  }, [plain([0, 0, 255, 255]), plain([255, 0, 0, 255])]);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  played(`in ${name} both games are played to the end, a link is copied and a theme is made`, { managed: true }, async (_, desktop) => {
    const [host, session] = [await startHost(), new Session()];
    try {
      await session.open(engine, desktop);
      await session.send("url", { url: host.url });
      await session.hears(/^Hoppski menu/);
      const size = await session.evaluate(() => ({ width: window.innerWidth, height: window.innerHeight }));
      const presses = (label, query) => sleep(A_LOOK_MS).then(() => session.drags(button(label, { size, query })));

      await presses("Hoppsansa");
      await presses("square 2,", "game=hoppsansa");
      await session.hears(/^GG_GRRR/);
      await presses("Share", "game=hoppsansa");
      await until("the link", () => desktop.run("xclip", "-o", "-selection", "clipboard").catch(() => ""), `${host.url}?game=hoppsansa`);
      await session.types(SHORTEST_WIN.slice(1).join(""));
      await session.hears(/You won in 23 moves/);

      await session.send("url", { url: `${host.url}?game=skiball` });
      await session.hears(/Shots left: 10/);
      await until("the 10", () => session.pixel(onCourt([90, 230], size)), targetColour(10));
      for (let ball = 0; ball < 10; ball += 1) {
        await session.drags(onCourt(SHOTS.fifty.press, size), onCourt(SHOTS.fifty.release, size));
      }
      await session.hears(/Score: 500\nGame over/);
      assert.match(await session.evaluate(() => window.localStorage.getItem("hoppski-save")), /GGG_RRR = \d+ \d+ 3\n[^]*classic = 500/);

      await session.types(ESCAPE);
      await dropsPictures(session);
      await session.hears(/Press anything to change it/);
    } finally {
      await session.close().catch(() => "it never opened");
      host.stop();
    }
  });
}
