export const logFormats = {
  logFormat_noVariables:
    "“{text}” is not a log format. Give the text of your nginx log_format or Apache LogFormat, in single quotes if you use a shell.",
  logFormat_noTime: "The log format has no time, such as $time_local or %t.",
  logFormat_noPath: "The log format has no requested path, such as $request or %r.",
  logFormat_noStatus: "The log format has no status, such as $status or %>s.",
  logFormat_noAgent:
    "The log format has no User-Agent, so the log does not say who asked. Have the server log that header, as the combined format does.",
  logFormat_ambiguous: "The log format does not show where {name} ends. Have the server log that value in quotes.",
  logFormat_long: "The log format is over {characters|# character|# characters} long.",
} as const;
