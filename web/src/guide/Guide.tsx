import { useEffect } from "react";
import fixing from "../../../docs/fixing.md";
import playing from "../../../docs/playing.md";
import { Page } from "../site/Page";

const HTML = playing + fixing;
const SECTIONS = [...HTML.matchAll(/<h2 id="([\w-]+)">(.*?)<\/h2>/g)];

/** The players' pages of the manual, as they were when the client was built. */
export default function Guide() {
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <Page title="Guide" className="wide guide">
      <nav className="sheet" aria-label="Contents">
        {SECTIONS.map(([, id, title]) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <article className="sheet" dangerouslySetInnerHTML={{ __html: HTML }} />
    </Page>
  );
}
