export const lists = {
  lists_broken_gzip: "The gzip file is damaged or cut short.",
  lists_too_large: "The list is over {megabytes} MB. Split it into several files.",
  lists_too_long: "The list is too long: the limit is {limit|# line|# lines}. Split it into several files.",
  lists_too_wide: "The list has too many columns: the limit is {limit}. Delete those that you do not need.",
  lists_long_line: "Line {line} is over {characters|# character|# characters} long. Give one address a line.",
  lists_not_text: "This is not a text file. Save a spreadsheet as CSV, and unpack a zip file first.",
  lists_json: "This is JSON. Give one address a line, a CSV file with a “url” column, or a sitemap.",
  lists_empty: "The list holds no web address. Give one address a line, a CSV file with a “url” column, or a sitemap.",
  lists_not_a_sitemap: "This is a web page or an XML file, but not a sitemap that lists any address.",
  lists_open_quote: "Line {line} has a quotation mark that is never closed, so the rest of the list cannot be read.",
  lists_several_columns:
    "Line {line} has web addresses in several columns. Head the one that you mean “url”, or delete the others.",
  lists_unclear_separator:
    "Line {line} may be one address or several cells split by “{separator}”: “{text}”. Add a first line that says “url”, or that names each column.",
  lists_not_an_address: "Line {line} was left out: “{text}” is not a web address.",
  lists_has_space:
    "Line {line} was left out: “{text}” may be an address and a note. Start a note with #, and write a space in an address as %20.",
  lists_not_utf8:
    "“{text}” was left out: it holds a letter that is not saved as UTF-8. Excel's plain CSV uses a Windows encoding, such as Windows-1252. Save the list as “CSV UTF-8” in Excel, or with the character set UTF-8 in LibreOffice.",
  lists_names_not_utf8:
    "Letters are lost in the list's names or other columns, as in “{text}”, because it is not saved as UTF-8. Excel's plain CSV uses a Windows encoding, such as Windows-1252. Save the list as “CSV UTF-8” in Excel, or with the character set UTF-8 in LibreOffice.",
  lists_title: "Line {line} was taken for a title: “{text}”.",
  lists_column:
    "Line {line} was taken for the header, and the addresses were read from column {number}, “{header}”. To read another column, head it “url”.",
  lists_column_number:
    "The addresses were read from column {number}. To read another column, add a header that calls it “url”.",
  lists_repeated: "{url} is listed again. It is audited once, and keeps what each of its rows says.",
  lists_no_address: "Line {line} was left out: its address cell is empty.",
  lists_entry_not_an_address: "A sitemap entry was left out: “{text}” is not a web address.",
  lists_sitemap_cut: "A sitemap is cut short, so its last addresses are missing.",
  lists_index_only:
    "This is a sitemap index, which lists other sitemaps and no pages. Give one of those, such as {url}.",
  lists_sitemap_failed: "The sitemap {url} was left out. {reason}",
  lists_too_many_sitemaps: "The sitemap index is too long: the limit is {limit|# sitemap|# sitemaps}.",
} as const;
