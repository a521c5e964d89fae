// The admin API, and the key that opens it.
const STORED = "fairproxy-admin-key";

export const session = {
  onchange() {},
  get key() {
    return sessionStorage.getItem(STORED);
  },
  begin(key) {
    sessionStorage.setItem(STORED, key);
    this.onchange();
  },
  end(reason) {
    sessionStorage.removeItem(STORED);
    this.onchange(reason);
  },
};

/** The reply to a request below /admin/. A failure is thrown with the server's message and `status`. */
export async function request(method, path, { body, key = session.key } = {}) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const reply = await fetch(`admin/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The proxy cannot be reached.");
  });
  if (reply.ok) return reply;
  if (reply.status === 401 && key === session.key) session.end("Your key is no longer valid.");
  const said = await reply.json().catch(() => null);
  const message = said?.error?.message ?? `The proxy answered with status ${reply.status}.`;
  throw Object.assign(new Error(message), { status: reply.status });
}

export const send = async (method, path, body) => (await request(method, path, { body })).json();
export const get = (path) => send("GET", path);
export const post = (path, body) => send("POST", path, body);
