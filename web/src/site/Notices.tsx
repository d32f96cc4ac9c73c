import { useEffect, useState } from "react";
import type { Notice } from "../api/generated";
import type { Talk } from "../api/talk";
import { Icon } from "../cards/Icon";
import { useRemembered } from "./useRemembered";

const ERROR_MS = 5000;

/** It stays until it is dismissed, so it covers nothing. */
export function Broadcast({ notice }: { notice?: Notice }) {
  const [dismissed, dismiss] = useRemembered("notice");
  if (!notice || dismissed === notice.at) return null;
  return (
    <p className="broadcast" role="status">
      <Icon name="publicity" />
      <span>
        <strong>From the admins:</strong> <bdi>{notice.text}</bdi>
      </span>
      <button type="button" className="button" onClick={() => dismiss(notice.at)}>
        Dismiss
      </button>
    </p>
  );
}

/** An error shows for a moment. */
export function Notices({ talk }: { talk: Talk }) {
  const [expired, setExpired] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(talk.error), ERROR_MS);
    return () => clearTimeout(timer);
  }, [talk.error]);
  const error = talk.error === expired && talk.link !== "refused" ? undefined : talk.error?.text;
  const text = error ?? (talk.link === "lost" ? "Connection lost. Reconnecting…" : undefined);
  return (
    <div className="notices" role="alert">
      {text && <p className="notice">{text}</p>}
    </div>
  );
}
