/** What the banner has to say. */

import { signal } from "@preact/signals";

export interface Trouble {
  kind: "down" | "busy" | "token" | "refused";
  message: string;
}

/** Why calls fail. It goes when they are tried again. */
export const trouble = signal<Trouble>();
/** Anything else that the user should know. It stays until it is dismissed. */
export const notice = signal("");
