// The browser tests, which share one Chromium. INAROW names the program, and ONLY, if set, picks
// the tests whose names match it.

import { after, describe } from "node:test";
import { accessTests } from "./access.js";
import { coachTests } from "./coach.js";
import { closeBrowser } from "./harness.js";
import { playTests } from "./play.js";
import { recordTests } from "./records.js";
import { serverTests } from "./server.js";
import { sturdinessTests } from "./sturdiness.js";

describe("the page", () => {
  after(closeBrowser);
  serverTests();
  playTests();
  sturdinessTests();
  recordTests();
  coachTests();
  accessTests();
});
