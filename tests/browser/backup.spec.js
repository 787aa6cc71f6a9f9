import { readFile } from "node:fs/promises";
import { syntheticBackup } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answerAndContinue, button, chooseBackup, downloadBackup, open, readSteps, restore, savedAnswers, stored } from "./support/learner.js";

test("a phone and a laptop combine in either order, any number of times", async ({ page, browser, baseURL }) => {
  const laptop = await (await browser.newContext({ baseURL })).newPage();
  for (const device of [page, laptop]) {
    await device.goto("./#/start/gpu");
    await answerAndContinue(device, true);
    await answerAndContinue(device, false);
  }
  const [fromPhone, fromLaptop] = [await downloadBackup(page), await downloadBackup(laptop)];
  await restore(page, fromLaptop);
  await expect(page.getByText("Restored 2 answers")).toBeVisible();
  await restore(laptop, fromPhone);
  await expect(laptop.getByText("Restored 2 answers")).toBeVisible();
  await chooseBackup(laptop, await downloadBackup(page));
  await expect(laptop.getByText("already here")).toBeVisible();
  expect(await downloadBackup(laptop)).toBe(await downloadBackup(page));
  await laptop.context().close();
});

test("a backup that cannot be used is refused with its cause and changes nothing", async ({ page }) => {
  await page.goto("./#/start/gpu");
  await answerAndContinue(page, true);
  // The steps that follow store notes of their own as they load.
  await readSteps(page);
  const good = syntheticBackup(5);
  const before = await stored(page);
  for (const [text, cause] of [
    [good.slice(0, -40), "stops part of the way"],
    [good.replace('"good"', '"splendid"'), "damaged"],
    [good.replace('"version":1', '"version":3'), "newer version"],
    [good.replace("warpwise", "birds"), 'another course, "birds"'],
    ['{"todos":[]}', "not a backup"],
    [" ", "empty"],
  ]) {
    await chooseBackup(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await stored(page)).toEqual(before);
  }
});

test("a backup travels by clipboard and by the share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = await files[0].text());
  });
  await page.goto("./#/settings");
  await button(page, "Paste a backup").click();
  await page.getByLabel("The copied backup").fill(`\n${syntheticBackup(3)}\n`);
  await button(page, "Continue").click();
  await button(page, "Restore").click();
  await expect(page.getByText("Restored 3 answers")).toBeVisible();

  const backup = await downloadBackup(page);
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(backup);
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(backup);
});

test("100,000 answers take under half of localStorage and all come back", async ({ page }) => {
  await page.goto("./");
  await restore(page, syntheticBackup(100_000));
  await expect(page.getByText("Restored 100,000 answers")).toBeVisible();
  expect(Object.entries(await stored(page)).flat().join("").length).toBeLessThan(2_600_000);
  await page.reload();
  expect(await savedAnswers(page)).toHaveLength(100_000);
});

test("a learner with much to lose is reminded to back up", async ({ page }) => {
  await page.goto("./");
  await restore(page, syntheticBackup(60));
  await expect(page.getByText("Restored 60 answers")).toBeVisible();
  await open(page, "#/");
  await expect(page.getByText("60 answers are stored only in this browser")).toBeVisible();
  await downloadBackup(page);
  await open(page, "#/");
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  await expect(page.getByText("answers are stored only")).toHaveCount(0);
});

test("a restore shows what it would add, asks which goal to keep, and can be declined", async ({ page }) => {
  await page.goto("./#/start/aiio");
  await answerAndContinue(page, true);
  const backup = await readFile("tests/data/format-1/released-backup.json", "utf8");
  await chooseBackup(page, backup);
  const dialog = page.getByRole("dialog");
  for (const line of ["59 answers", "1 mock result", "Minerals", "exam on 15 Feb 2027, 25 minutes a day"]) {
    await expect(dialog).toContainText(line);
  }
  await button(page, "Go back").click();
  expect(await savedAnswers(page)).toHaveLength(1);

  await restore(page, backup);
  await expect(page.getByText("Restored 59 answers")).toBeVisible();
  await open(page, "#/goal");
  await expect(page.getByLabel("Exam date")).toHaveValue("");

  await chooseBackup(page, backup);
  await page.getByLabel("Use the backup's").check();
  await button(page, "Restore").click();
  await open(page, "#/goal");
  await expect(page.getByLabel("Exam date")).toHaveValue("2027-02-15");
  await expect(page.getByLabel("Minutes a day")).toHaveValue("25");
});

test("a backup restores in a tab that stayed open while the site's data was cleared", async ({ page }) => {
  await page.goto("./#/start/gpu");
  await answerAndContinue(page, true);
  const backup = await downloadBackup(page);
  await page.evaluate(() => localStorage.clear());
  await restore(page, backup);
  await expect(page.getByText("Restored 1 answer")).toBeVisible();
  await page.reload();
  expect(await savedAnswers(page)).toHaveLength(1);
});
