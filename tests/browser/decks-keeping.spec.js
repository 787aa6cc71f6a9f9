import { chooseFile, confirmImport, importDeck, paste, syntheticDeck } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";
import { button, chooseBackup, downloadBackup, open, restore } from "./support/learner.js";

const SALTS = "ID,Question,Answer\n1,Waht is table salt?,NaCl\n2,What is chalk?,CaO\n3,What is sand?,SiO2\n4,What is rust?,Fe2O3\n";
const link = (page, name) => page.getByRole("link", { name });
const question = (page) => page.getByLabel("Question", { exact: true });
const answer = (page) => page.getByLabel("Answer", { exact: true });

async function edit(page, prompt) {
  await page.getByText(prompt).click();
  await link(page, "Edit or move").click();
}

test.beforeEach(async ({ page }) => {
  await page.goto("./#/decks");
  await expect(page.getByRole("heading", { name: "Decks" })).toBeVisible();
});

test("an unrelated file with the same name and ids makes a new deck", async ({ page }) => {
  await chooseFile(page, "Week 1.1.csv", SALTS);
  await confirmImport(page);
  await chooseFile(page, "Week 1.1.csv", "ID,Question,Answer\n1,Capital of Peru?,Lima\n");
  await expect(page.getByText("Adds 1 question to a new deck, “Week 1.1 (2)”.")).toBeVisible();
  await confirmImport(page);
  await open(page, "#/decks");
  await expect(link(page, "Week 1.1 4 questions")).toBeVisible();
});

test("importing again marks each entry, and keeps an edit until told otherwise", async ({ page }) => {
  await importDeck(page, "Salts", SALTS);
  await edit(page, "What is chalk?");
  await answer(page).fill("Calcite");
  await button(page, "Save").click();
  await paste(page, SALTS.replace("Waht", "What").replace("CaO", "CaCO3").replace("4,What is rust?,Fe2O3", "4,What is lime?,CaO"));
  await page.getByLabel("Where to").selectOption({ label: "Update “Salts”" });
  await expect(page.locator(".previews .mark")).toHaveText(["Changed", "Changed", "Same", "New"]);
  await expect(page.locator(".version")).toHaveText([/Waht is/, /What is/, /Calcite/, /CaCO3/]);
  await expect(page.locator(".missing")).toContainText(["1 question no longer in the fileWhat is rust?"]);
  await expect(page.getByText("1 new, 1 updated, 1 kept as yours, 1 the same, 1 kept though not in the file.")).toBeVisible();
  await expect(page.locator(".version.standing").last()).toHaveText("Yours (kept)Calcite");
  await button(page, "Use the file's").click();
  await page.getByLabel("Delete it from the deck").check();
  await confirmImport(page);
  await expect(page.getByText("Imported into “Salts”: 1 new, 2 updated, 1 the same, 1 deleted.")).toBeVisible();
  await expect(page.locator(".entry .title")).toHaveText(["What is table salt?", "What is chalk?", "What is sand?", "What is lime?"]);
});

test("before a test, Today points out questions with no answer, and the cheat sheet links to the deck's own", async ({ page }) => {
  await open(page, "#/when/essentials");
  await page.getByText("Tomorrow", { exact: true }).click();
  await expect(page.locator(".prompt")).toBeVisible();
  await importDeck(page, "Teacher", "1. Largest planet?\na) Mars\n*b) Jupiter\n\n2. Lightest metal?\na) Lithium\nb) Lead");
  await open(page, "#/cheat");
  await link(page, "Teacher").click();
  await expect(page.getByText("Largest planet?")).toBeVisible();
  await open(page, "#/");
  await link(page, "1 question with no answer").click();
  await expect(page.getByText("Lightest metal?")).toBeVisible();
});

test("the preview's choices outlast a key in the paste box, and Back", async ({ page }) => {
  await paste(page, SALTS);
  await page.getByLabel("Deck name").fill("Mine");
  await button(page, "Leave out").first().click();
  await page.getByLabel("Paste a quiz").press("Control+End");
  await page.keyboard.type("5,What is lime?,CaO");
  await expect(page.getByText("Adds 4 questions to a new deck, “Mine”.")).toBeVisible();
  await link(page, "Learn").click();
  await expect(page.getByRole("heading", { name: "Preview" })).toHaveCount(0);
  await page.goBack();
  await expect(page.getByLabel("Paste a quiz")).toHaveValue(/What is lime/);
  await expect(page.getByText("Adds 4 questions to a new deck, “Mine”.")).toBeVisible();
});

test("a deleted deck comes back from the bin, and from a backup once deleted for good", async ({ page }) => {
  await importDeck(page, "Salts", SALTS);
  const [deck, backup] = [page.url(), await downloadBackup(page)];
  await page.goto(deck);
  await button(page, "Delete deck").click();
  await page.reload();
  await button(page, "Bring back").click();
  await link(page, "Salts 4 questions").click();
  await button(page, "Delete deck").click();
  await button(page, "Delete for good").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("Recently deleted")).toHaveCount(0);
  await restore(page, backup);
  await open(page, "#/decks");
  await expect(link(page, "Salts 4 questions")).toBeVisible();
});

