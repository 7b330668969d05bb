/** A form, as a browser sends it from the service's own page. */
export function submit(server, path, fields = {}, headers = {}) {
  const init = { method: "POST", body: new URLSearchParams(fields), redirect: "manual" };
  return fetch(server + path, { ...init, headers: { origin: server, ...headers } });
}

export function textOf(page) {
  return page
    .replace(/<style>.*<\/style>/s, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}

export async function signIn(server, token) {
  const [cookie] = (await submit(server, "/sign-in", { token })).headers.get("set-cookie").split(";");
  const get = (path) => fetch(server + path, { headers: { cookie, accept: "text/html" } });
  const page = async (path) => (await get(path)).text();
  return { cookie, get, page, text: async (path) => textOf(await page(path)) };
}
