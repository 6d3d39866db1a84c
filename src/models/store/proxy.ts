const VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export type Fetch = (
  url: URL,
  options: {
    headers: Record<string, string>;
    signal: AbortSignal;
    method?: 'POST';
    body?: string;
    redirect?: 'manual';
  },
) => Promise<Response>;

export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK.includes(hostname);
}

/** For use outside the editor, which has proxy settings of its own. Node's `fetch` ignores the usual variables. */
export const fetchThroughProxy: Fetch = async (url, options) => {
  if (isLoopback(url) || !VARIABLES.some((name) => process.env[name])) return fetch(url, options);
  const undici = await import('undici');
  const response: unknown = await undici.fetch(url, { ...options, dispatcher: new undici.EnvHttpProxyAgent() });
  return response as Response;
};
