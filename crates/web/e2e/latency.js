// Measures how long Hexsymple base 10 takes to answer a click: from the click event to the first
// frame after the board has changed, with live analysis running, through a whole game.

import { startBrowser } from "./browser.js";
import { startServer } from "./harness.js";
import { User } from "./user.js";

const OPENING_TURNS = 24;
const MOST_CLICKS = Number(process.argv[2] ?? Infinity);

function watchClicks() {
  const frame = document.querySelector(".board-frame");
  const stones = () => frame.querySelectorAll("[data-stone]").length;
  frame.addEventListener("click", (click) => {
    const before = stones();
    window.answered = new Promise((resolve) => {
      const check = () => {
        // A task that a frame's callback posts runs once that frame has been painted.
        if (stones() > before) setTimeout(() => resolve(performance.now() - click.timeStamp));
        else requestAnimationFrame(check);
      };
      requestAnimationFrame(check);
    });
  });
}

/** Scatters stones at first, then grows. Nothing once the board is full. */
async function nextCell(user, server, clicks) {
  const [position, pending] = [await user.position(), await user.marked("pending")];
  const { playable = [], placements = [] } = await server.describe({ position, pending });
  const growth = playable.filter((cell) => !placements.includes(cell));
  const cells = clicks < OPENING_TURNS || growth.length === 0 ? placements : growth;
  return cells[(clicks * 37) % cells.length];
}

const server = await startServer();
const browser = await startBrowser({ animated: true });
try {
  const user = await User.at(browser);
  await user.arrive(server.url, { viewport: { width: 1440, height: 900 }, stored: {} });
  await user.newGame("Hexsymple", "Analysis");
  await user.page.evaluate(watchClicks);
  const times = [];
  while (times.length < MOST_CLICKS) {
    const cell = await nextCell(user, server, times.length);
    if (!cell) break;
    await user.finds(".best");
    await user.click(cell);
    times.push(await user.page.evaluate(() => window.answered));
  }
  times.sort((one, other) => one - other);
  const at = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(0)} ms`;
  console.log(
    `${times.length} clicks: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`,
  );
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
