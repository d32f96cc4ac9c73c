import { useState } from "react";
import { SanctionWords } from "../admin/Sanctions";
import type { Me, Sanction } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Act, Field, Form } from "../site/Form";
import { Modal } from "../site/Modal";
import { Page, Section } from "../site/Page";
import { PASSWORD } from "./SigningIn";

export function Leaving({ me }: { me: Me }) {
  const { leave } = useSession();
  const [deleting, setDeleting] = useState(false);
  return (
    <Section title="Your data">
      <div className="buttons">
        {me.banned && !me.person.guest && (
          <Act onClick={() => request("POST", "/logout").then(leave)}>Log out</Act>
        )}
        <a className="button" href="/api/v1/me/export" download>
          Export my data
        </a>
        <button type="button" className="button danger" onClick={() => setDeleting(true)}>
          Delete my account…
        </button>
      </div>
      {deleting && (
        <Modal title="Delete your account?" onClose={() => setDeleting(false)}>
          <p>
            Your decks, chat and name are erased, and you concede your unfinished games. Your
            opponents keep their games, against “Deleted player”. This can’t be undone.
          </p>
          <Form
            submit="Delete everything"
            tone="danger"
            onSubmit={(values) => request("POST", "/me/delete", values).then(leave)}
          >
            {!me.person.guest && <Field label="Password" name="password" {...PASSWORD} />}
          </Form>
        </Modal>
      )}
    </Section>
  );
}

export function Banned({ ban }: { ban: Sanction }) {
  const { me } = useSession();
  return (
    <Page title="Banned" className="narrow stack">
      <section className="sheet">
        <h1>You are banned</h1>
        <p>
          An admin has banned you <SanctionWords sanction={ban} />
        </p>
      </section>
      {me && <Leaving me={me} />}
    </Page>
  );
}
