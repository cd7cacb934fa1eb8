// Translation. A page that is not in English loads Django's catalogue before any other script.

type Values = Record<string, string | number>;

const { django, document } = globalThis as {
  django?: {
    gettext(message: string): string;
    ngettext(singular: string, plural: string, count: number): string;
    pgettext(context: string, message: string): string;
    npgettext(context: string, singular: string, plural: string, count: number): string;
  };
  document?: Document;
};

/** The locale for dates and lists. Kings' English is British. */
export const locale = (django && document?.documentElement.lang) || "en-GB";

let catalogue = django;

/** Return what `write` makes with every message left in English, as exported files are. */
export function inEnglish<T>(write: () => T) {
  catalogue = undefined;
  try {
    return write();
  } finally {
    catalogue = django;
  }
}

/** Return a message in the reader's language, with each `%(name)s` filled from `values`. */
export function gettext(message: string, values?: Values) {
  return fill(catalogue?.gettext(message) ?? message, values);
}

/** As `gettext`, in the form that suits `count`, which also fills `%(count)s`. */
export function ngettext(singular: string, plural: string, count: number, values?: Values) {
  const message = catalogue?.ngettext(singular, plural, count) ?? (count === 1 ? singular : plural);
  return fill(message, { count, ...values });
}

/** As `gettext`, for a word that needs a context to be translated. */
export function pgettext(context: string, message: string, values?: Values) {
  return fill(catalogue?.pgettext(context, message) ?? message, values);
}

/** As `ngettext`, for words that need a context to be translated. */
export function npgettext(context: string, singular: string, plural: string, count: number) {
  return fill(catalogue?.npgettext(context, singular, plural, count) ?? (count === 1 ? singular : plural), {
    count,
  });
}

function fill(message: string, values: Values = {}) {
  return message.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
