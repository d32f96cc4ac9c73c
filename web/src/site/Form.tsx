import { type ComponentProps, type ReactNode, useState } from "react";

type Values = Record<string, string | undefined>;

/** Runs one request at a time, and keeps why it was refused. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (busy) return false;
    setBusy(true);
    setError(undefined);
    try {
      await work();
      return true;
    } catch (problem) {
      setError((problem as Error).message);
      return false;
    } finally {
      setBusy(false);
    }
  }
  const problem = error && (
    <p className="problem" role="alert">
      {error}
    </p>
  );
  return { attempt, busy, problem, forget: () => setError(undefined) };
}

interface FormProps {
  submit: string;
  onSubmit: (values: Values) => Promise<unknown>;
  /** Said once it has worked. */
  done?: string;
  /** Its fields are emptied once it has worked. A refusal never empties them. */
  clears?: boolean;
  tone?: "primary" | "danger" | "";
  beside?: ReactNode;
  children?: ReactNode;
}

export function Form({
  submit,
  onSubmit,
  done,
  clears,
  tone = "primary",
  beside,
  children,
}: FormProps) {
  const { attempt, busy, problem, forget } = useAttempt();
  const [isDone, setDone] = useState(false);

  async function send(event: React.SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    event.stopPropagation(); // A dialog's form may be inside another, as React sees it.
    const form = event.currentTarget;
    const worked = await attempt(() => onSubmit(Object.fromEntries(new FormData(form)) as Values));
    setDone(worked);
    if (worked && clears) form.reset();
  }
  function edited() {
    forget();
    setDone(false);
  }
  return (
    <form className="form" onSubmit={send} onChange={edited}>
      {children}
      {problem}
      <div className="buttons">
        <button type="submit" className={`button ${tone}`} disabled={busy}>
          {submit}
        </button>
        {beside}
        <p className="verdict" role="status">
          {isDone && done}
        </p>
      </div>
    </form>
  );
}

interface ActProps {
  onClick: () => Promise<unknown>;
  tone?: string;
  children: ReactNode;
}

/** A button that makes a request. */
export function Act({ onClick, tone = "", children }: ActProps) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <button
        type="button"
        className={`button ${tone}`}
        disabled={busy}
        // A double click’s second half may land on the row that has moved up.
        onClick={({ detail }) => detail < 2 && attempt(onClick)}
      >
        {children}
      </button>
      {problem}
    </>
  );
}

type Labelled = { label: string; hint?: string };

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <div>
      <label className="labelled">
        {label}
        <input dir="auto" {...input} />
      </label>
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

type Choices = Labelled & { options: Record<string, string> } & ComponentProps<"select">;

export function Select({ label, hint, options, ...select }: Choices) {
  return (
    <div>
      <label className="labelled">
        {label}
        <select aria-label={label} {...select}>
          {Object.entries(options).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

export function Check({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
