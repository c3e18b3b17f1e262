const key = "maximin-theme";

/** Makes a button switch between light and dark. Until it is pressed, the page follows the system. */
export function offerThemes(button: HTMLElement): void {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean => (style.colorScheme ? style.colorScheme === "dark" : system.matches);
  const label = (): void => button.setAttribute("aria-pressed", String(isDark()));

  withStorage((storage) => style.setProperty("color-scheme", storage.getItem(key)));
  label();
  system.addEventListener("change", label);
  button.addEventListener("click", () => {
    style.colorScheme = isDark() ? "light" : "dark";
    withStorage((storage) => storage.setItem(key, style.colorScheme));
    label();
  });
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Where storage is denied, the choice lasts for this visit only.
  }
}
