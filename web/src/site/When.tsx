export function When({ at }: { at: string }) {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  const words = date.toLocaleString(undefined, {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "short",
  });
  return <time dateTime={at}>{words}</time>;
}
