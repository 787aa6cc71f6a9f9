import { expect, test } from "./support/fixtures.js";
import { answer, button, open } from "./support/learner.js";

async function doubleTap(page, target) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
}

test("a double tap on Skip or Continue moves on by one, and stops at the summary", async ({ page }) => {
  await page.goto("./#/practice?kinds=choice&length=3");
  await doubleTap(page, button(page, "Start"));
  await expect(page.getByText("1 of 3")).toBeVisible();
  await doubleTap(page, button(page, "Skip"));
  await answer(page, true);
  await expect(page.getByText("2 of 3")).toBeVisible();
  await doubleTap(page, button(page, "Continue"));
  await answer(page, true);
  const address = page.url();
  await doubleTap(page, button(page, "Continue"));
  await expect(page.locator(".stage")).toHaveCount(0);
  await page.waitForTimeout(500);
  expect(page.url()).toBe(address);
});

test("a double tap opens a dialog and leaves it open", async ({ page }) => {
  await page.goto("./#/settings");
  await doubleTap(page, button(page, "Reset progress"));
  await page.waitForTimeout(500);
  await expect(button(page, "Erase progress")).toBeVisible();
});

test("Back finds search results and the glossary's filter as they were left", async ({ page }) => {
  await page.goto("./#/search");
  await page.getByLabel("Search the course").fill("warp");
  await page.getByRole("radio", { name: /Questions \d/ }).check();
  const hit = page.locator("main a.row").last();
  await hit.click();
  await expect(page.locator(".prompt")).toBeVisible();
  await page.goBack();
  await expect(hit).toBeInViewport();
  await expect(page.getByLabel("Search the course")).toHaveValue("warp");

  await open(page, "#/glossary");
  await page.getByLabel("Find a term").fill("occupancy");
  await expect(page.locator(".definition h2").first()).toHaveText("Occupancy");
  await page.locator(".definition:visible a").first().click();
  await expect(page.locator(".lesson")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Find a term")).toHaveValue("occupancy");
});

test("a reload finds search's group, and the glossary's subject, letter and filter, as they were left", async ({ page }) => {
  await page.goto("./#/search?q=warp");
  const questions = page.getByRole("radio", { name: /Questions \d/ });
  await questions.check();
  await page.reload();
  await expect(questions).toBeChecked();

  await open(page, "#/glossary");
  await page.getByLabel("Subject").selectOption({ label: "AMD" });
  await page.getByRole("radio", { name: "C", exact: true }).check();
  const terms = page.locator(".definition h2");
  await expect(terms).toContainText(["CDNA"]);
  const chosen = await terms.allTextContents();
  await page.reload();
  await expect(terms).toHaveText(chosen);
  await page.getByLabel("Find a term").fill("bank & conflicts");
  await page.reload();
  await expect(page.getByLabel("Find a term")).toHaveValue("bank & conflicts");
  await expect(terms.first()).toHaveText("Bank conflict");

  await open(page, "#/glossary/scoreboard");
  await expect(page.locator("#term-scoreboard")).toBeInViewport();
  await page.getByRole("radio", { name: "W", exact: true }).check();
  await expect(page).toHaveURL(/#\/glossary$/);
  await page.getByRole("radio", { name: "S", exact: true }).check();
  await page.reload();
  await expect(page.locator("#term-scoreboard")).toBeVisible();
});

test("the page stays put where focus ignores preventScroll, as on Android", async ({ page }) => {
  await page.addInitScript(() => {
    const focus = HTMLElement.prototype.focus;
    HTMLElement.prototype.focus = function () {
      focus.call(this);
      if (this.matches(".feedback-place")) scrollTo(0, document.body.scrollHeight);
    };
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#/q/amp-clip-order");
  await answer(page, false);
  await expect(page.locator(".feedback-place")).toBeFocused();
  expect((await page.locator(".feedback-place").boundingBox()).y).toBeGreaterThan(page.viewportSize().height / 2);
});
