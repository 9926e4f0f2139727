import { singleKeys } from "../preferences/preferences.ts";
import { handlerOf } from "./registry.ts";
import { type Command, commands } from "./table.ts";

export function runKey(event: KeyboardEvent): void {
  // Browsers fill in forms with keydown events that have no key.
  if (!event.key || event.defaultPrevented || event.isComposing || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;

  const key = nameOf(event);
  const command = commands.find(({ id, keys }) => keys?.includes(key) && handlerOf(id));
  if (!command || !isFree(key, command, event.target)) return;

  event.preventDefault();
  // A key that is still held must not act on the row that took the last one's place.
  if (!event.repeat) handlerOf(command.id)?.(key);
}

function nameOf({ key, metaKey, ctrlKey }: KeyboardEvent): string {
  return (metaKey || ctrlKey ? "Mod+" : "") + (key.length === 1 ? key.toLowerCase() : key);
}

/** False where the key is turned off, or means something to the control that has the focus. */
function isFree(key: string, command: Command, target: EventTarget | null): boolean {
  if (key.length === 1 && !singleKeys.get()) return false;
  if (command.whileTyping || !(target instanceof Element)) return true;
  if (target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return false;
  if (key === "Enter") return !target.matches("button, summary, input, a:not([data-row][aria-current=true])");
  if (/^(Arrow|Page)/.test(key)) return !target.matches("input, [tabindex='0']:not([data-row])");
  return true;
}
