import type { VNode } from "preact";
import { readableAddress } from "../../../core/base/readable.ts";
import type { Offer } from "../../../core/base/report/schema.ts";
import { formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { SafeLink } from "../../ui/safe-link.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { Tag } from "../../ui/tag.tsx";

/** How the crawler's app would show each reduced product. */
export function OfferPreview({ offers }: { offers: Offer[] }): VNode {
  return (
    <section class="card stack" aria-label={t("reports_offers")}>
      <div class="stack tight">
        <h3>{t("reports_offers")}</h3>
        <p class="muted">{t(offers.length > 0 ? "crawlers_offers" : "crawlers_no_offers")}</p>
      </div>
      {offers.length > 0 && (
        <ShortList class="offers" items={offers} first={8}>
          {(offer) => <OfferTile offer={offer} />}
        </ShortList>
      )}
    </section>
  );
}

function OfferTile({ offer }: { offer: Offer }): VNode {
  const { name, url, price, currency, lowestPrice, display, checked } = offer;
  return (
    <div class="offer" data-display={display}>
      <SafeLink href={url}>{name || readableAddress(url)}</SafeLink>
      <p class="row spread">
        <strong>{formatPrice(price, currency)}</strong> <OfferTag offer={offer} />
      </p>
      <p class="muted small">
        {lowestPrice === null
          ? t(checked === false ? "crawlers_offer_unread" : "crawlers_offer_no_lowest")
          : t(display === "hidden" ? "crawlers_offer_not_lower" : "crawlers_offer_lowest", {
              price: formatPrice(lowestPrice, currency),
            })}
      </p>
    </div>
  );
}

function OfferTag({ offer: { display, percent, checked } }: { offer: Offer }): VNode {
  if (checked === false) return <Tag>{t("crawlers_offer_unchecked")}</Tag>;
  if (display === "hidden") return <Tag>{t("crawlers_offer_hidden")}</Tag>;
  if (percent === null) return <Tag tone="info">{t("crawlers_offer_sale")}</Tag>;
  return <Tag tone="good">{t("crawlers_offer_discount", { percent })}</Tag>;
}

/** The currency is the site's own text, and Intl throws on anything but three letters. */
export function formatPrice(price: number, currency: string | null): string {
  if (currency && /^[a-z]{3}$/i.test(currency)) return formatNumber(price, { style: "currency", currency });
  return `${formatNumber(price, { minimumFractionDigits: 2 })} ${currency ?? ""}`.trim();
}
