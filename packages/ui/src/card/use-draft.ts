import { createDraftHook } from "../drafts.ts";
import { BLANK, Draft } from "./draft.ts";

const useStoredDraft = createDraftHook(Draft);

export function useHasDraft(itemId: string): boolean {
  return useDraft(itemId).draft !== BLANK;
}

/** The one draft that this User has for this item, in every card and tab that shows it. */
export function useDraft(itemId: string) {
  const [stored, store] = useStoredDraft(itemId);

  return {
    draft: stored ?? BLANK,
    edit: (change: Partial<Draft>) => {
      const draft = { ...(store.get() ?? BLANK), unconfirmed: undefined, ...change };
      store.set(JSON.stringify(draft) === JSON.stringify(BLANK) ? null : draft);
    },
    setUnconfirmed: (isUnconfirmed: boolean) => {
      const draft = store.get();
      if (draft) store.set({ ...draft, unconfirmed: isUnconfirmed || undefined });
    },
    discard: () => store.set(null),
  };
}
