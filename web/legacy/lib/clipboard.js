/**
 * Copies a field's text. If the browser refuses, the text is left selected for copying by hand.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether the text reached the clipboard
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no `navigator.clipboard`, but the older command works there.
    return copySelection(field);
  }
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function copySelection(field) {
  const { activeElement } = document;
  const { hidden } = field;
  field.hidden = false;
  field.focus();
  field.select();
  if (!document.execCommand("copy")) return false;
  field.hidden = hidden;
  if (activeElement instanceof HTMLElement) activeElement.focus();
  return true;
}
