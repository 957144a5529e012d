/** What a tab comes back to after a reload. */

import { effect } from "@preact/signals";
import { token } from "../server";
import { read, write } from "../storage/browser";
import { decode, encode } from "../storage/format";
import { find, list } from "../storage/library";
import { migrate } from "../storage/released";
import { configure, settings } from "./settings";
import { open, ownEntry } from "./store";

const KEYS = { tab: "sixfold.v2.tab", settings: "sixfold.v1.settings", token: "sixfold.v1.token" };
/** How much of the history outlasts a reload. */
const KEPT_STEPS = 20;

export function resumeSession(): void {
  configure(read("localStorage", KEYS.settings, JSON.parse) ?? {});
  token.value = read("sessionStorage", KEYS.token, JSON.parse) ?? "";
  effect(() => void write("localStorage", KEYS.settings, JSON.stringify(settings.value)));
  effect(() => void write("sessionStorage", KEYS.token, JSON.stringify(token.value)));

  const [migrated, own] = [migrate(), read("sessionStorage", KEYS.tab, decode)];
  const stored = own && find(own.id);
  const newest = own && stored && stored.changed > own.changed ? stored : own;
  const resumed = newest ?? migrated ?? list()[0];
  if (resumed) open(resumed);
  addEventListener("pagehide", noteTab);
  document.addEventListener("visibilitychange", noteTab);
}

/** The library has every change already. This adds the place in the game, and its history. */
function noteTab(): void {
  if (!ownEntry.study.start.game) return;
  [KEPT_STEPS, 0].some((steps) => write("sessionStorage", KEYS.tab, encode(ownEntry, steps)));
}
