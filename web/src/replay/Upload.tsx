import { useLocation } from "wouter";
import { request } from "../api/http";
import { useAttempt } from "../site/Form";

const MAX_BYTES = 8 * 1024 * 1024;

export function Upload() {
  const { attempt, problem } = useAttempt();
  const [, navigate] = useLocation();
  async function upload(file: File) {
    if (file.size > MAX_BYTES) throw new Error("A replay can have at most 8 MiB.");
    navigate(`/replays/${(await request<{ id: string }>("POST", "/replays", file)).id}`);
  }
  return (
    <>
      <label className="labelled">
        Watch a replay from a file
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) attempt(() => upload(file));
          }}
        />
      </label>
      {problem}
    </>
  );
}
