export const addressLists = {
  addresses_title: "Tell impostors from real crawlers",
  addresses_why:
    "Anyone can use a crawler's name. These operators publish their addresses: fetch a list, or choose your copy. Nothing of the log is sent.",
  addresses_fetch: "Fetch",
  addresses_fetch_all: "Fetch all missing lists",
  addresses_fetching: "Fetching…",
  addresses_fetched: "Fetched from its operator",
  addresses_copy: "Your copy: {name}",
  addresses_unused: "{name} was not used. {error}",
} as const;
