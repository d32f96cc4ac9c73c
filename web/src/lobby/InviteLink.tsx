import { useRef, useState } from "react";

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

export function InviteLink() {
  const input = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState("Copy");

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(location.href);
      setLabel("Copied");
    } catch {
      setLabel("Press Ctrl+C"); // The clipboard needs HTTPS.
    }
  }

  return (
    <>
      <div className="invite">
        <input ref={input} readOnly aria-label="Invite link" value={location.href} />
        <button type="button" className="button primary" onClick={copy}>
          {label}
        </button>
      </div>
      {THIS_MACHINE.includes(location.hostname) && (
        <p className="hint">
          This address works only on this computer, in another browser or a private window. To let
          other computers in, start it with <code>make run ARGS="--host 0.0.0.0"</code>.
        </p>
      )}
    </>
  );
}
