import useSWR, { type SWRConfiguration } from "swr";

/** With no status, the server wasn't reached. */
export class Refusal extends Error {
  status?: number;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export async function request<T = void>(method: Method, path: string, body?: unknown): Promise<T> {
  const json = {
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api/v1${path}`, {
    method,
    ...(body === undefined ? {} : json),
  }).catch(() => {
    throw new Refusal("The server can’t be reached.");
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok) return answer;
  throw new Refusal(answer?.detail ?? `The server answered ${response.status}.`, response.status);
}

/** With no path, nothing is fetched. Only what may mend itself is tried again. */
export function useGet<T>(path: string | undefined, options?: SWRConfiguration<T, Refusal>) {
  return useSWR<T, Refusal>(path, (key: string) => request<T>("GET", key), {
    dedupingInterval: 0,
    errorRetryInterval: 1000,
    shouldRetryOnError: (refusal) => (refusal.status ?? 500) >= 500,
    ...options,
  });
}
