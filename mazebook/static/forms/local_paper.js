// Guesses which paper the user has.

const LETTER_REGIONS = new Set(["US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"]);
/** Schools there often leave their computers in American English. */
const A4_TIME_ZONE = /^(Africa|Australia|Europe)\//;

/** Return the paper in the copiers of the browser's region. A language without a region goes by its likeliest one. */
export function localPaper() {
  const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // Under Linux, a browser's language may be no language at all, such as "C".
  const language = /^[a-z]{2,3}(-[A-Za-z\d]+)*/.exec(navigator.language)?.[0] ?? locale;
  const { region } = new Intl.Locale(language).maximize();
  return LETTER_REGIONS.has(region) && !A4_TIME_ZONE.test(timeZone) ? "letter" : "a4";
}
