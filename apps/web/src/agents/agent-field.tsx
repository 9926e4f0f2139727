import type { Agent } from "@review-desk/contracts";
import { Select } from "@review-desk/ui";
import { FieldFor } from "../forms/form.tsx";

export function AgentField({ agents, defaultId }: { agents: Agent[]; defaultId: string | undefined }) {
  return (
    <FieldFor name="agentId" label="Agent">
      {(control) => (
        <Select defaultValue={defaultId} {...control}>
          {agents.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </FieldFor>
  );
}
