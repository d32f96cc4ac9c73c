import { Link, Redirect } from "wouter";
import { SanctionWords } from "../admin/Sanctions";
import type { Me, Profile } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Check, Field, Form } from "../site/Form";
import { Page, Section } from "../site/Page";
import { Blocked } from "./Blocked";
import { Leaving } from "./Leaving";
import { Results } from "./Results";
import { NEW_PASSWORD, PASSWORD } from "./SigningIn";

function ProfileAndSettings({ me }: { me: Me }) {
  const { refresh } = useSession();
  const change = (profile: Profile) => request("PATCH", "/me", profile).then(refresh);
  const { ask_payment, full_control, no_action } = me.settings;
  return (
    <>
      <Section title="Profile">
        {me.muted && (
          <p className="problem">
            You are muted <SanctionWords sanction={me.muted} />
          </p>
        )}
        {me.person.guest && (
          <p className="caution">
            You are a guest, known only to this browser. <Link href="/register">Register</Link> to
            keep your games and decks on any device.
          </p>
        )}
        <Form submit="Save profile" done="Saved." tone="" onSubmit={change}>
          <div className="pairs">
            <Field label="Name" name="name" required maxLength={30} defaultValue={me.person.name} />
            <Field
              label="Pronouns"
              name="pronouns"
              maxLength={30}
              placeholder="Optional"
              defaultValue={me.person.pronouns}
            />
          </div>
        </Form>
      </Section>
      <Section title="Settings">
        <p className="hint">Each new game starts with these. You can change them at the table.</p>
        <Form
          submit="Save settings"
          done="Saved."
          tone=""
          onSubmit={(ticked) =>
            change({
              settings: Object.fromEntries(Object.keys(ticked).map((name) => [name, true])),
            })
          }
        >
          <Check
            name="ask_payment"
            defaultChecked={ask_payment}
            label="Ask which credits to spend"
          />
          <Check
            name="full_control"
            defaultChecked={full_control}
            label="Full control"
            hint="Also ask the order of triggers, and what to break."
          />
          <Check
            name="no_action"
            defaultChecked={no_action}
            label="As the Corp, always ‘No further action’ on rezzed ice"
          />
        </Form>
      </Section>
    </>
  );
}

function Credentials({ me }: { me: Me }) {
  const { changed, refresh } = useSession();
  return (
    <>
      <Section title="Password">
        <Form
          submit="Change password"
          done="Changed. Your other devices are logged out."
          tone=""
          clears
          onSubmit={async (values) => changed(await request<Me>("PUT", "/me/password", values))}
        >
          <div className="pairs">
            <Field label="Current password" name="password" {...PASSWORD} />
            <Field label="New password" name="new_password" {...NEW_PASSWORD} />
          </div>
        </Form>
      </Section>
      <Section title="E-mail">
        <Form
          submit="Change e-mail"
          done="Changed."
          tone=""
          onSubmit={(values) => request("PUT", "/me/email", values).then(refresh)}
        >
          <div className="pairs">
            <Field
              label="Address"
              name="email"
              type="email"
              defaultValue={me.email ?? ""}
              hint="Used only to reset your password."
            />
            <Field label="Your password" name="password" {...PASSWORD} />
          </div>
        </Form>
      </Section>
    </>
  );
}

export function Account() {
  const { me } = useSession();
  if (!me) return <Redirect to="/" replace />;
  return (
    <Page title="Account" className="wide halves">
      <div className="stack">
        <ProfileAndSettings me={me} />
        {!me.person.guest && <Credentials me={me} />}
      </div>
      <div className="stack">
        <Results />
        <Blocked />
        <Leaving me={me} />
      </div>
    </Page>
  );
}
