import { expect, test } from "../support/fixtures.ts";
import { button, expectAccessible, expectNoSidewaysScroll, PHONE, row, rows } from "../support/page.ts";

// The browser logs each refusal that these tests ask for.
test.beforeEach(({ expectedFaults }) => void expectedFaults.push(/status of 40[0134]/));

async function signIn(page, { email, password }) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

test("the printed link makes the first admin and signs them in, once", async ({ desk, visit }) => {
  const page = await visit(null, desk.setupLink, PHONE);
  await page.getByLabel("Name").fill("First admin");
  await page.getByLabel("Email").fill("Admin@Example.com");
  await page.getByLabel("Password").fill("short");
  await button(page, "Create account").click();
  await expect(page.getByRole("alert")).toHaveText("Use at least 8 characters.");
  await expect(page.getByLabel("Password")).toBeFocused();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByLabel("Password").fill("long enough");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/desk");

  await page.goto(desk.setupLink);
  await expect(page.getByRole("heading")).toHaveText("This link does not work");
  await expectAccessible(page);
});

test("a deep link survives a wrong password and sign-in, and signing out ends it", async ({
  reviewer,
  visit,
}) => {
  const page = await visit(null, "/settings?from=mail");
  await signIn(page, { ...reviewer, password: "not the password" });
  await expect(page.getByRole("alert")).toHaveText("That email and password do not match.");
  await expectAccessible(page);

  await signIn(page, reviewer);
  await expect(page).toHaveURL("/settings?from=mail");

  await button(page, "Sign out").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sign in");
  await page.goto("/agents");
  await expect(page).toHaveURL("/sign-in?next=%2Fagents");
});

test("the desk works as localhost too, and a sign-in link never leads off it", async ({
  desk,
  reviewer,
  visit,
  expectedFaults,
}) => {
  expectedFaults.push(/localhost/);
  const local = `http://localhost:${desk.port}`;
  const page = await visit(null, "/sign-in");
  // Under its other name, this same server stands for another site.
  for (const next of [`${desk.url}/agents`, `/\\127.0.0.1:${desk.port}/agents`, "javascript:void 0"]) {
    await page.goto(`${local}/sign-in?${new URLSearchParams({ next })}`);
    await signIn(page, reviewer);
    await expect(page).toHaveURL(`${local}/desk`);
  }
});

test("a deactivated person's open page goes to sign-in, and remembers where it was", async ({
  desk,
  reviewer,
  visit,
}) => {
  const admin = await desk.addPerson({ admin: true });
  const page = await visit(reviewer, "/settings");
  await expect(page.getByLabel("Name")).toHaveValue(reviewer.name);

  await admin.api.users.deactivate.mutate({ id: reviewer.id });

  await expect(page).toHaveURL("/sign-in?next=%2Fsettings");
  await signIn(page, reviewer);
  await expect(page.getByRole("alert")).toContainText("deactivated");
});

test("over plain http, where browsers withhold much, one can sign in, follow, copy and answer", async ({
  desk,
  agent,
  reviewer,
  visit,
  expectedFaults,
}) => {
  const url = `http://desk.test:${desk.port}`;
  expectedFaults.push(/another host: http:\/\/desk\.test/);
  await desk.restart(async () => {}, { url });
  const page = await visit(null, `${url}/settings/notifications`);
  await signIn(page, reviewer);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await page.getByRole("link", { name: "Review desk", exact: true }).click();
  await expect(page.getByText("All clear")).toBeVisible();
  const item = await agent.ask("Over plain http");
  await row(page, item.title).click();
  await button(page, "Copy link").click();
  await page.getByLabel("Reason").press("Control+v");
  await page.getByRole("radio", { name: "Approve" }).check();
  await button(page, "Submit").click();
  await expect(rows(page)).toHaveCount(0);
  expect((await agent.outcomeOf(item)).answer.values.reason).toBe(`${url}/desk/${item.id}`);
});

test("drafts outlast a lapsed session, and signing out asks before it leaves none behind", async ({
  agent,
  reviewer,
  visit,
}) => {
  await agent.ask("Half answered");
  const page = await visit(reviewer, agent.conversation.url);
  await page.getByLabel("Reason").fill("Unsent reason");
  await page.getByLabel("Message the agent").fill("Unsent message");
  await page.context().clearCookies();
  await page.reload();
  await signIn(page, reviewer);
  await expect(page.getByLabel("Reason")).toHaveValue("Unsent reason");

  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("2 unsent drafts");
  await button(page, "Discard and sign out").click();
  await expect(page).toHaveURL(/\/sign-in/);
  expect(JSON.stringify(await page.context().storageState())).not.toContain("Unsent");
});
