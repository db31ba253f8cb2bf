// Times rot.js's Digger as `jobs.rs` times a dungeon: the best of many batches of 100 seeds.
const ROT = require("rot-js");

const BATCH = 100;
const before = process.resourceUsage().maxRSS;
let best = Infinity;
for (let run = 0; run < 30; run++) {
  const start = performance.now();
  for (let seed = 1; seed <= BATCH; seed++) {
    ROT.RNG.setSeed(seed);
    new ROT.Map.Digger(45, 45).create();
  }
  best = Math.min(best, performance.now() - start);
}
const peak = process.resourceUsage().maxRSS - before;
console.log(JSON.stringify({ ms: best / BATCH, peak_mib: peak / 1024 }));
