import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { type CheerioAPI, load } from "cheerio/slim";
import { Element, isText } from "domhandler";
import { getEncoding } from "encoding-sniffer/sniffer";
import { Parser, type Token } from "parse5";
import { adapter, type Htmlparser2TreeAdapterMap } from "parse5-htmlparser2-tree-adapter";
import { LIMITS } from "../base/limits.ts";
import { RunTokenizer } from "./html-tokenizer.ts";

class PastLimit extends Error {}

/** Copying an attribute costs about as much as this many comparisons. */
const COPY_STEPS = 25;

/** Parses a page, or gives null past the limits on nesting, elements, attributes and steps, which bound its cost. */
export function parseHtml(html: string): CheerioAPI | null {
  let depth = 0;
  let elements = 0;
  let spent = 0;
  const spend = (steps: number): void => {
    spent += steps;
    if (spent > LIMITS.htmlSteps) throw new PastLimit();
  };
  const treeAdapter: typeof adapter = {
    ...adapter,
    createElement(name, namespace, attributes): Element {
      if (++elements > LIMITS.htmlElements) throw new PastLimit();
      spend(attributes.length * COPY_STEPS);
      // The stock adapter also keeps two tables of each attribute's namespace, which no reader needs.
      const element = new Element(name, Object.create(null), []);
      element.namespace = namespace;
      addAttributes(element, attributes);
      return element;
    },
    adoptAttributes: addAttributes,
    getAttrList(element): ReturnType<typeof adapter.getAttrList> {
      const attributes = adapter.getAttrList(element);
      spend(attributes.length * COPY_STEPS);
      return attributes;
    },
    insertBefore(parent, node, next): void {
      spend(parent.children.length);
      adapter.insertBefore(parent, node, next);
    },
    insertTextBefore(parent, text, next): void {
      spend(parent.children.length);
      adapter.insertTextBefore(parent, text, next);
    },
    detachNode(node): void {
      spend(node.parent?.children.length ?? 0);
      adapter.detachNode(node);
    },
    insertText(parent, text): void {
      compact(text);
      adapter.insertText(parent, text);
    },
    onItemPush(): void {
      if (++depth > LIMITS.htmlDepth) throw new PastLimit();
    },
    onItemPop({ lastChild }): void {
      depth--;
      if (lastChild && isText(lastChild)) compact(lastChild.data);
    },
  };
  // With scripting off, <noscript> holds elements and not raw markup.
  const parser = new Parser<Htmlparser2TreeAdapterMap>({ treeAdapter, scriptingEnabled: false });
  const tokenizer = Object.assign(new CountingTokenizer(parser.options, parser), { spend });
  parser.tokenizer = tokenizer;
  try {
    tokenizer.write(html);
    return load(parser.document);
  } catch (error) {
    if (error instanceof PastLimit) return null;
    throw error;
  }
}

function addAttributes({ attribs }: Element, attributes: Token.Attribute[]): void {
  for (const { name, value } of attributes) {
    compact(value);
    attribs[name] ??= value;
  }
}

/** The tree adapter hears of a tag only at its end, when the time for its attributes is already spent. */
class CountingTokenizer extends RunTokenizer {
  declare spend: (steps: number) => void;

  protected override _leaveAttrName(): void {
    const earlier = this.currentToken && "attrs" in this.currentToken ? this.currentToken.attrs.length : 0;
    if (earlier >= LIMITS.htmlAttributesOfElement) throw new PastLimit();
    this.spend(earlier);
    super._leaveAttrName();
  }
}

/** Until a joined string is first read, V8 keeps its pieces, and through them the whole page. */
function compact(text: string): void {
  text.charCodeAt(0);
}

/** Bytes as text, as a browser reads them. Node's own TextDecoder lacks some encodings and misreads others. */
export function decodeText(bytes: Uint8Array, contentType: string = ""): string {
  const transportLayerEncodingLabel = /charset=["']?([\w:.-]+)/i.exec(contentType)?.[1];
  return legacyHookDecode(bytes, getEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: "utf-8" }));
}
