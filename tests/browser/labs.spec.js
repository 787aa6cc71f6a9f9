import { expect, test } from "./support/fixtures.js";
import { answer, button, open, savedAnswers } from "./support/learner.js";

const output = (page, name) => page.locator(`output[name="${name}"]`);

test("a lab answers its link, follows its controls, and keeps them in the link @both", async ({ page }) => {
  await page.goto("./#/lab/occupancy?cc=8.6&threads=256&regs=32&smem=16384");
  await expect(output(page, "blocks-per-sm")).toHaveText("5");
  const slider = page.getByRole("slider", { name: /threads/i });
  await slider.focus();
  for (let notch = 0; notch < 8; notch++) await page.keyboard.press("ArrowRight");
  await expect(output(page, "blocks-per-sm")).toHaveText("3");
  await expect(page).toHaveURL(/threads=512/);
  await page.reload();
  await expect(slider).toHaveValue("512");
  await page.getByRole("textbox", { name: /threads/i }).fill("2048");
  await expect(output(page, "blocks-per-sm")).toHaveText("0");
});

test("the formats lab gives the exact stored number, and its bits flip by keyboard @both", async ({ page }) => {
  for (const [query, stored] of [["format=fp16&value=6.5e+4", "64992"], ["format=fp8_e4m3&value=0.3", "0.3125"]]) {
    await page.goto(`./#/lab/formats?${query}`);
    await expect(output(page, "stored-value")).toHaveText(stored);
  }
  await page.locator(".canvas button").first().focus();
  for (const stored of ["-0.3125", "0.3125"]) {
    await page.keyboard.press("Enter");
    await expect(output(page, "stored-value")).toHaveText(stored);
    await expect(page.locator(".canvas button").first()).toBeFocused();
  }
});

test("nonsense in a field gets a message, and the lab recovers", async ({ page }) => {
  await page.goto("./#/lab/coalescing?index=2*tid+1");
  await expect(output(page, "sectors")).toHaveText("8");
  const index = page.getByRole("textbox").first();
  for (const [text, message] of [["tid/0", "divides by zero"], ["(".repeat(150), "deep"], ["99999999999999999999", "32-bit"]]) {
    await index.fill(text);
    await expect(page.locator(".meaning")).toContainText(message);
    await expect(index).toBeFocused();
    await expect(page.locator(".stale svg")).toBeVisible();
  }
  await index.fill("tid");
  await expect(output(page, "sectors")).toHaveText("4");
});

test("in every lab the presets draw and the challenges can be completed", async ({ page }) => {
  await page.goto("./#/labs");
  await expect(page.locator("a.row")).toHaveCount(10);
  for (const link of await page.locator("a.row").evaluateAll((links) => links.map(({ hash }) => hash))) {
    await open(page, link);
    await expect(page.locator(".bench")).toBeVisible();
    for (const preset of await page.locator(".presets button").all()) {
      await preset.click();
      await expect(page.locator(".bench svg.diagram").first()).toBeVisible();
    }
    for (const challenge of await page.locator(".card:has(.part-title)").all()) {
      await expect(challenge.locator(".verdict")).toHaveCount(0);
      await challenge.getByRole("button").last().press("Enter");
      const isTarget = await challenge.getByText("Reach this target").isVisible();
      await expect((isTarget ? page.locator(".goal-bar") : challenge).locator(".verdict")).toBeVisible();
    }
  }
});

test("a generated problem is the same from its link, shows its working, and opens the lab on its numbers", async ({ page }) => {
  await page.goto("./#/q/problem-occupancy");
  await expect(page).toHaveURL(/seed=\d+/);
  const prompt = await page.locator(".prompt").textContent();
  await page.reload();
  await expect(page.locator(".prompt")).toHaveText(prompt);
  await answer(page, false);
  await expect(page.locator(".feedback ol li").first()).toBeVisible();
  const key = Number.parseFloat(await page.locator(".part.right .text").textContent());
  await page.getByRole("link", { name: "these numbers in the lab" }).click();
  await expect(page.locator("output").first()).toBeVisible();
  expect((await page.locator("output").allTextContents()).map(Number.parseFloat)).toContain(key);

  await page.goBack();
  await expect(page.locator(".prompt")).toHaveText(prompt);
  await expect(page.getByRole("status")).toHaveText("Incorrect");
  await button(page, "Undo").click();
  await page.getByLabel("Your answer").fill(String(key));
  await button(page, "Check").click();
  await expect(page.getByRole("status")).toHaveText("Correct");
  const link = page.url();
  await button(page, "New numbers").click();
  await expect(page.getByRole("status")).toBeEmpty();
  expect(page.url()).not.toBe(link);
  await answer(page, false);
  expect(new Set((await savedAnswers(page)).map((review) => review.question)).size).toBe(1);
});

test("a lab that has been changed looks the same as its link opened afresh", async ({ page, context }) => {
  const fresh = await context.newPage();
  const drawn = (tab) =>
    tab.locator(".bench :is(figcaption, svg.diagram, svg.diagram > *, .canvas button, .readout)").evaluateAll((parts) =>
      parts.map((part) => [part.tagName, part.textContent, ...[...part.attributes].map(({ name, value }) => `${name}=${value}`).sort()].join(" ")),
    );
  await page.goto("./#/labs");
  await page.locator("a.row").first().waitFor();
  for (const link of await page.locator("a.row").evaluateAll((links) => links.map(({ hash }) => hash))) {
    await page.bringToFront();
    await open(page, link);
    await page.locator(".bench").waitFor();
    for (const preset of await page.locator(".presets button").all()) await preset.dispatchEvent("click");
    // The address follows a moment after the change.
    await expect(async () => {
      await fresh.goto("about:blank");
      await fresh.goto(page.url());
      await fresh.locator(".bench svg").first().waitFor();
      expect(await drawn(page)).toEqual(await drawn(fresh));
    }).toPass();
  }
});
