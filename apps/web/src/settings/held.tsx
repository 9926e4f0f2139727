import { type Holdings, type Named, revealHidden } from "@review-desk/contracts";
import type { ReactNode } from "react";

export type Thing = Named & { kind: "Agent" | "Automation" | "Item" };
type HeldProps = { holdings: Partial<Holdings>; children?: (thing: Thing, label: ReactNode) => ReactNode };

/** What a User owns, and the open items that cannot be closed without them. */
export function Held({ holdings, children = (_, label) => label }: HeldProps) {
  const more = notShown(holdings);
  return (
    <ul
      aria-label="Holdings"
      tabIndex={0}
      className="max-h-52 overflow-y-auto rounded-box border px-3 py-1.5 wrap-anywhere"
    >
      {thingsIn(holdings).map((thing) => (
        <li key={thing.id}>
          {children(
            thing,
            <>
              <span className="text-sm text-soft">{thing.kind}</span> <bdi>{thing.name}</bdi>
            </>,
          )}
        </li>
      ))}
      {more > 0 && (
        <li className="text-sm text-soft">and {more} more, which follow once these are handed over</li>
      )}
    </ul>
  );
}

export function thingsIn({ agents = [], automations = [], items = [] }: Partial<Holdings>): Thing[] {
  return [
    ...agents.map(({ id, name }) => ({ id, name, kind: "Agent" as const })),
    ...automations.map(({ id, name }) => ({ id, name, kind: "Automation" as const })),
    ...items.map(({ id, title }) => ({ id, name: revealHidden(title), kind: "Item" as const })),
  ];
}

export function notShown({ items = [], itemCount = 0 }: Partial<Holdings>): number {
  return itemCount - items.length;
}
