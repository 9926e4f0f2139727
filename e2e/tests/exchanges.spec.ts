import { setAutomation } from "@review-desk/api/testing/automation";
import { expect, test } from "../support/fixtures.ts";
import { button, expectAccessible, pane, rows, shownTitle } from "../support/page.ts";

test("the desk lists by Exchange until it ends, and the pane shows the back-and-forth", async ({
  agent,
  reviewer,
  visit,
}) => {
  await agent.ask("Which rate?");
  await agent.ask("How many seats?");
  const page = await visit(reviewer);
  await expect(rows(page)).toHaveCount(2);
  await button(page, "By Exchange").click();
  await expect(page).toHaveURL(/by=exchange/);
  await expect(rows(page)).toHaveText([/License review.*Which rate\?.*2 open/]);
  await page.getByRole("radio", { name: "Approve" }).check();
  await button(page, "Submit").click();
  await expect(rows(page)).toHaveText([/How many seats\?.*1 open/]);
  await expect(shownTitle(page)).toHaveText("How many seats?");
  await expect(page.getByRole("list", { name: "Exchange", exact: true }).getByRole("listitem")).toHaveText([
    /asked “Which rate\?”/,
    /asked “How many seats\?”/,
    /You answered “Which rate\?”.*Approve/,
  ]);
  await expectAccessible(page);

  await agent.api.conversations.advance.mutate({ id: agent.conversation.id, stage: "send" });
  await expect(pane(page)).toContainText("storefront, since passed on to the Stage “send”");
  await expect(rows(page)).toHaveText([/How many seats\?.*1 open/]);
  await page.getByRole("radio", { name: "Approve" }).check();
  await button(page, "Submit").click();
  await expect(page.getByText("No open Exchange")).toBeVisible();
  await page.getByRole("link", { name: "Archived" }).click();
  await expect(rows(page)).toHaveText([/License review/]);
});

test("after an approval that is only counted, the list by Exchange moves to a call that waits on you", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const both = { input: {}, approvalsNeeded: 2, assignees: [reviewer.id, (await desk.addPerson()).id] };
  const other = await agent.api.conversations.open.mutate({ key: "other", title: "Other" });
  const approved = await agent.askApproval({ ...both, tool: "approved", conversationId: other.id });
  await reviewer.api.items.approve.mutate({ id: approved.id, revision: 1 });
  const [first, second] = [
    await agent.askApproval({ ...both, tool: "first" }),
    await agent.askApproval({ ...both, tool: "second" }),
  ];
  const page = await visit(reviewer, `${first.url}?by=exchange`);
  await expect(rows(page)).toHaveCount(2);

  await button(page, "Approve").click();

  await expect(shownTitle(page)).toHaveText(second.title);
});

test("an agent's words in an Exchange are formatted, but stand as written beside an approval", async ({
  agent,
  reviewer,
  visit,
}) => {
  const question = await agent.ask("Which rate?");
  await agent.api.conversations.post.mutate({ id: agent.conversation.id, text: "It is **urgent**" });
  const approval = await agent.askApproval({ tool: "email.send", input: {} });
  const page = await visit(reviewer, question.url);
  const exchange = page.getByRole("list", { name: "Exchange", exact: true });
  await expect(exchange.getByRole("strong")).toHaveText("urgent");
  await page.goto(approval.url);
  await expect(exchange).toContainText("It is **urgent**");
});

test("a blocked Automation stays in sight in the list by Exchange", async ({ desk, visit }) => {
  const { id, creator, agent } = await setAutomation(desk);
  await agent.api.automations.block.mutate({ automationId: id, reason: "The token has expired" });
  const page = await visit(creator, "/desk?by=exchange");
  await expect(rows(page)).toHaveText([/Nightly report.*The token has expired/]);
  await button(page, "Resume").click();
  await expect(page.getByText("No open Exchange")).toBeVisible();
});
