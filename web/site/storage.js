// The program's files, each under its path in localStorage. That answers at once, so a move that
// the program calls saved is saved, and all tabs see the same files.

const PREFIX = "inarow:";

/** Where the browser refuses storage there are no files, and writing fails. */
function readable() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** A value is the time of writing in milliseconds, a space, and a character for each byte. @param {string} path */
function stored(path) {
  const value = readable()?.getItem(PREFIX + path) ?? null;
  if (value === null) return null;
  const space = value.indexOf(" ");
  return { modified: value.slice(0, space), content: value.slice(space + 1) };
}

let lastWritten = 0;

/** @type {Host} */
export const storage = {
  read_file(path) {
    const file = stored(path);
    return file && Uint8Array.from(file.content, (character) => character.charCodeAt(0));
  },

  replace_file(path, bytes) {
    // The order of saves decides which game Continue offers, and some browsers blur the time.
    lastWritten = Math.max(Date.now(), lastWritten + 1);
    localStorage.setItem(PREFIX + path, `${lastWritten} ${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}`);
  },

  remove_file(path) {
    localStorage.removeItem(PREFIX + path);
  },

  /** A line for each file directly in the folder: its time, a space and its name. */
  list_files(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(readable() ?? {})
      .filter((key) => key.startsWith(start) && !key.includes("/", start.length))
      .sort()
      .map((key) => `${stored(key.slice(PREFIX.length))?.modified} ${key.slice(start.length)}\n`)
      .join("");
  },
};
