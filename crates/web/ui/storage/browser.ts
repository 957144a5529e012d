/** The browser's two stores, which may be full, forbidden or filled with anything. */

export type Scope = "localStorage" | "sessionStorage";

export function read<T>(scope: Scope, key: string, decode: (text: string) => T): T | undefined {
  try {
    const text = window[scope].getItem(key);
    return text === null ? undefined : decode(text);
  } catch (failure) {
    console.warn(`${key} cannot be read:`, failure);
    return undefined;
  }
}

/** Without a text it removes the key. It tells whether the browser went along. */
export function write(scope: Scope, key: string, text?: string): boolean {
  try {
    if (text === undefined) window[scope].removeItem(key);
    else window[scope].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function keysOf(scope: Scope): string[] {
  try {
    return Object.keys(window[scope]);
  } catch {
    return [];
  }
}
