// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
const MARK = "\x1bjson:";
const SURROGATE = /[\ud800-\udfff]/;
const HALF_PAIRS = /[\ud800-\udfff]/gu;

export function replaceLoneSurrogates(text) {
  return SURROGATE.test(text) ? text.replace(HALF_PAIRS, "\ufffd") : text;
}

export function escaped(text) {
  return text.includes("\0") || text.startsWith(MARK) ? MARK + JSON.stringify(text) : text;
}

export function neverStored(text) {
  return `${MARK}!${JSON.stringify(text)}`;
}

export function unescaped(text) {
  if (text.charCodeAt(0) !== 0x1b || !text.startsWith(`${MARK}"`)) return text;
  try {
    return replaceLoneSurrogates(JSON.parse(text.slice(MARK.length)));
  } catch {
    return text;
  }
}

export function exceeds(text, bytes) {
  if (text.length * 3 <= bytes) return false;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}
