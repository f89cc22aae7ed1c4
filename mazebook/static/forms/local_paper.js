// Guesses which paper the user has.

const LETTER_REGIONS = new Set(["US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"]);

/** Return the paper in the copiers of the browser's region. A language without a region goes by its likeliest one. */
export function localPaper() {
  const { region } = new Intl.Locale(navigator.language).maximize();
  return LETTER_REGIONS.has(region) ? "letter" : "a4";
}
