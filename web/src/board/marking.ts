import { counted } from "../cards/catalog";

export function isSameMarking(broken: string[], marked: string[]): boolean {
  return broken.length === marked.length && broken.every((id) => marked.includes(id));
}

export function heading(title: string, subs: number, broken: string[], marked: string[]): string {
  const other = marked.length === 1 ? "a different one" : `a different ${marked.length}`;
  const selected = marked.length === broken.length ? other : marked.length;
  const but = isSameMarking(broken, marked) ? "" : `, but have selected ${selected}`;
  return `${title} has ${counted(subs, "sub")} (you broke ${broken.length}${but})`;
}
