// Times one of rot.js's generators as `jobs.rs` times ours: the best of many batches of seeds.
const ROT = require("rot-js");

const JOBS = {
  digger: { batch: 100, make: () => new ROT.Map.Digger(45, 45).create() },
  cellular: {
    batch: 1,
    make() {
      const cave = new ROT.Map.Cellular(256, 256);
      cave.randomize(0.5);
      for (let generation = 0; generation < 4; generation++) cave.create();
      cave.connect(() => {}, 1);
    },
  },
};

const { batch, make } = JOBS[process.argv[2]];
const before = process.resourceUsage().maxRSS;
let best = Infinity;
for (let run = 0; run < 30; run++) {
  const start = performance.now();
  for (let seed = 1; seed <= batch; seed++) {
    ROT.RNG.setSeed(seed);
    make();
  }
  best = Math.min(best, performance.now() - start);
}
const peak = process.resourceUsage().maxRSS - before;
console.log(JSON.stringify({ ms: best / batch, peak_mib: peak / 1024 }));
