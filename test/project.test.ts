import { existsSync, readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, normalize } from "node:path";
import { describe, expect, it } from "vitest";
import { VERSION } from "../core/base/version.ts";
import { generatedFiles } from "../scripts/generated-files.ts";

const read = (path: string) => readFileSync(path, "utf8");
const manifest = JSON.parse(read("package.json"));

function filesIn(folder: string, ending: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
}

/** Each import of a folder's source, with a relative one resolved from the project's root. */
function importsOf(folder: string) {
  return filesIn(folder, /\.tsx?$/).flatMap((file) =>
    [...read(file).matchAll(/^(?:import|export|\})[^"\n;]*?(?:from |^import )"([^"]+)";|\bimport\("([^"]+)"\)/gm)].map(
      ([, fixed, lazy]) => {
        const specifier = fixed ?? lazy;
        const isOurs = specifier.startsWith(".");
        return { file, isOurs, target: isOurs ? normalize(join(dirname(file), specifier)) : specifier };
      },
    ),
  );
}

const isBuiltIn = (target: string) => target.startsWith("node:") || builtinModules.includes(target);

/** From the bottom up. */
const LAYERS = ["base", "read", "evidence", "crawlers", "audit", "tools"];

/** Takes away the ties to folders that import nothing, until only circles and the ways into them are left. */
function tiesInCircles(ties: string[][]): string[][] {
  const importing = new Set(ties.map(([from]) => from));
  const left = ties.filter(([, to]) => importing.has(to));
  return left.length === ties.length ? left : tiesInCircles(left);
}

describe("imports", () => {
  it.each([
    ["core", ["core"]],
    ["extension", ["core", "extension"]],
    ["service", ["core", "service"]],
    ["cli", ["cli", "core", "service"]],
  ])("%s imports from %j alone", (folder, allowed) => {
    const folders = importsOf(folder).flatMap(({ isOurs, target }) => (isOurs ? target.split(/[\\/]/)[0] : []));
    expect([...new Set(folders)].sort()).toEqual(allowed);
  });

  const inCore = importsOf("core")
    .filter(({ isOurs }) => isOurs)
    .map(({ file, target }) => [file, target].map((path) => path.split(/[\\/]/).slice(1)));

  it("the core holds its entry point and its layers", () => {
    expect(readdirSync("core").sort()).toEqual([...LAYERS, "index.ts"].sort());
  });

  it("the core's imports only go down its layers", () => {
    const height = ([layer]: string[]) => (layer === "index.ts" ? LAYERS.length : LAYERS.indexOf(layer));
    expect(inCore.length).toBeGreaterThan(500);
    expect(inCore.filter(([from, to]) => height(from) < height(to))).toEqual([]);
  });

  it("no folders of the core import each other, at any depth", () => {
    const ties = inCore.flatMap((paths) => {
      const [from, to] = paths.map((names) => names.slice(0, -1));
      const depth = from.findIndex((name, index) => name !== to[index]) + 1;
      return depth > 0 && depth <= to.length ? [[from, to].map((names) => names.slice(0, depth).join("/"))] : [];
    });
    expect(
      tiesInCircles([
        ["a", "b"],
        ["b", "a"],
        ["b", "c"],
      ]),
    ).toEqual([
      ["a", "b"],
      ["b", "a"],
    ]);
    expect(tiesInCircles(ties)).toEqual([]);
  });

  it.each(["core", "extension"])("%s uses no Node module", (folder) => {
    expect(importsOf(folder).filter(({ target }) => isBuiltIn(target))).toEqual([]);
  });

  it("what the package loads at run time is among its dependencies", () => {
    const packages = ["core", "service", "cli"]
      .flatMap(importsOf)
      .flatMap(({ isOurs, target }) =>
        isOurs || isBuiltIn(target) ? [] : (/^(@[^/]+\/)?[^/]+/.exec(target)?.[0] ?? []),
      );
    expect([...new Set(packages)].sort()).toEqual(Object.keys(manifest.dependencies).sort());
  });
});

it("carries one version", () => {
  expect(VERSION).toBe(manifest.version);
});

describe("the manual", () => {
  const pages = ["README.md", ...filesIn("docs", /\.md$/)];

  it.each(Object.entries(generatedFiles()))("%s is up to date (npm run generate)", (path, text) => {
    expect(read(path)).toBe(text);
  });

  const prose = (page: string) => read(page).replace(/^```.*?^```/gms, "");
  const links = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );

  /** As GitHub makes them from the headings. */
  const anchorsOf = (page: string) =>
    [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );

  it("links only to files that exist", () => {
    expect(links.length).toBeGreaterThan(pages.length);
    expect(links.filter(({ target }) => !existsSync(target))).toEqual([]);
  });

  it("links only to headings that exist", () => {
    const anchored = links.filter(({ anchor }) => anchor);
    expect(anchored.length).toBeGreaterThan(pages.length);
    expect(anchored.filter(({ target, anchor }) => !anchorsOf(target).includes(anchor))).toEqual([]);
  });

  it("shows every picture that it keeps", () => {
    const pictures = filesIn("docs", /\.png$/);
    expect(pictures).toContain(join("docs", "images", "popup.png"));
    expect(pictures.filter((picture) => !links.some(({ target }) => target === picture))).toEqual([]);
  });

  it("lists every page in the README", () => {
    expect(pages.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
  });
});
