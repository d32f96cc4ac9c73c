import { useState } from "react";
import type { OpenReport } from "../api/generated";
import { useGet } from "../api/http";
import { Act } from "../site/Form";
import { Section } from "../site/Page";
import { When } from "../site/When";
import { Measures } from "./People";
import { act } from "./Sanctions";

const REFRESH_MS = 15_000;

function Report({ report }: { report: OpenReport }) {
  const [deleted, setDeleted] = useState(false);
  return (
    <li>
      <div className="whole">
        <p>
          <strong>
            <bdi>{report.by.name}</bdi>
          </strong>{" "}
          reports{" "}
          <strong>
            <bdi>{report.about.person.name}</bdi>
          </strong>
          : <bdi>{report.reason}</bdi>{" "}
          <small>
            <When at={report.at} />
          </small>
        </p>
        {report.quote && <blockquote dir="auto">{report.quote}</blockquote>}
      </div>
      {report.line !== null && !deleted && (
        <Act
          onClick={() => act("DELETE", `/admin/chat/${report.line}`).then(() => setDeleted(true))}
        >
          Delete the line
        </Act>
      )}
      <Measures account={report.about} />
      <Act tone="primary" onClick={() => act("POST", `/admin/reports/${report.id}/close`, {})}>
        Close the report
      </Act>
    </li>
  );
}

export function Reports() {
  const { data } = useGet<OpenReport[]>("/admin/reports", { refreshInterval: REFRESH_MS });
  return (
    <Section title="Reports">
      {data?.length === 0 && <p className="vacant">No report is open.</p>}
      <ul className="items">
        {data?.map((report) => (
          <Report key={report.id} report={report} />
        ))}
      </ul>
    </Section>
  );
}
