import type { VNode } from "preact";
import type { MarkedWords } from "../../../core/tools/diff/schema.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { SafeLink } from "../../ui/safe-link.tsx";
import "./marked-quote.css";

/** A passage with its removed words struck out and its new ones underlined. */
export function MarkedQuote({ words, url }: { words: MarkedWords; url: string }): VNode {
  return (
    <figure class="evidence marked-quote">
      <blockquote>
        {words.map(({ text, change }, index) => {
          if (!change) return text;
          const Mark = change === "added" ? "ins" : "del";
          return (
            <Mark key={index} data-label={t(`history_words_${change}`)}>
              {text}
            </Mark>
          );
        })}
      </blockquote>
      <figcaption>
        <SafeLink href={url}>{formatAddress(url)}</SafeLink>
      </figcaption>
    </figure>
  );
}
