import { expect, test } from "../support/fixtures.ts";
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  pane,
  PHONE,
  row,
  rows,
  shownTitle,
} from "../support/page.ts";

test("an agent's Markdown runs nothing, loads nothing, and links only to the web and mail", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const elsewhere = `http://localhost:${desk.port}`;
  await agent.notify("<b>Bold</b> title", {
    body: [
      "# Heading",
      `<script>console.error("ran")</script><img src="${elsewhere}/raw.png" onerror="console.error('ran')">`,
      `![pixel](${elsewhere}/pixel.png)`,
      "[script](javascript:console.error(1)) [cased](JaVaScRiPt:console.error(1)) [data](data:text/html,x)",
      "[relative](/api/auth/sign-out) [schemeless](//example.com)",
      "[web](https://example.com/a) [mail](mailto:desk@example.com)",
      "- [x] **checked**",
    ].join("\n\n"),
  });
  const page = await visit(reviewer);
  const card = page.getByRole("article");
  await expect(card.getByRole("heading")).toHaveText(["<b>Bold</b> title", "Heading"]);
  await expect(card).toContainText("<script>");
  await expect(card.locator("script, img, input")).toHaveCount(0);
  expect(
    await card.locator("a").evaluateAll((links) => links.map((link) => link.getAttribute("href"))),
  ).toEqual([
    `${elsewhere}/raw.png`,
    `${elsewhere}/pixel.png`,
    "https://example.com/a",
    "mailto:desk@example.com",
  ]);
  await expectAccessible(page);
});

test("Markdown made to exhaust a parser neither freezes nor breaks the page", async ({
  agent,
  reviewer,
  visit,
}) => {
  const traps = [
    "*a ".repeat(12_000) + "a* ".repeat(12_000),
    "[".repeat(9000) + "]".repeat(9000),
    "**The end**",
    ">".repeat(9000),
  ];
  await agent.notify("Traps", { body: traps.join("\n\n") });
  const page = await visit(reviewer);
  await expect(page.locator("strong")).toHaveText("The end");
  await page.keyboard.press("e");
  await expect(page.getByText("All clear")).toBeVisible();
});

test("long words, wide tables and right-to-left text break no layout", async ({ agent, reviewer, visit }) => {
  const word = "W".repeat(280);
  const columns = (cell) => `|${`${cell}|`.repeat(30)}`;
  const item = await agent.ask(word, {
    body: [
      word,
      "هل توافق على هذا الطلب؟",
      [columns("heading"), columns("-"), columns("cell")].join("\n"),
      `    ${word}`,
    ].join("\n\n"),
    subject: { id: word, title: word, url: "https://example.com" },
    request: {
      question: `${word}?`,
      fields: [
        {
          id: "a",
          label: word,
          description: word,
          kind: "choice",
          options: [{ label: word, description: word }, { label: "نعم" }],
        },
        { id: "b", label: `${word}!`, kind: "text" },
      ],
    },
  });
  const page = await visit(reviewer, item.url);
  await expect(page.getByRole("table")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);

  await reviewer.api.items.submit.mutate({
    id: item.id,
    revision: 1,
    answer: { values: { a: word, b: word } },
  });
  await expect(page.getByRole("group", { name: "Outcome" })).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test("a phone shows one pane at a time, with targets of 44 px", async ({ agent, reviewer, visit }) => {
  const item = await agent.ask("Answer me on a phone", { assignees: [reviewer.id, "everyone"] });
  const page = await visit(reviewer, "/desk", PHONE);
  const smallTargets = () =>
    page
      .locator("main :is(button, textarea, label:has(input), [data-row], nav a)")
      .filter({ visible: true })
      .evaluateAll((targets) =>
        targets
          .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
          .map((target) => target.outerHTML),
      );

  await expect(rows(page)).toHaveCount(1);
  await expect(pane(page)).toBeHidden();
  expect(await smallTargets()).toEqual([]);
  await button(page, "Menu").tap();
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^Review desk/ })
    .tap();
  await expect(page.getByRole("dialog")).toBeHidden();

  await row(page, item.title).tap();
  await expect(shownTitle(page)).toHaveText(item.title);
  await expect(rows(page)).toBeHidden();
  expect(await smallTargets()).toEqual([]);
  await expectAccessible(page);

  await page.getByText("Approve", { exact: true }).tap();
  await button(page, "Submit").tap();
  await expect(page.getByText("All clear")).toBeVisible();
  expect(await agent.outcomeOf(item)).toMatchObject({ answer: { values: { verdict: "Approve" } } });
});

test("right-to-left lists, labels and options start on the right", async ({ agent, reviewer, visit }) => {
  const options = [{ label: "نعم" }, { label: "No" }];
  const item = await agent.ask("Mixed", {
    body: "1. الأول\n\n- الثاني\n\n> اقتباس",
    request: {
      question: "Mixed",
      fields: [
        { id: "a", label: "القرار", kind: "choice", options },
        { id: "b", label: "السبب", kind: "text" },
      ],
    },
  });
  const page = await visit(reviewer, item.url);
  const rightToLeft = page.getByRole("article").locator(":is(ol, ul, blockquote, legend, label):dir(rtl)");
  await expect(rightToLeft).toHaveText(["الأول", "الثاني", "اقتباس", "القرار", /نعم/, /No/, "السبب"]);
});
