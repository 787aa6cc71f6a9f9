// The slow-phone profile, with a host and a browser for it. docs/performance.md gives the method.
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { PHONE, launchOptions } from "../browser/support/devices.js";
import { startHost } from "../browser/support/host.js";
import { probes } from "./probes.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
export const CPU_SLOWDOWN = 4;
export const RUNS = 7;
/** Milliseconds for a new tab, or a page just loaded, to fall idle. */
export const SETTLE = 1500;

export const host = await startHost();
export const launch = (args = []) => chromium.launch({ ...launchOptions, args });
export const browser = await launch();

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const report = (what, values, budget) =>
  console.log(`${what}: ${Math.round(median(values))} ms, slowest ${Math.round(Math.max(...values))} (at most ${budget})`);

export async function repeat(times, measure) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await measure(run));
  return results;
}

export async function newPhone(launched = browser) {
  const context = await launched.newContext({ ...PHONE, baseURL: host.url });
  await context.addInitScript(probes);
  return context;
}

export async function slowTab(context) {
  const page = await context.newPage();
  await pause(SETTLE);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}
