// Every coordinate that the tests know. On a 400 × 800 page, the SkiBall court is 1:1 with the rules.

export const PAGE = { width: 400, height: 800 };

export const HOPPSANSA_CARD = [200, 240];
export const SKIBALL_CARD = [200, 480];
export const NOTICE = [200, 80];
export const SKIBALL_MENU_BUTTON = [28, 464];

/** The middle of a square of the usual board. */
export const square = (number) => [200 + 56 * (number - 3), 348];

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

/** Where a point of the court is on a page of another size. */
export function onCourt([x, y], { width, height }) {
  const scale = Math.min(width / PAGE.width, height / PAGE.height);
  return [width / 2 + (x - PAGE.width / 2) * scale, height / 2 + (y - PAGE.height / 2) * scale];
}
