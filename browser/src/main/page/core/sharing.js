/** Says whether it could. Over plain HTTP there is no clipboard API, but a selection can still be copied. @param {string} text What is selected. */
export const copySelected = async (text) =>
  document.execCommand("copy") ||
  ((await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ??
    false);

/** Opens the system's share sheet, where there is one. Closing it is no failure. @param {ShareData} data @param {() => unknown} otherwise */
export const shareOr = (data, otherwise) =>
  navigator.share
    ? navigator.share(data).catch(({ name }) => (name === "AbortError" ? undefined : otherwise()))
    : otherwise();

/** @param {string} name @param {string} type @param {string} text */
export function saveFile(name, type, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
}
