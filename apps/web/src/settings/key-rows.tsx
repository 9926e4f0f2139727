import { Button, RelativeTime } from "@review-desk/ui";
import { useState } from "react";
import { Confirm } from "../forms/confirm.tsx";
import { Row, Rows } from "./rows.tsx";

/** `lastUsedAt` is left out for a kind of key whose use is not recorded. */
type Key = { id: string; start: string; createdAt: string; lastUsedAt?: string | null };

type KeyRowsProps = { label: string; keys: Key[]; onRevoke: (id: string) => Promise<void> };

export function KeyRows({ label, keys, onRevoke }: KeyRowsProps) {
  const [revoking, setRevoking] = useState<Key>();
  return (
    <>
      <Rows label={label}>
        {keys.map((key) => (
          <Row key={key.id} title={<code>{key.start}…</code>} detail={<Times {...key} />}>
            <Button variant="quiet" aria-label={`Revoke ${key.start}`} onClick={() => setRevoking(key)}>
              Revoke
            </Button>
          </Row>
        ))}
      </Rows>
      {revoking && (
        <Confirm
          title={`Revoke ${revoking.start}…?`}
          action="Revoke key"
          onConfirm={() => onRevoke(revoking.id)}
          onClose={() => setRevoking(undefined)}
        >
          Whatever uses this key is refused from now on. That cannot be undone.
        </Confirm>
      )}
    </>
  );
}

function Times({ createdAt, lastUsedAt }: Key) {
  return (
    <>
      Created <RelativeTime at={createdAt} />
      {lastUsedAt === null && " · never used"}
      {lastUsedAt && (
        <>
          {" "}
          · used <RelativeTime at={lastUsedAt} />
        </>
      )}
    </>
  );
}
