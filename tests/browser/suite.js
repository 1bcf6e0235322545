// The browser tests, which share one Chromium. INAROW names the program. With SITE they run against
// the site in that folder instead of `inarow web`. ONLY picks the tests whose names match it.

import { after, describe } from "node:test";
import { accessTests } from "./access.js";
import { coachTests } from "./coach.js";
import { collectionTests } from "./collection.js";
import { closeBrowser } from "./harness.js";
import { SITE } from "./hosts.js";
import { layoutTests } from "./layout.js";
import { lessonTests } from "./lessons.js";
import { playTests } from "./play.js";
import { recordTests } from "./records.js";
import { serverTests } from "./server.js";
import { siteTests } from "./site.js";
import { sturdinessTests } from "./sturdiness.js";
import { treeTests } from "./trees.js";

describe("the page", () => {
  after(closeBrowser);
  if (SITE) siteTests();
  else serverTests();
  playTests();
  sturdinessTests();
  recordTests();
  treeTests();
  coachTests();
  lessonTests();
  collectionTests();
  layoutTests();
  accessTests();
});
