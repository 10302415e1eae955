// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Text that a database would refuse, and its stored form. */

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MARK = "\x1bjson:";
const SURROGATE = /[\ud800-\udfff]/;
// With the `u` flag a whole pair is one character, so only halves match.
const HALF_PAIRS = /[\ud800-\udfff]/gu;

/** Half a surrogate pair becomes U+FFFD. */
export function replaceLoneSurrogates(text: string): string {
  return SURROGATE.test(text) ? text.replace(HALF_PAIRS, "\ufffd") : text;
}

export function escaped(text: string): string {
  return text.includes("\0") || text.startsWith(MARK) ? MARK + JSON.stringify(text) : text;
}

/** Stands for text with half a surrogate pair, and equals nothing that is stored. */
export function neverStored(text: string): string {
  return `${MARK}!${JSON.stringify(text)}`;
}

export function unescaped(text: string): string {
  if (text.charCodeAt(0) !== 0x1b || !text.startsWith(`${MARK}"`)) return text;
  try {
    return replaceLoneSurrogates(JSON.parse(text.slice(MARK.length)) as string);
  } catch {
    return text;
  }
}

/** Whether it takes more bytes than this in UTF-8. */
export function exceeds(text: string, bytes: number): boolean {
  if (text.length * 3 <= bytes) return false;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}