test("a half-written question outlasts Back and a reload, until it is saved", async ({ page }) => {
  await importDeck(page, "Salts", SALTS);
  await link(page, "Add a question").click();
  await question(page).fill("What is li");
  await link(page, "Learn").click();
  await expect(question(page)).toHaveCount(0);
  await page.goBack();
  await expect(question(page)).toHaveValue("What is li");
  await page.reload();
  await expect(question(page)).toHaveValue("What is li");
  await button(page, "Save").click();
  await link(page, "Add a question").click();
  await expect(question(page)).toHaveValue("");
});

test("an editor asks before it saves over another's save", async ({ page, context }) => {
  await importDeck(page, "Salts", SALTS);
  await edit(page, "What is chalk?");
  const other = await context.newPage();
  await other.goto(page.url());
  await answer(other).fill("Theirs");
  await other.getByLabel("Explanation").fill("Their note");
  await button(other, "Save").click();
  await expect(other.getByText("Saved the question.")).toBeVisible();
  await answer(page).fill("Mine");
  await button(page, "Save").click();
  await expect(page.locator(".version")).toHaveText([/Theirs/, /Mine/]);
  await button(page, "Save mine").click();
  await page.getByText("What is chalk?").click();
  await expect(page.locator(".entry-body")).toContainText(/Mine.*Their note/);
});

test("Back and Save return to the page of the deck that was showing", async ({ page }) => {
  await importDeck(page, "Long", syntheticDeck(30));
  await button(page, "Next").click();
  await edit(page, "term number 25 ");
  await expect(question(page)).toBeVisible();
  await page.goBack();
  await edit(page, "term number 25 ");
  await button(page, "Save").click();
  await expect(page.getByText("21–30 of 30")).toBeVisible();
});

test("a deck that is the whole goal can be taken out of the daily review", async ({ page }) => {
  await importDeck(page, "Salts", SALTS);
  const [deck, box] = [page.url(), page.getByLabel("Include in my daily review")];
  await open(page, "#/");
  await link(page, "Your decks").click();
  await expect(page.locator(".prompt")).toBeVisible();
  await page.goto(deck);
  await box.uncheck();
  await page.reload();
  await expect(box).not.toBeChecked();
});

test("pasted text outlasts a reload until it is imported, and undoing the import returns to Decks", async ({ page }) => {
  await paste(page, SALTS);
  await page.reload();
  await expect(page.getByLabel("Paste a quiz")).toHaveValue(SALTS);
  await confirmImport(page);
  await expect(page.getByText("Imported 4 questions into “Deck 1”.")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByLabel("Paste a quiz")).toHaveValue("");
});

test("a restore names what it brings back, and offers the backup's earlier answer", async ({ page }) => {
  await importDeck(page, "Salts", SALTS);
  const [deck, backup] = [page.url(), await downloadBackup(page)];
  await page.goto(deck);
  await edit(page, "What is chalk?");
  await answer(page).fill("A slip");
  await button(page, "Save").click();
  await page.getByText("What is sand?").click();
  await button(page, "Delete").click();
  await chooseBackup(page, backup);
  await expect(page.getByRole("dialog")).toContainText("Brings back 1 question that you deleted:What is sand?");
  await expect(page.locator(".version.standing")).toContainText("A slip");
  await page.getByRole("radio", { name: "The backup's" }).check();
  await expect(page.locator(".version.standing")).toContainText("CaO");
  await button(page, "Restore").click();
  await expect(page.getByText("Changed: 1 question of your own.")).toBeVisible();
});

test("an editor whose storage was cleared points to a backup", async ({ page }) => {
  await importDeck(page, "Salts", SALTS);
  await edit(page, "What is chalk?");
  await answer(page).fill("Calcite");
  await page.evaluate(() => localStorage.clear());
  await button(page, "Save").click();
  await expect(page.getByText("If you have a backup, restore it in Settings.")).toBeVisible();
});

test("a start from the index of a large deck gives the same Today, and then its questions and a whole backup", async ({ page }) => {
  await importDeck(page, "Large", syntheticDeck(400));
  await open(page, "#/start/my_decks");
  await expect(page.locator(".prompt")).toContainText("term number 0 ");
  await open(page, "#/");
  await page.reload();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).some((key) => key.endsWith(":cache:decks")))).toBe(true);
  const today = await page.locator(".hero").textContent();

  await page.addInitScript(() => {
    let hasShownToday = false;
    new MutationObserver(() => (hasShownToday ||= Boolean(document.querySelector(".hero .button")))).observe(document, { childList: true, subtree: true });
    const getItem = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
      if (key.includes(":decks:")) window.wasTodayFirst ??= hasShownToday;
      return getItem.call(this, key);
    };
  });
  await page.reload();
  await expect(page.locator(".hero")).toHaveText(today);
  await link(page, /today's session/).click();
  await expect(page.locator(".prompt")).toContainText("term number 0 ");
  expect(await page.evaluate(() => window.wasTodayFirst)).toBe(true);
  await page.reload();
  await expect(page.locator(".prompt")).toContainText("term number 0 ");
  await open(page, "#/");
  await page.reload();
  expect(JSON.parse(await downloadBackup(page)).decks).toHaveLength(401);
});
