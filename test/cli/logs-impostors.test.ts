import { expect, it } from "vitest";
import { hit, ROBOTS } from "../core/tools/logs/made-up-log.ts";
import { kettleBot } from "../support/policies.ts";
import { scratch, served, wouldread } from "./run.ts";

const [REAL, FAKE] = ["192.0.2.1", "203.0.113.7"];
const LIST = '{"prefixes":[{"ipv4Prefix":"192.0.2.0/24"}]}';

/** Runs the command on a log in which each crawler came once from its own address, and an impostor once. */
function logsOf(names: string[], ...args: string[]) {
  const files = scratch();
  const lines = names.flatMap((name) => [REAL, FAKE].map((from) => hit(0, `${name}/1.0`, "/private/a", 200, from)));
  const robots = files.write("robots.txt", ROBOTS);
  return wouldread("logs", files.write("access.log", lines.join("\n")), "--robots", robots, "--json", ...args);
}

it("takes copies by a crawler's name or the file's, and joins those of one list", async () => {
  const files = scratch();
  const copies = [
    files.write("GPTBot (1).json", LIST),
    `claudebot=${files.write("a=b.txt", Buffer.from(`\ufeff${REAL}\r\n`, "utf16le"))}`,
    `Claude-User=${files.write("more.txt", "198.51.100.0/24")}`,
  ];
  const { stdout } = await logsOf(["GPTBot", "Claude-User"], ...copies.flatMap((copy) => ["--ranges", copy]));
  for (const name of ["GPTBot", "Claude-User"])
    expect(JSON.parse(stdout).agents[name].identity.values).toEqual({ genuine: 1, impostor: 1, unknown: 0 });
});

it.each([
  ["", "list.json", LIST, "does not say whose list it is"],
  ["NoBot=", "list.json", LIST, "NoBot"],
  ["GPTBot=", "list.json", "Not found", "list.json: This is no list of addresses. Download the list from https://"],
])("refuses --ranges %s%s", async (name, file, content, words) => {
  const { status, stderr } = await logsOf(["GPTBot"], "--ranges", name + scratch().write(file, content));
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

it("fetches each list of the crawlers that came once, and leaves unchecked those whose list fails", async () => {
  const operator = await served({ "/kettle.json": LIST, "/absent.json": LIST, "/urn.json": { status: 503 } });
  const files = scratch();
  const lists = { KettleBot: "kettle", KettleUser: "kettle", UrnBot: "urn", AbsentBot: "absent" };
  const policies = Object.entries(lists).flatMap(([name, list]) => {
    const policy = kettleBot({ identity: { addressList: `${operator.origin}/${list}.json` } }, name);
    return ["--policy", files.write(`${name}.json`, JSON.stringify(policy))];
  });
  const came = ["KettleBot", "KettleUser", "UrnBot"];
  await logsOf(came, ...policies);
  expect(operator.requests).toEqual([]);

  const { status, stdout, stderr } = await logsOf(came, ...policies, "--fetch-ranges");
  const { agents, notes } = JSON.parse(stdout);
  expect([status, stderr]).toEqual([0, expect.stringContaining("/urn.json was not used")]);
  expect(came.map((name) => agents[name].impostors.count)).toEqual([1, 1, 0]);
  expect(agents.UrnBot.violationCounts).toEqual({ "robots/disallowed": 2 });
  expect(notes).toContainEqual(expect.objectContaining({ key: "impostors_unfetched" }));
  expect(operator.requests.map(({ url }) => new URL(url).pathname).sort()).toEqual(["/kettle.json", "/urn.json"]);
  expect(JSON.stringify(operator.requests)).not.toContain(FAKE);
});
