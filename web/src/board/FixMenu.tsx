import { useState } from "react";
import type { CommandInfo, Filed } from "../api/generated";
import { Modal } from "../site/Modal";
import { useTable } from "./table";

function Row({ command }: { command: CommandInfo }) {
  const { fixing } = useTable();
  const { name, help, takes = "" } = command;
  const [words, setWords] = useState("");
  const [sure, setSure] = useState(name !== "concede");

  function submit(event: React.SubmitEvent) {
    event.preventDefault();
    if (sure) fixing.run(`/${name} ${words}`.trim());
    else setSure(true);
  }
  return (
    <form onSubmit={submit}>
      <button type="submit" className={name === "concede" && sure ? "button danger" : "button"}>
        /{name}
      </button>
      {takes && (
        <input
          aria-label={`${name}: ${takes}`}
          placeholder={takes}
          required={!takes.endsWith("]")}
          maxLength={400}
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
      )}
      <small>{name === "concede" && sure ? "Press again to concede" : help}</small>
    </form>
  );
}

export function FixMenu() {
  const { fixing } = useTable();
  if (!fixing.menuOpen) return null;
  const listed = fixing.commands.filter((each) => each.name !== "help");
  return (
    <Modal title="Fix the game" onClose={() => fixing.setMenuOpen(false)}>
      <p className="hint">
        Each of these can be typed in the chat too. Both players see it in the log.
      </p>
      <div className="fixes">
        {[...new Set(listed.map((each) => each.group))].map((group) => (
          <section key={group} aria-label={group}>
            <h3>{group}</h3>
            {listed
              .filter((each) => each.group === group)
              .map((command) => (
                <Row key={command.name} command={command} />
              ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}

export function Picking() {
  const { pending, cancel } = useTable().fixing;
  if (!pending) return null;
  return (
    <section className="proposal" aria-label="Picking" aria-live="polite">
      <p>
        Click {pending.cards.length ? "the second card" : "a card"} for <code>{pending.text}</code>
      </p>
      <button type="button" className="button" onClick={cancel}>
        Cancel
      </button>
    </section>
  );
}

export function ErrorReport({ filed }: { filed?: Filed }) {
  const [dismissed, dismiss] = useState<string>();
  if (!filed || filed.id === dismissed) return null;
  return (
    <section className="broadcast" aria-label="Error report">
      <span>
        {filed.link ? "This position has been saved." : "An error report has gone to the admins."}
      </span>
      <div className="buttons">
        {filed.link && (
          <a className="button primary" href={filed.link} target="_blank" rel="noreferrer">
            Report error on GitHub
          </a>
        )}
        <button type="button" className="button" onClick={() => dismiss(filed.id)}>
          Dismiss
        </button>
      </div>
    </section>
  );
}
