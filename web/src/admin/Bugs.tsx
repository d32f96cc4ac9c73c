import type { OpenBug } from "../api/generated";
import { useGet } from "../api/http";
import { Act } from "../site/Form";
import { Section } from "../site/Page";
import { When } from "../site/When";
import { act } from "./Sanctions";

async function download(id: string) {
  const bundle = await act("POST", `/admin/bugs/${id}/bundle`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(bundle)]));
  link.download = `rezzed-bug-${id}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function Bugs() {
  const { data } = useGet<OpenBug[]>("/admin/bugs");
  return (
    <Section title="Errors">
      {data?.length === 0 && <p className="vacant">No error has been reported.</p>}
      <ul className="items long">
        {data?.map(({ id, by, note, at }) => (
          <li key={id}>
            <div className="grow">
              {by ? <bdi>{by.name}</bdi> : "The rules raised"} <bdi className="hint">{note}</bdi>
              <p className="hint">
                <When at={at} /> <code>{id}</code>
              </p>
            </div>
            <Act onClick={() => download(id)}>Download</Act>
            <Act onClick={() => act("DELETE", `/admin/bugs/${id}`)}>Close</Act>
          </li>
        ))}
      </ul>
    </Section>
  );
}
