import { useState } from "react";
import useSWR from "swr";
import type { Export, ListForm } from "../api/generated";
import { type Refusal, request } from "../api/http";
import { Select } from "../site/Form";
import { Modal } from "../site/Modal";
import { useRememberedChoice } from "../site/useRemembered";

const FORMS: Record<ListForm, string> = { text: "Text", jinteki: "Jinteki.net", octgn: "OCTGN" };

export function ExportDialog({ deck, onClose }: { deck: Export; onClose: () => void }) {
  const [form, setForm] = useRememberedChoice<ListForm>("export", FORMS);
  const [copied, setCopied] = useState<string>();
  const { data, error } = useSWR<{ text: string }, Refusal>(
    { ...deck, form },
    (body: Export) => request("POST", "/decks/export", body),
    { shouldRetryOnError: false },
  );
  const text = data?.text ?? "";
  return (
    <Modal title="Export" onClose={onClose}>
      <Select
        label="Form"
        options={FORMS}
        value={form}
        onChange={(event) => setForm(event.target.value)}
      />
      <textarea
        aria-label="Exported list"
        rows={14}
        readOnly
        value={text}
        onFocus={(event) => event.target.select()}
      />
      {error && <p className="problem">{error.message}</p>}
      {data && (
        <div className="buttons">
          {navigator.clipboard && (
            <button
              type="button"
              className="button primary"
              onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
            >
              {copied === text ? "Copied" : "Copy"}
            </button>
          )}
          <a
            className="button"
            download={`${deck.name || "deck"}.${form === "octgn" ? "o8d" : "txt"}`}
            href={`data:application/octet-stream,${encodeURIComponent(text)}`}
          >
            Download
          </a>
        </div>
      )}
    </Modal>
  );
}
