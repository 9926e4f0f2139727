import { createDraftHook } from "../drafts.ts";
import { BLANK, type Decision, Draft } from "./draft.ts";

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
      const draft = { ...(store.get() ?? BLANK), sentAs: undefined, ...change };
      store.set(JSON.stringify(draft) === JSON.stringify(BLANK) ? null : draft);
    },
    noteSent: (sentAs: Decision) => {
      const draft = store.get();
      if (draft) store.set({ ...draft, sentAs });
    },
    discard: () => store.set(null),
  };
}
