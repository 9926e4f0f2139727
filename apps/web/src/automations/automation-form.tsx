import type { Automation, CreateAutomationInput, Trigger } from "@review-desk/contracts";
import {
  buttonClass,
  Checkbox,
  EmptyState,
  LoadFailed,
  Select,
  SkeletonRows,
  Textarea,
} from "@review-desk/ui";
import { Bot } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { AgentField } from "../agents/agent-field.tsx";
import { Field, FieldFor, Form, type Read } from "../forms/form.tsx";
import { trpc } from "../server/trpc.ts";
import { ScheduleFields } from "./schedule-fields.tsx";

type AutomationFormProps = {
  action: string;
  automation?: Automation;
  onSave: (settings: CreateAutomationInput) => Promise<void>;
};

export function AutomationForm({ action, automation, onSave }: AutomationFormProps) {
  const list = trpc.agents.list.useQuery();
  const [triggerType, setTriggerType] = useState<string>(automation?.trigger.type ?? "schedule");
  if (list.isPending) return <SkeletonRows count={3} />;
  if (!list.data) return <LoadFailed onRetry={list.refetch} />;
  const { agents } = list.data;
  if (agents.length === 0) return <NoAgents />;

  return (
    <Form action={action} onSubmit={(read) => onSave(settingsFrom(read))}>
      <Field name="name" label="Name" dir="auto" defaultValue={automation?.name} />
      <FieldFor name="instruction" label="Instruction" hint="Each run starts with this message to the Agent.">
        {(control) => <Textarea className="min-h-24" defaultValue={automation?.instruction} {...control} />}
      </FieldFor>
      <div className="grid items-start gap-3.5 md:grid-cols-2">
        <AgentField agents={agents} defaultId={automation?.agent.id} />
        <FieldFor name="trigger.type" label="Trigger">
          {(control) => (
            <Select value={triggerType} onChange={({ target }) => setTriggerType(target.value)} {...control}>
              <option value="schedule">On a schedule</option>
              <option value="webhook">On each webhook delivery</option>
              <option value="manual">Only by Run now</option>
            </Select>
          )}
        </FieldFor>
      </div>
      <div hidden={triggerType !== "schedule"}>
        <ScheduleFields saved={automation?.trigger.type === "schedule" ? automation.trigger : undefined} />
      </div>
      {triggerType === "webhook" && automation?.trigger.type !== "webhook" && (
        <p className="text-sm text-soft">Its address and secret are shown once you save.</p>
      )}
      <Checkbox name="requiresApproval" defaultChecked={automation?.requiresApproval}>
        Require {automation ? "its creator’s" : "my"} approval of each run
      </Checkbox>
    </Form>
  );
}

function settingsFrom(read: Read): CreateAutomationInput {
  return {
    name: read("name"),
    instruction: read("instruction"),
    agentId: read("agentId"),
    trigger: triggerFrom(read),
    requiresApproval: read("requiresApproval") !== "",
  };
}

function triggerFrom(read: Read): Trigger {
  const type = read("trigger.type");
  if (type === "webhook" || type === "manual") return { type };
  return { type: "schedule", cron: read("trigger.cron"), timeZone: read("trigger.timeZone") };
}

function NoAgents() {
  const add = (
    <Link to="/agents" className={buttonClass("primary")}>
      Add an Agent
    </Link>
  );
  return (
    <EmptyState icon={Bot} title="No Agents yet" action={add}>
      An Automation needs an Agent to carry out its instruction.
    </EmptyState>
  );
}
