import { connect } from "@review-desk/agent";
import { createSurfaceKey } from "@review-desk/api";
import { linksIn, startMailServer } from "@review-desk/api/testing/mail-server";
import { startOidcProvider } from "@review-desk/api/testing/oidc-provider";
import { makeTimerDue, outboxOf } from "@review-desk/api/testing/outbox";
import { startSlackApp } from "@review-desk/slack";
import { buttonsOf, startStandIn, textOf, TOKENS } from "@review-desk/slack/testing/stand-in";
import { test as base, expect } from "../support/fixtures.ts";
import { button, pane, row } from "../support/page.ts";

const ignore = () => {};

const test = base.extend<{ services; slack }>({
  async services({}, use) {
    const [smtp, provider] = await Promise.all([startMailServer(), startOidcProvider()]);
    await use({ smtp, provider });
    await Promise.all([smtp.stop(), provider.stop()]);
  },
  deskOptions: ({ services: { smtp, provider } }, use) =>
    use({ mail: { url: smtp.url }, oidc: provider.settings }),

  /** The stand-in, with the real app connected to it. */
  async slack({ desk }, use) {
    const slack = await startStandIn();
    const app = await startSlackApp({
      ...TOKENS,
      apiUrl: slack.apiUrl,
      deskUrl: desk.url,
      surfaceKey: (await createSurfaceKey(desk.desk)).key,
      log: { debug: ignore, info: ignore, warn: ignore },
    });
    await expect.poll(slack.socketCount).toBe(1);
    await use(slack);
    await app.stop();
    await slack.stop();
    expect(slack.workspace.violations).toEqual([]);
  },
});

test("an unanswered two-person approval is announced, reminded of and escalated, is approved in Slack and on the web, runs once and is exported", async ({
  desk,
  services: { smtp, provider },
  slack,
  reviewer,
  agent,
  visit,
  expectedFaults,
}) => {
  expectedFaults.push(/status of 401/, new RegExp(`another host: ${provider.settings.issuer}/`));
  const admin = await desk.addPerson({ admin: true });
  const lead = await desk.addPerson({ name: "Second reviewer" });
  const member = slack.addMember(reviewer);
  const dms = () => slack.postsIn({ channel: slack.workspace.dmWith(member).id });
  const outbox = outboxOf(desk);
  /** What the reviewer and the lead have had by mail, and the reviewer by DM. */
  async function told() {
    await outbox.hurry();
    const [mailed, toLead] = [reviewer, lead].map((person) => smtp.to(person).map(({ subject }) => subject));
    return { mailed, toLead, dms: dms().map(({ text }) => text) };
  }

  const deployed: object[] = [];
  const asked = Promise.withResolvers<{ id: string }>();
  const deploy = connect({ url: desk.url, key: agent.key }).guard("deploy", (input) => deployed.push(input), {
    key: "release-42",
    assignees: [reviewer.email],
    approvalsNeeded: 2,
    remindAfterSeconds: 3600,
    escalate: { afterSeconds: 7200, to: [lead.email] },
    onAsked: asked.resolve,
  });
  const deploying = deploy({ to: "live" });
  const item = await asked.promise;
  await expect.poll(told).toEqual({
    mailed: ["Approval needed: deploy: live"],
    toLead: [],
    dms: ["Needs approval: deploy: live"],
  });

  await makeTimerDue(desk, item, "reminder");
  await expect.poll(told).toEqual({
    mailed: ["Approval needed: deploy: live", "Reminder: deploy: live"],
    toLead: [],
    dms: ["Needs approval: deploy: live", "Reminder: deploy: live"],
  });
  await makeTimerDue(desk, item, "escalation");
  await expect.poll(told).toMatchObject({ toLead: ["Escalated to you: deploy: live"] });

  const [card] = dms();
  await slack.click(member, card, "Approve");
  await expect.poll(() => textOf(card)).toContain("1 of 2 approvals from First reviewer");
  const own = await visit(reviewer);
  await expect(row(own, "deploy: live")).toContainText("You approved");

  const page = await visit(null, linksIn(smtp.to(lead)[0])[0]);
  await button(page, "Sign in with Stand-in").click();
  await page.getByLabel("Email at the provider").fill(lead.email);
  await button(page, "Continue").click();
  await expect(pane(page)).toContainText("1 of 2 approvals from First reviewer");
  expect(deployed).toEqual([]);
  await button(page, "Approve").click();

  expect(await deploying).toMatchObject({ status: "ran" });
  expect(await deploy({ to: "live" })).toMatchObject({ status: "replay" });
  expect(deployed).toEqual([{ to: "live" }]);
  await expect.poll(() => textOf(card)).toContain("Approved by Second reviewer on the web");
  expect(buttonsOf(card)).toEqual([]);
  await own.goto("/desk?archived=true");
  await expect(row(own, "deploy: live")).toContainText("Approved by you and Second reviewer");

  const exported = await fetch(`${desk.url}/api/audit/export?from=2020-01-01&to=2999-01-01&format=jsonl`, {
    headers: { cookie: admin.cookie },
  });
  const lines = (await exported.text()).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line)).filter(({ itemId }) => itemId !== null)).toMatchObject([
    { event: "added", itemId: item.id, tool: "deploy" },
    { event: "reminded" },
    { event: "escalated" },
    { event: "approval_counted", byId: reviewer.id, via: "slack" },
    { event: "approved", byId: lead.id, via: "web", input: { to: "live" } },
    { event: "grant_spent" },
    { event: "grant_reported" },
  ]);
});
