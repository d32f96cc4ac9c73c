import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

/** It follows its last line, unless the reader has scrolled up. */
export function Scroll({ label, children }: { label: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  // On a phone it folds to its last lines.
  useEffect(() => {
    const watcher = new ResizeObserver(([changed]) => {
      atEnd.current = true;
      changed?.target.scrollTo({ top: changed.target.scrollHeight });
    });
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div
      ref={box}
      className="log"
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {children}
    </div>
  );
}
