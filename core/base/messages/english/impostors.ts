export const impostors = {
  logs_bad_ranges: "This is no list of addresses. Download the list from {url}.",
  logs_bad_range: "“{text}” in the list is not a crawler's address or range.",
  impostors_no_list: "This is no list of addresses.",
  impostors_large: "A list of addresses can have at most {megabytes} MB.",
  impostors_cut: "The list's JSON is damaged or cut short, so addresses may be missing.",

  logs_identity_checked:
    "Requests from its operator's addresses: {genuine}. From impostors, which are not held against it: {impostor}. From addresses that could not be checked: {unknown}.",
  logs_note_all_impostors:
    "{name}: {count|# request|# requests} failed the check, such as from {from}. The sender may be an impostor. But no like request passed, so the log may hold a CDN's addresses, or the list may be wrong. {count|It counts|They count} as unchecked.",
  impostors_unfetched: "{name}: its list at {url} could not be fetched or read, so it was not used. {reason}",
  impostors_partial: "{name}: its list may be incomplete, so missing from it makes no address an impostor's.",
  impostors_dns_failed: "{name}: some DNS look-ups failed, and decided nothing.",
  impostors_forwarded:
    "{name}: {count|# request was|# requests were} judged by a forwarded address. This assumes that your proxy or CDN adds its client's address to that header.",
  impostors_claimed:
    "{name}: in {count|# request|# requests} the forwarded address is its own, but came through a proxy that we do not know. A client can forge that header, so {count|it counts|they count} as unchecked.",
  impostors_hidden:
    "{name}: for {count|# request|# requests} the log holds no address, or only a proxy's. Have the server log the client's address or X-Forwarded-For.",
  impostors_assumed:
    "Impostors are told by the addresses that operators have now, or had when your copy was made. At the time of a request they may have had others.",
} as const;
