import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Me } from "./generated";
import { request, useGet } from "./http";

export interface Session {
  /** Absent for a stranger. */
  me?: Me;
  /** It goes up when this browser's cookie changes, so that sockets open again with the new one. */
  epoch: number;
  changed: (me: Me | null) => void;
  refresh: () => void;
  /** Their session has ended. */
  leave: () => void;
  /** A stranger becomes a guest. */
  enrol: (name?: string) => Promise<void>;
}

const SessionContext = createContext<Session | undefined>(undefined);
const otherTabs = new BroadcastChannel("rezzed.session");
let enrolling: Promise<void> | undefined; // Two quick requests must not make two guests.

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("There is no session here.");
  return session;
}

export function SessionProvider({ children }: { children: ReactNode }) {
  const { data: me, error, mutate } = useGet<Me | null>("/me");
  const [epoch, setEpoch] = useState(0);
  useEffect(() => {
    otherTabs.onmessage = () => mutate().then(() => setEpoch((n) => n + 1));
    return () => {
      otherTabs.onmessage = null;
    };
  }, [mutate]);
  useEffect(() => {
    if (me === null) enrolling = undefined;
  }, [me]);
  if (me === undefined) return error ? <p className="notice">{error.message}</p> : null;

  function changed(next: Me | null) {
    mutate(next, { revalidate: false });
    setEpoch((n) => n + 1);
    otherTabs.postMessage("changed");
  }
  async function enrol(name?: string) {
    if (me) return;
    enrolling ??= request<Me>("POST", "/guests", { name: name?.trim() || null }).then(changed);
    await enrolling.catch((refusal) => {
      enrolling = undefined;
      throw refusal;
    });
  }
  function leave() {
    changed(null);
    location.assign("/"); // A fresh page, so that nothing of theirs stays in this one's memory.
  }
  const session = { leave, me: me ?? undefined, epoch, changed, refresh: () => mutate(), enrol };
  return <SessionContext value={session}>{children}</SessionContext>;
}
