import type { Agent } from "@review-desk/contracts";
import {
  buttonClass,
  Checkbox,
  EmptyState,
  Input,
  LoadFailed,
  SkeletonRows,
  Textarea,
  useViewerId,
} from "@review-desk/ui";
import { Bot } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { AgentField } from "../agents/agent-field.tsx";
import { FieldFor, Form, type Read } from "../forms/form.tsx";
import { trpc } from "../server/trpc.ts";
import { Page } from "../shell/page.tsx";
import { useMessageDraft } from "./use-message-draft.ts";

export function StartPage() {
  const list = trpc.agents.list.useQuery();
  const agents = list.data?.agents;
  const toAgents = (
    <Link to="/agents" className={buttonClass()}>
      Go to Agents
    </Link>
  );
  return (
    <Page title="New Conversation">
      {list.isPending && <SkeletonRows count={2} />}
      {list.isLoadingError && <LoadFailed onRetry={list.refetch} />}
      {agents?.length === 0 && (
        <EmptyState icon={Bot} title="There is no Agent to talk to yet" action={toAgents} />
      )}
      {agents && agents.length > 0 && <StartForm agents={agents} />}
    </Page>
  );
}

function StartForm({ agents }: { agents: Agent[] }) {
  const { client, conversations } = trpc.useUtils();
  const navigate = useNavigate();
  const { text, setText, sent } = useMessageDraft("new");
  const [participants, setParticipants] = useState<string[] | null>(null);
  const [lastSeen] = agents.toSorted((a, b) => (b.lastSeenAt ?? "").localeCompare(a.lastSeenAt ?? ""));

  async function start(read: Read) {
    const { id } = await client.conversations.start.mutate({
      agentId: read("agentId"),
      text,
      ...(participants && { visibility: "private", participants }),
    });
    sent(text);
    void conversations.list.invalidate();
    await navigate(`/conversations/${id}`, { replace: true });
  }

  return (
    <Form action="Start" onSubmit={start}>
      <div className="md:max-w-xs">
        <AgentField agents={agents} defaultId={lastSeen?.id} />
      </div>
      <FieldFor name="text" label="Message">
        {(control) => (
          <Textarea
            {...control}
            autoFocus
            placeholder="What should it do?"
            className="min-h-28!"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </FieldFor>
      <Checkbox
        checked={participants !== null}
        onChange={({ target }) => setParticipants(target.checked ? [] : null)}
      >
        Private <span className="text-soft">· for you and its participants alone</span>
      </Checkbox>
      {participants && <Participants chosen={participants} onChange={setParticipants} />}
    </Form>
  );
}

function Participants({ chosen, onChange }: { chosen: string[]; onChange: (ids: string[]) => void }) {
  const viewerId = useViewerId();
  const list = trpc.users.list.useQuery();
  const [filter, setFilter] = useState("");
  const candidates = list.data?.users.filter(
    ({ id, active, name, email }) =>
      active &&
      id !== viewerId &&
      (chosen.includes(id) || `${name} ${email}`.toLowerCase().includes(filter.trim().toLowerCase())),
  );
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 caption">Participants</legend>
      <Input
        type="search"
        aria-label="Find a User"
        placeholder="Find a User"
        className="mb-1.5 md:max-w-xs"
        value={filter}
        onChange={(event) => setFilter(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div className="-mx-1 max-h-60 overflow-y-auto px-1">
        {candidates?.map(({ id, name, email }) => (
          <Checkbox
            key={id}
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          >
            <bdi>{name}</bdi> <span className="text-sm text-soft">{email}</span>
          </Checkbox>
        ))}
        {list.isLoadingError && <LoadFailed onRetry={list.refetch} />}
        {candidates?.length === 0 && <p className="text-soft">No matches</p>}
      </div>
    </fieldset>
  );
}
