import { mutate } from "swr";
import type { NewSanction, Person, Sanction } from "../api/generated";
import { request } from "../api/http";
import { Field, Form, Select } from "../site/Form";
import { Modal } from "../site/Modal";
import { When } from "../site/When";

const PENALTIES = {
  mute: "Mute: they can play, but not chat",
  ban: "Ban: they are put off the site",
};
const LENGTHS = {
  "1h": "An hour",
  "24h": "A day",
  "168h": "A week",
  "720h": "30 days",
  "": "Until it is lifted",
};

export function SanctionWords({ sanction: { until, reason } }: { sanction: Sanction }) {
  return (
    <>
      until {until ? <When at={until} /> : "further notice"}.
      {reason && (
        <>
          {" "}
          Reason: <bdi>{reason}</bdi>
        </>
      )}
    </>
  );
}

/** An act, after which every list on the admins' page is read again. */
export async function act<T = void>(...args: Parameters<typeof request>): Promise<T> {
  const answer = await request<T>(...args);
  await mutate((key) => typeof key === "string" && /^\/(admin|site)/.test(key));
  return answer;
}

export function SanctionDialog({ person, onClose }: { person: Person; onClose: () => void }) {
  async function impose({ penalty = "", length = "", reason = "" }) {
    const sanction: NewSanction = { reason, hours: Number.parseInt(length, 10) || null };
    await act("PUT", `/admin/people/${person.id}/sanctions/${penalty}`, sanction);
    onClose();
  }
  return (
    <Modal
      title={
        <>
          Mute or ban <bdi>{person.name}</bdi>
        </>
      }
      onClose={onClose}
    >
      <Form submit="Impose it" tone="danger" onSubmit={impose}>
        <div className="pairs">
          <Select label="Penalty" name="penalty" options={PENALTIES} />
          <Select label="For" name="length" options={LENGTHS} />
        </div>
        <Field label="Reason" name="reason" maxLength={500} hint="They are told this." />
      </Form>
    </Modal>
  );
}
