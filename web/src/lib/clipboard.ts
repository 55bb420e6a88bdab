/** Says whether the text reached the clipboard. If not, it is left selected in `field`. */
export async function copy(text: string, field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no `navigator.clipboard`, but the older command works there.
    return copyBySelecting(text, field);
  }
}

function copyBySelecting(text: string, field: HTMLTextAreaElement): boolean {
  const { activeElement } = document;
  field.value = text;
  field.hidden = false;
  field.focus();
  field.select();
  if (!document.execCommand("copy")) return false;
  field.hidden = true;
  if (activeElement instanceof HTMLElement) activeElement.focus();
  return true;
}
