import { useState } from "react";
import type { ChatLine, NewReport, Person } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Field, Form } from "./Form";
import { Modal } from "./Modal";

interface Props {
  person: Person;
  line?: ChatLine;
  onClose: () => void;
}

export function ReportDialog({ person, line, onClose }: Props) {
  const { enrol } = useSession();
  const [sent, setSent] = useState(false);
  async function report({ reason = "" }) {
    await enrol();
    const about: NewReport = line ? { reason, line: line.id } : { reason, person: person.id };
    await request("POST", "/reports", about);
    setSent(true);
  }
  return (
    <Modal
      title={
        <>
          Report <bdi>{person.name}</bdi>
        </>
      }
      onClose={onClose}
    >
      {line && <blockquote dir="auto">{line.text}</blockquote>}
      {sent ? (
        <p role="status">The admins have your report. Thank you.</p>
      ) : (
        <Form submit="Send the report" onSubmit={report}>
          <Field label="What is wrong?" name="reason" required maxLength={500} />
        </Form>
      )}
    </Modal>
  );
}
