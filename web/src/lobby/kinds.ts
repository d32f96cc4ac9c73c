import type { Kind } from "../api/generated";

export const KINDS: Record<Kind, { name: string; means: string }> = {
  casual: { name: "Casual", means: "Most corrections apply at once." },
  strict: { name: "Strict", means: "Corrections need the opponent’s agreement." },
  sealed: { name: "Sealed", means: "Strict, and the Corp’s stops take a fixed time." },
};
