// The system's Chromium or Firefox, as SIXFOLD_BROWSER says.

import { existsSync, mkdtempSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";
import { scratch } from "./harness.js";

/** A name for this machine that a browser does not trust as it does `localhost`. */
export const PLAIN_HOST = "board.test";

export const DOWNLOADS = mkdtempSync(join(scratch, "downloads-"));

const BROWSERS = {
  chromium: ({ animated }) => ({
    browser: "chrome",
    executablePath: locate("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    downloadBehavior: { policy: "allow", downloadPath: DOWNLOADS },
    args: [
      "--disable-gpu",
      "--disable-component-update",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      ...(animated ? [] : ["--force-prefers-reduced-motion"]),
      // Chromium has no sandbox for root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  firefox: ({ animated }) => ({
    browser: "firefox",
    executablePath: locate("FIREFOX", ["firefox", "firefox-esr"]),
    extraPrefsFirefox: {
      "network.dns.localDomains": PLAIN_HOST,
      // On a busy machine the driver's taps are slow.
      "apz.max_tap_time": 60_000,
      "ui.click_hold_context_menus.delay": 60_000,
      "dom.w3c_touch_events.enabled": 1,
      "ui.prefersReducedMotion": animated ? 0 : 1,
      "browser.download.folderList": 2,
      "browser.download.dir": DOWNLOADS,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.viewableInternally.enabledTypes": "",
    },
  }),
};

function locate(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return path;
}

export const BROWSER = process.env.SIXFOLD_BROWSER ?? "chromium";

export function startBrowser(wishes = {}) {
  if (!BROWSERS[BROWSER]) throw new Error("SIXFOLD_BROWSER is chromium or firefox");
  return launch({
    ...BROWSERS[BROWSER](wishes),
    acceptInsecureCerts: true,
    networkEnabled: false,
    timeout: 120_000,
  });
}
