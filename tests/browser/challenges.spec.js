import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { button } from "./support/learner.js";

const challenge = (page, words) => page.locator(".card", { hasText: words });

test("a target stays on screen, and is judged only when the learner checks @both", async ({ page }) => {
  await page.goto("./#/lab/occupancy");
  await challenge(page, "smallest block").getByRole("button", { name: "Try it" }).click();
  const target = page.getByRole("complementary", { name: "Target" });
  const threads = page.getByRole("textbox", { name: /threads/i });
  await threads.fill("");
  await threads.pressSequentially("640");
  await expect(target).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Target reached")).toHaveCount(0);
  await button(page, "Check").click();
  await expect(target).toContainText("Not there yet");
  await threads.fill("64");
  await expect(target.locator(".verdict")).toHaveCount(0);
  await threads.press("Enter");
  await expect(target).toContainText("Target reached");

  await challenge(page, "24,576").getByRole("button", { name: "Show a solution" }).click();
  await expect(target).toContainText("This is one solution");
  await expect(page.getByText("Target reached")).toHaveCount(0);
});

test("a prediction cannot be changed once the answer is out, and leads on to the next challenge and lab", async ({ page }) => {
  await page.goto("./#/lab/occupancy");
  const card = challenge(page, "How many fit at 33");
  for (const guess of ["8", "6"]) await card.getByRole("button", { name: guess }).click();
  await expect(card.locator(".verdict")).toHaveText("Not 8: it is 6.");
  await card.getByRole("button", { name: "See it in the lab" }).click();
  const target = page.getByRole("complementary", { name: "Target" });
  await expect(target).toContainText("How many fit at 33");
  await button(page, "Next").click();
  await expect(page.getByText("How many fit at 33")).toHaveCount(1);
  await page.getByRole("link", { name: /^Next lab/ }).click();
  await expect(page).not.toHaveURL(/occupancy/);
});

test("an error sits under its field, and Copy link has the latest change", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/lab/cluster?view=serve");
  const parameters = page.getByRole("textbox", { name: "Parameters" });
  await parameters.fill("lots");
  await expect(page.locator(".control", { has: parameters }).locator(".fault")).toContainText("give a number");
  await parameters.fill("1.5");
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  await expect(page).toHaveURL(/params=1.5/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("the buttons of pictures are large enough to tap at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const link of ["lab/formats?format=fp32", "learn/half-precision", "learn/matrix-multiply"]) {
    await page.goto("about:blank");
    await page.goto(`./#/${link}`);
    await page.locator(".canvas button").first().scrollIntoViewIfNeeded();
    const { violations } = await new AxeBuilder({ page }).include(".canvas").withRules("target-size").analyze();
    expect(violations, link).toEqual([]);
  }
});

test("challenges are a tap from the top, a miss names only what is wrong, and a target leads on to the next", async ({ page }) => {
  await page.goto("./#/lab/coalescing");
  const shortcut = page.getByRole("button", { name: /^Challenges: / });
  await expect(shortcut).toBeInViewport();
  await shortcut.click();
  await expect(page.locator("#challenge-0")).toBeInViewport();
  await challenge(page, "only 4 sectors").getByRole("button", { name: "Try it" }).click();
  const target = page.getByRole("complementary", { name: "Target" });
  await button(page, "Check").click();
  await expect(target.locator(".verdict")).toHaveText("Not there yet. Sectors must be 4.");
  await page.getByRole("textbox", { name: /^Index/ }).fill("tid+8");
  await button(page, "Check").dblclick();
  await expect(target).toContainText("Target reached");
  await button(page, "Next").click();
  await expect(target).toContainText("Fetch 16 sectors");
  await expect(shortcut).toHaveText(/1 of \d solved/);
});

test("a reload keeps the challenge that is under way, a solution that was shown, and a guess", async ({ page }) => {
  await page.goto("./#/lab/occupancy");
  const [target, prediction] = [page.getByRole("complementary", { name: "Target" }), challenge(page, "How many fit at 33")];
  await prediction.getByRole("button", { name: "8" }).click();
  await challenge(page, "smallest block").getByRole("button", { name: "Try it" }).click();
  await expect(page).toHaveURL(/threads=32/);
  await page.reload();
  await expect(target).toContainText("smallest block");
  await expect(prediction.locator(".verdict")).toHaveText("Not 8: it is 6.");
  await challenge(page, "24,576").getByRole("button", { name: "Show a solution" }).click();
  await expect(page).toHaveURL(/smem=24576/);
  await page.reload();
  await expect(target).toContainText("This is one solution");
  await button(page, "Close").click();
  await expect(target).toHaveCount(0);
  await page.reload();
  await expect(prediction).toBeVisible();
  await expect(target).toHaveCount(0);
});
