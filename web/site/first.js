// Runs before all else, in any browser, so it keeps to the JavaScript of 2009. It says that the
// program is loading, or that this browser cannot run it.
/* eslint-disable no-var */

/** In the browser's language: the program, which knows the user's choice, is not running. @param {string} id */
function showStartingSentence(id) {
  var wanted = navigator.language || "en";
  var language = [wanted, wanted.split("-")[0], "en"].filter(function (code) { return SENTENCES[code]; })[0];
  var line = /** @type {HTMLElement} */ (document.getElementById("starting"));
  line.lang = language;
  line.textContent = SENTENCES[language][id];
}

(function () {
  /** A module with one function, which returns a vector. */
  var VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  var isAble = typeof WebAssembly === "object" && "Tag" in WebAssembly && WebAssembly.validate(new Uint8Array(VECTORS)) &&
    typeof Worker === "function" && typeof DecompressionStream === "function" && CSS.supports("color", "light-dark(red, red)");
  if (!isAble) document.documentElement.setAttribute("data-unable", "");
  showStartingSentence(isAble ? "loading" : "unsupported");
})();
