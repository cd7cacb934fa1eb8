// Copy buttons: <button data-copy="#field" hidden> copies that input's or textarea's value.
import { all, on, one, toast } from "./dom.js";
import { gettext } from "./language.ts";

/** Show the page's copy buttons, and make them work. */
export function enableCopying() {
  for (const button of all("[data-copy]")) button.hidden = false;
  on("click", "[data-copy]", async (button) => {
    /** @type {HTMLInputElement} */
    const field = one(button.dataset.copy ?? "");
    if (await copy(field)) toast(gettext("Copied."));
    else
      toast(gettext("This browser would not copy. The text is selected, ready to copy by hand."), "warning");
  });
}

/**
 * Select the field's text and copy it to the clipboard. Return whether the browser allowed that.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  field.setSelectionRange(0, field.value.length);
  // The old command is the only one that plain HTTP has.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
