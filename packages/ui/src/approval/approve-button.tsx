import { useEffect, useState } from "react";
import { Button } from "../primitives/button.tsx";

const SETTLE_MS = 600;

/**
 * It comes in place of the last item's button, or of the box for a reply, and must not take
 * a click or a key that was meant for that.
 */
export function ApproveButton({ edits, sending }: { edits: number; sending: boolean }) {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <Button
      type="submit"
      variant="primary"
      keys="Mod+Enter"
      busy={sending || !settled}
      className="transition-opacity"
    >
      {edits === 0 ? "Approve" : `Approve with ${edits} ${edits === 1 ? "edit" : "edits"}`}
    </Button>
  );
}
