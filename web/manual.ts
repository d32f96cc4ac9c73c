import { Marked, Renderer } from "marked";
import type { Plugin } from "vite";

const IN_THE_GUIDE = /^(playing|fixing)\.md/;

const slug = (text: string) => text.toLowerCase().replace(/\W+/g, "-");

const marked = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${slug(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const [page = "", section] = href.split("#");
      const words = this.parser.parseInline(tokens);
      const top = page === "fixing.md" ? "fixing-a-game" : "playing";
      return page && !IN_THE_GUIDE.test(page) ? words : `<a href="#${section ?? top}">${words}</a>`;
    },
    image: () => "",
    table(token) {
      return `<div class="scrolls" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
  },
});

/** A page of the manual is imported as its HTML. Links to pages outside the guide become text. */
export const manual: Plugin = {
  name: "manual",
  transform(source, path) {
    if (path.endsWith(".md")) return `export default ${JSON.stringify(marked.parse(source))}`;
  },
};
