import { createSurfaceKey } from "@review-desk/api";
import { clientFor } from "@review-desk/api/testing/client";
import { expect, test } from "../support/fixtures.ts";
import { button, expectAccessible, expectNoSidewaysScroll, PHONE } from "../support/page.ts";

async function surfaceOf(desk) {
  const { key } = await createSurfaceKey(desk.desk);
  return clientFor(desk.url, { authorization: `Bearer ${key}` }).surface;
}

test("an admin sees whether Slack is connected and what last went wrong, and revokes a key", async ({
  desk,
  visit,
}) => {
  const page = await visit(await desk.addPerson({ admin: true }), "/settings/slack", PHONE);
  await expect(page.getByText("Slack is not set up.")).toBeVisible();

  await (
    await surfaceOf(desk)
  ).report.mutate({
    mode: "socket",
    connected: true,
    workspace: "Acme",
    botUserId: "U0BOT",
    agent: "Nobody",
    channels: ["C0123456789"],
    fault: "Slack answered missing_scope.",
  });
  await page.reload();
  for (const words of ["Connected to Acme", "Mentions start nothing.", "Slack answered missing_scope."]) {
    await expect(page.getByText(words)).toBeVisible();
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("button", { name: /^Revoke rds_/ }).click();
  await button(page, "Revoke key").click();
  await expect(page.getByRole("list", { name: "Surface keys" })).toBeHidden();
});

test("an item says at once that its card could not be posted", async ({ desk, reviewer, agent, visit }) => {
  const slackThread = { channel: "C0123456789", ts: "1716576000.000100" };
  const { id } = await agent.api.conversations.open.mutate({
    key: "thread",
    title: "A thread",
    visibility: "private",
    slackThread,
  });
  const item = await agent.ask("Entry 7", { conversationIds: [id] });
  const page = await visit(reviewer, `/desk/${item.id}`);
  await expect(page.getByText("Approve or reject this entry?")).toBeVisible();

  const { deliveries } = await surfaceOf(desk);
  for (
    let { delivery } = await deliveries.claim.mutate();
    delivery;
    { delivery } = await deliveries.claim.mutate()
  ) {
    await deliveries.finish.mutate({
      lease: delivery.lease,
      result: { type: "given_up", fault: "The channel is archived." },
    });
  }
  await expect(
    page.getByText("Its card in Slack is missing or out of date. The channel is archived."),
  ).toBeVisible();
});
