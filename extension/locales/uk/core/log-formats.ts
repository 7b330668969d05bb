export const logFormats = {
  logFormat_noVariables:
    "«{text}» не є форматом журналу. Вкажіть текст директиви log_format з nginx або LogFormat з Apache, у командній оболонці — в одинарних лапках.",
  logFormat_noTime: "У форматі журналу немає часу, як-от $time_local або %t.",
  logFormat_noPath: "У форматі журналу немає шляху запиту, як-от $request або %r.",
  logFormat_noStatus: "У форматі журналу немає коду відповіді, як-от $status або %>s.",
  logFormat_noAgent:
    "У форматі журналу немає User-Agent, тому невідомо, чиї це запити. Налаштуйте сервер записувати цей заголовок, як у форматі combined.",
  logFormat_ambiguous:
    "З формату журналу не видно, де закінчується {name}. Налаштуйте сервер записувати це значення в лапках.",
  logFormat_long: "Формат журналу містить понад {characters|# символ|# символи|# символів}.",
};
