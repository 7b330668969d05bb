export const logFormats = {
  logFormat_noVariables:
    "„{text}” nie jest formatem logu. Podaj treść dyrektywy log_format z nginx lub LogFormat z Apache, w powłoce w pojedynczych cudzysłowach.",
  logFormat_noTime: "W formacie logu nie ma czasu, np. $time_local lub %t.",
  logFormat_noPath: "W formacie logu nie ma żądanej ścieżki, np. $request lub %r.",
  logFormat_noStatus: "W formacie logu nie ma kodu odpowiedzi, np. $status lub %>s.",
  logFormat_noAgent:
    "W formacie logu nie ma pola User-Agent, więc nie wiadomo, kto pytał. Niech serwer zapisuje ten nagłówek, tak jak w formacie combined.",
  logFormat_ambiguous:
    "Z formatu logu nie wynika, gdzie kończy się {name}. Niech serwer zapisuje tę wartość w cudzysłowie.",
  logFormat_long: "Format logu ma ponad {characters|# znak|# znaki|# znaków}.",
};
